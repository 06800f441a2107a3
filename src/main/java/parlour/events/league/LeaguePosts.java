package parlour.events.league;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.StringUtils;
import org.jdbi.v3.core.Handle;
import parlour.discord.DiscordRuntime;
import parlour.discord.outbox.Delivery;
import parlour.discord.outbox.Draft;
import parlour.discord.outbox.OutboxRow;
import parlour.discord.outbox.PostKind;
import parlour.engine.Place;
import parlour.settings.ServerSettings;
import parlour.settings.Settings;
import parlour.store.Database;
import parlour.text.Language;

/**
 * Posts each league's table when that is due, edits it to stay current in between, and ends the league at midnight
 * after its last day. A channel shows one table of a league: a new one replaces the last. An outbox row's subject is a
 * league's id and the number of the post.
 */
record LeaguePosts(DiscordRuntime runtime, Database database, Clock clock) implements PostKind {
    private static final int MOST_AT_ONCE = 20;

    /** The delay before a table is posted after a night, which lets the night's own podium arrive first. */
    private static final Duration AFTER_A_PODIUM = Duration.ofSeconds(5);

    private static final Duration BETWEEN_EDITS = Duration.ofMinutes(1);
    private static final int WEEK = 7;

    @Override
    public String name() {
        return League.NAME;
    }

    /** Noon in the server's time zone, {@code days} days from today. */
    Instant noonIn(int days, ServerSettings server) {
        return server.dateAt(clock.instant())
                .plusDays(days)
                .atTime(LocalTime.NOON)
                .atZone(server.zone())
                .toInstant();
    }

    /** Within a write, stores a league that begins today. */
    League begin(Handle sql, long id, Place place, League.Terms terms, int season) {
        ServerSettings server = Settings.read(sql, place.guild());
        LocalDate today = server.dateAt(clock.instant());
        League league = new League(
                id,
                place.guild(),
                place.channel(),
                terms,
                season,
                today,
                today.plusDays(terms.days() - 1),
                false,
                0,
                0,
                noonIn(WEEK, server));
        league.insert(sql);
        sleep(sql, league, league.postAt());
        return league;
    }

    /**
     * Queues the table after an event that counted. The next regular post then waits eight days, so that it never comes
     * just before a weekly night's.
     */
    void afterANight(Handle sql, League league) {
        queue(sql, league, AFTER_A_PODIUM, WEEK + 1);
    }

    /** Schedules an edit of the posted table, which has gone out of date. Call it within a write. */
    void outdate(Handle sql, League league) {
        long soon = clock.instant().plus(BETWEEN_EDITS).toEpochMilli();
        sql.execute("UPDATE league SET wake_at = ? WHERE id = ? AND wake_at > ?", soon, league.id(), soon);
    }

    /** Within a write, makes a running league final, and queues its podium. */
    void end(Handle sql, League league) {
        LocalDate today = Settings.read(sql, league.guild()).dateAt(clock.instant());
        new LeagueTotals(sql, league).settle(clock.instant(), ObjectUtils.min(today, league.lastDay()));
        queue(sql, league, Duration.ZERO, WEEK);
    }

    void serveWhatIsDue() {
        String due = "NOT is_over AND wake_at <= ? AND " + database.shards().condition() + " ORDER BY wake_at LIMIT "
                + MOST_AT_ONCE;
        for (League league : database.read(sql -> League.where(sql, due, clock.millis()))) {
            database.write(sql -> League.find(sql, league.id())
                    .filter(current -> !current.isOver())
                    .map(current -> serve(sql, current)));
        }
    }

    private League serve(Handle sql, League league) {
        Instant now = clock.instant();
        if (!now.isBefore(league.end(Settings.read(sql, league.guild()).zone()))) {
            end(sql, league);
        } else if (!now.isBefore(league.postAt())) {
            queue(sql, league, Duration.ZERO, WEEK);
        } else {
            sleep(sql, league, league.postAt());
            database.afterCommit(() -> runtime.jobs().inBackground(() -> edit(league.id())));
        }
        return league;
    }

    private void queue(Handle sql, League league, Duration delay, int daysToTheNext) {
        new LeagueTotals(sql, league).rememberRanks(clock.instant());
        Instant next = noonIn(daysToTheNext, Settings.read(sql, league.guild()));
        sql.execute("UPDATE league SET posts = posts + 1, post_at = ? WHERE id = ?", next.toEpochMilli(), league.id());
        sleep(sql, league, next);
        OutboxRow row =
                new OutboxRow(league.guild(), league.channel(), name(), league.id() + " " + (league.posts() + 1));
        runtime.outbox().add(sql, row, delay);
    }

    private static void sleep(Handle sql, League league, Instant until) {
        Instant wakeAt = ObjectUtils.min(
                until, league.end(Settings.read(sql, league.guild()).zone()));
        sql.execute("UPDATE league SET wake_at = ? WHERE id = ?", wakeAt.toEpochMilli(), league.id());
    }

    private void edit(long id) {
        database.read(sql -> League.find(sql, id))
                .filter(league -> !league.isOver()
                        && league.message() != 0
                        && runtime.servers().isUp(league.guild())
                        && !runtime.servers().forbidsPosting(league.guild(), league.channel()))
                .ifPresent(league -> runtime.outbox()
                        .edit(
                                league.channel(),
                                league.message(),
                                forItsChannel(league, 0),
                                settled -> settled
                                        ? CompletableFuture.allOf()
                                        : database.writeLater(sql -> {
                                            outdate(sql, league);
                                            return true;
                                        })));
    }

    /** Draws a queued post, or drops it if a later one has been queued since. */
    @Override
    public Optional<Draft> draw(OutboxRow row) {
        String[] subject = StringUtils.split(row.subject());
        int number = Integer.parseInt(subject[1]);
        return database.read(sql -> League.find(sql, Long.parseLong(subject[0])))
                .filter(league -> league.posts() == number)
                .map(league -> new Draft(
                        forItsChannel(league, number),
                        "g" + Long.toString(league.id(), Character.MAX_RADIX) + "-" + number,
                        league.button(LeagueCard.MY_PLACE, number),
                        (sql, delivery) -> {
                            if (delivery instanceof Delivery.Sent sent) {
                                replaceMessage(sql, league, sent.message());
                            }
                        }));
    }

    /**
     * Draws the league's table or podium for its own channel. {@code number} is that of an outbox post, and otherwise
     * 0.
     */
    MessageCreateData forItsChannel(League league, int number) {
        Language language = runtime.languages().ofServer(league.guild());
        boolean mayAttach = runtime.servers().mayAttach(new Place(league.guild(), league.channel(), league.channel()));
        return database.read(
                sql -> new LeagueCard(new LeagueTable(sql, league, clock.instant()), language).draw(number, mayAttach));
    }

    /**
     * Records a newly posted table, and deletes whichever is out of date: the earlier message, or this one if it has
     * been overtaken. Call it within a write.
     *
     * @param drawn the league as it stood when the message was drawn
     * @return whether the new message is the one kept
     */
    boolean replaceMessage(Handle sql, League drawn, long message) {
        League league = League.find(sql, drawn.id()).orElse(drawn);
        boolean isNewest = drawn.isOver() || (!league.isOver() && message > league.message());
        long outdated = isNewest ? league.message() : message;
        if (isNewest) {
            sql.execute("UPDATE league SET message_id = ? WHERE id = ?", message, league.id());
        }
        if (outdated != 0 && message != league.message()) {
            database.afterCommit(() -> runtime.outbox().remove(league.channel(), outdated));
        }
        return isNewest;
    }
}
