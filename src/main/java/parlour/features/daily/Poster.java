package parlour.features.daily;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.discord.outbox.Outbox;
import parlour.store.Database;
import parlour.store.StorageException;
import parlour.text.Trace;

/** Posts each server's dailies once a local day, and edits the post as members solve them. */
final class Poster {
    /** How many may be under way. The request budget sets their pace. */
    private static final int MOST_AT_ONCE = 16;

    private static final Logger LOG = LoggerFactory.getLogger(Poster.class);
    private static final Duration RETRY = Duration.ofMinutes(10);

    private final Schedule schedule;
    private final DailyStore store;
    private final Database database;
    private final PostCard card;
    private final Outbox outbox;

    private final Clock clock;

    private final Set<Long> underWay = ConcurrentHashMap.newKeySet();

    Poster(Schedule schedule, DailyStore store, PostCard card, Outbox outbox, Clock clock) {
        this.database = schedule.database();
        this.schedule = schedule;
        this.store = store;
        this.card = card;
        this.outbox = outbox;
        this.clock = clock;
    }

    void start() {
        outbox.everyTick(this::startWhatIsDue);
    }

    /** A request that is slow to go out holds up no other server's. New posts come before edits. */
    private void startWhatIsDue() {
        // Taken before reading, or a post that ends in between would be both due and no longer under way.
        Set<Long> busy = new HashSet<>(underWay);
        List<Schedule.Entry> posts = schedule.due(clock.instant(), MOST_AT_ONCE);
        posts.stream()
                .filter(entry -> busy.add(entry.guild()))
                .forEach(entry -> begin(entry.guild(), () -> attempt(entry)));
        database.read(sql -> Posted.due(sql, database.shards(), clock.instant(), MOST_AT_ONCE - posts.size())).stream()
                .filter(busy::add)
                .forEach(guild -> begin(guild, () -> edit(guild)));
    }

    private void begin(long guild, Runnable job) {
        underWay.add(guild);
        boolean taken = outbox.offer(() -> {
            try {
                job.run();
            } finally {
                underWay.remove(guild);
            }
        });
        if (!taken) {
            underWay.remove(guild);
        }
    }

    private void edit(long guild) {
        database.read(sql -> Posted.of(sql, guild)).ifPresent(post -> {
            int revision =
                    database.write(sql -> post.beginEdit(sql, clock.instant().plus(RETRY)));
            long role = schedule.of(guild).map(Schedule.Entry::role).orElse(0L);
            // An edit that is known to be forbidden is dropped. The next solver brings another.
            if (!outbox.canReach(guild)
                    || outbox.isForbidden(guild, post.channel())
                    || outbox.edit(post.channel(), post.message(), card.draw(post, role))) {
                database.write(sql -> post.endEdit(sql, revision, clock.instant()));
            }
        });
    }

    private void attempt(Schedule.Entry entry) {
        try {
            post(entry);
        } catch (RuntimeException failure) {
            if (failure instanceof StorageException storage && storage.isOutage()) {
                throw storage; // The post stays due.
            }
            LOG.error("Bug in the daily post of server {}: {}", entry.guild(), Trace.of(failure));
            schedule.postpone(entry, clock.instant().plus(RETRY));
        }
    }

    private void post(Schedule.Entry entry) {
        long guild = entry.guild();
        Instant now = clock.instant();
        if (!outbox.canReach(guild)) {
            schedule.postpone(entry, now.plus(RETRY));
            return;
        }
        if (outbox.isForbidden(guild, entry.channel())) {
            if (schedule.failureOf(guild).isEmpty()) {
                LOG.warn("The daily post of server {} waits for a permission in channel {}", guild, entry.channel());
            }
            schedule.noteFailure(entry, new Schedule.Failure(now, ""), now.plus(RETRY));
            return;
        }
        Day day = store.today(guild);
        // A post is known by its local date, since after a change of zone one long day can have two.
        LocalDate date = LocalDate.ofInstant(now, day.zone());
        Posted post = new Posted(guild, entry.channel(), 0, day.number(), date, hasNews(entry, date, day));
        Outbox.Notice notice = new Outbox.Notice(
                entry.channel(),
                card.draw(post, entry.role()),
                "d" + Long.toString(entry.channel(), Character.MAX_RADIX) + "-" + date.toEpochDay(),
                PostCard.playId(card.games().get(0), date));
        // What Discord has refused, it would refuse again, so that waits for the next day or for an admin.
        Instant tomorrow = Schedule.nextPost(now, now, entry.hour(), day.zone());
        AtomicBoolean refused = new AtomicBoolean();
        Outbox.Delivery delivery = outbox.postOnce(
                notice,
                entry.sendingSince(),
                () -> schedule.noteSending(guild, now),
                answer -> {
                    refused.set(true);
                    schedule.noteFailure(entry, new Schedule.Failure(now, answer), tomorrow);
                },
                id -> schedule.notePosted(post.sentAs(id), now));
        if (delivery == Outbox.Delivery.CHANNEL_GONE) {
            schedule.noteChannelGone(entry);
        } else if (delivery == Outbox.Delivery.FAILED && !refused.get()) {
            schedule.postpone(entry, now.plus(RETRY));
        }
    }

    /** The first post of a month has, and so has the one that takes its place in a corrected channel. */
    private boolean hasNews(Schedule.Entry entry, LocalDate date, Day day) {
        return LocalDate.ofInstant(entry.postedAt(), day.zone()).isBefore(date.withDayOfMonth(1))
                || database.read(sql -> Posted.of(sql, entry.guild()))
                        .filter(last -> last.hasNews() && last.date().equals(date))
                        .isPresent();
    }
}
