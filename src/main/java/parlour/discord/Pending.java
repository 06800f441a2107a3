package parlour.discord;

import java.time.Duration;
import parlour.discord.internal.work.PendingWork;

/**
 * Counts work in progress.
 *
 * @deprecated A feature cannot add work to it. {@link Chat#settle} waits for the bot's own.
 */
@Deprecated
public final class Pending {
    private final PendingWork work = new PendingWork();

    public boolean awaitDone(Duration limit) {
        return work.awaitDone(limit);
    }
}
