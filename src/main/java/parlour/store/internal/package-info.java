/** What is stored about members and servers, for the features to share. */
@NullMarked
package parlour.store.internal;

import org.jspecify.annotations.NullMarked;
