/** The connection to Discord: routing what members do, answering them, and keeping boards true. It knows no game. */
@NullMarked
package parlour.discord;

import org.jspecify.annotations.NullMarked;
