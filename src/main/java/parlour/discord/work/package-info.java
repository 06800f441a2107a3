/** Threads: the worker pools, the scheduler, and the count of work in progress. */
@NullMarked
package parlour.discord.work;

import org.jspecify.annotations.NullMarked;
