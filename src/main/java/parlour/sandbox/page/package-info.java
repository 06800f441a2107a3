/** A small chat client in the browser, on top of the stand-in. It knows no game, and draws whatever the bot sends. */
@NullMarked
package parlour.sandbox.page;

import org.jspecify.annotations.NullMarked;
