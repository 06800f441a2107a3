package parlour.discord;

import java.time.Clock;

/**
 * Paces the requests that boards make with the bot's own token. Discord allows 50 a second, shared with the daily
 * posts and DMs, and bans an address that keeps running into that limit.
 */
final class Allowance {
    static final int A_SECOND = 30;

    private final Clock clock;
    private long second;
    private int used;

    Allowance(Clock clock) {
        this.clock = clock;
    }

    /** Returns whether a request may go out now. */
    synchronized boolean take() {
        long now = clock.instant().getEpochSecond();
        if (now != second) {
            second = now;
            used = 0;
        }
        return used++ < A_SECOND;
    }
}
