/** Requests to Discord: answers to interactions, messages by id, retries and rate limits. */
@NullMarked
package parlour.discord.internal.rest;

import org.jspecify.annotations.NullMarked;
