/** Threads: the worker pools, the scheduler, and the count of work in progress. */
@NullMarked
package parlour.discord.internal.work;

import org.jspecify.annotations.NullMarked;
