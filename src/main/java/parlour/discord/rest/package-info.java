/** Requests to Discord: answers to interactions, messages by id, retries and rate limits. */
@NullMarked
package parlour.discord.rest;

import org.jspecify.annotations.NullMarked;
