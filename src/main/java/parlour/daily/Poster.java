package parlour.daily;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.daily.internal.MonthlyNews;
import parlour.discord.Accent;
import parlour.discord.Card;
import parlour.discord.ComponentId;
import parlour.discord.Herald;
import parlour.discord.Languages;
import parlour.discord.Markup;
import parlour.discord.Solo;
import parlour.store.StorageException;
import parlour.text.Language;
import parlour.text.Trace;

/** Posts each server's dailies once a local day, with yesterday's results and solutions. */
final class Poster {
    /** How many may be under way. The request budget sets their pace. */
    private static final int MOST_AT_ONCE = 16;

    private static final Logger LOG = LoggerFactory.getLogger(Poster.class);
    private static final Duration RETRY = Duration.ofMinutes(10);
    private static final int SOLVERS_NAMED = 5;

    private final Schedule schedule;
    private final DailyStore store;
    private final List<Solo> games;
    private final Herald herald;
    private final Languages languages;
    private final Clock clock;
    private final List<MonthlyNews> news = new CopyOnWriteArrayList<>();
    private final Set<Long> underWay = ConcurrentHashMap.newKeySet();

    Poster(Schedule schedule, DailyStore store, List<Solo> games, Herald herald, Languages languages, Clock clock) {
        this.languages = languages;
        this.schedule = schedule;
        this.store = store;
        this.games = games;
        this.herald = herald;
        this.clock = clock;
    }

    void add(MonthlyNews item) {
        news.add(item);
    }

    void start() {
        herald.everyTick(this::startWhatIsDue);
    }

    /** A post that is slow to go out holds up no other. */
    private void startWhatIsDue() {
        // Taken before reading, or a post that ends in between would be both due and no longer under way.
        Set<Long> busy = Set.copyOf(underWay);
        for (Schedule.Entry entry : schedule.due(clock.instant(), MOST_AT_ONCE)) {
            if (!busy.contains(entry.guild())) {
                underWay.add(entry.guild());
                if (!herald.offer(() -> attempt(entry))) {
                    underWay.remove(entry.guild());
                }
            }
        }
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
        } finally {
            underWay.remove(entry.guild());
        }
    }

    private void post(Schedule.Entry entry) {
        long guild = entry.guild();
        Instant now = clock.instant();
        if (!herald.canReach(guild)) {
            schedule.postpone(entry, now.plus(RETRY));
            return;
        }
        if (herald.isForbidden(guild, entry.channel())) {
            if (schedule.failureOf(guild).isEmpty()) {
                LOG.warn("The daily post of server {} waits for a permission in channel {}", guild, entry.channel());
            }
            schedule.noteFailure(entry, new Schedule.Failure(now, ""), now.plus(RETRY));
            return;
        }
        Day day = store.today(guild);
        // A post is known by its local date, since after a change of zone one long day can have two.
        long date = LocalDate.ofInstant(now, day.zone()).toEpochDay();
        Herald.Notice notice = new Herald.Notice(
                entry.channel(),
                draw(entry, day, date),
                "d" + Long.toString(guild, Character.MAX_RADIX) + "-" + date,
                playId(games.get(0), date));
        // What Discord has refused, it would refuse again, so that waits for the next day or for an admin.
        Instant tomorrow = Schedule.nextPost(now, now, entry.hour(), day.zone());
        AtomicBoolean refused = new AtomicBoolean();
        Herald.Delivery delivery =
                herald.postOnce(notice, entry.sendingSince(), () -> schedule.noteSending(guild, now), answer -> {
                    refused.set(true);
                    schedule.noteFailure(entry, new Schedule.Failure(now, answer), tomorrow);
                });
        if (delivery == Herald.Delivery.SENT) {
            schedule.notePosted(guild, now);
        } else if (delivery == Herald.Delivery.CHANNEL_GONE) {
            schedule.noteChannelGone(entry);
        } else if (!refused.get()) {
            schedule.postpone(entry, now.plus(RETRY));
        }
    }

    private MessageCreateData draw(Schedule.Entry entry, Day today, long date) {
        long guild = entry.guild();
        int day = today.number();
        Language language = languages.ofServer(guild);
        Card card = new Card();
        LocalDate local = LocalDate.ofEpochDay(date);
        if (LocalDate.ofInstant(entry.postedAt(), today.zone()).isBefore(local.withDayOfMonth(1))) {
            news.forEach(item -> item.addTo(card, guild, local, language, herald.mayAttach(guild, entry.channel())));
        }
        card.section(Stream.concat(
                        Stream.of(language.say("daily.post.title", day)),
                        games.stream().map(game -> game.teaser(store.puzzle(guild, game, day), language))))
                .buttons(games.stream()
                        .map(game -> Button.primary(playId(game, date), language.say("daily.button." + game.name())))
                        .toList());
        games.forEach(game -> store.findPuzzle(guild, game, day - 1)
                .ifPresent(puzzle -> card.section(yesterday(guild, game, day - 1, puzzle, language))));
        return card.message(Accent.RUNNING);
    }

    private Stream<String> yesterday(long guild, Solo game, int day, String puzzle, Language language) {
        List<DailyStore.Attempt> solved = store.solved(guild, game, day);
        return Stream.concat(
                Stream.of(
                        language.say("daily.post.yesterday", language.say("daily.name." + game.name()), solved.size()),
                        game.solution(guild, puzzle, language)),
                solved.stream()
                        .limit(SOLVERS_NAMED)
                        .map(attempt -> language.say(
                                "daily.post.solver",
                                Markup.name(attempt.member(), store.nameOf(attempt)),
                                game.summary(attempt.game(), language)
                                        .lines()
                                        .findFirst()
                                        .orElse(""),
                                store.streak(attempt))));
    }

    private static String playId(Solo game, long date) {
        return new ComponentId(Daily.NAME, game.name(), 0, date).text();
    }
}
