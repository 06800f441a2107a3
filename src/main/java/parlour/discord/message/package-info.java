/** What both the machinery and the kit put into messages: markup, button ids and each reader's language. */
@NullMarked
package parlour.discord.message;

import org.jspecify.annotations.NullMarked;
