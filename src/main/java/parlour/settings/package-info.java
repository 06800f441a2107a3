/** What each server's admins have chosen. */
@NullMarked
package parlour.settings;

import org.jspecify.annotations.NullMarked;
