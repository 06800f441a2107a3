package parlour.engine;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import parlour.members.ErasureMarkers;
import parlour.members.MemberIds;
import parlour.rules.Refusal;
import parlour.rules.Rules;
import parlour.rules.State;

/**
 * Limits how many games a member may have open in a server, and how often they may ping someone who ignores them.
 * Erasing their data resets neither limit.
 */
record OpenerLimits(FactStore store, Clock clock) {
    /** How many of one opener's games a pinged member can ignore before that opener has to wait. */
    private static final int MOST_IGNORED = 3;

    private static final Duration CALLS_COUNT_FOR = Duration.ofHours(1);

    /** The seat whose member opened the game. Games that the bot opened, and those of older formats, have none. */
    private static final String OPENERS_SEAT = "(SELECT mover FROM fact WHERE game_id = game.id AND number = 1)";

    /** SQL for the member whose limit a game counts against: its opener, or else whoever has the first seat. */
    private static final String CHARGED_TO =
            "(SELECT member_id FROM seat WHERE game_id = game.id AND number = coalesce(" + OPENERS_SEAT + ", 0))";

    /**
     * The recent games that one member opened, and in which another sat and made no move. The {@code + 0} keeps SQLite
     * off the index of all that member's seats.
     */
    private static final String IGNORED = GameRow.RECENT_IN_SERVER + """
             AND started_at > ? AND (SELECT member_id FROM seat WHERE game_id = game.id AND number = %s) = ?
            AND EXISTS (SELECT 1 FROM seat WHERE game_id = game.id AND member_id + 0 = ?
                        AND NOT EXISTS (SELECT 1 FROM fact WHERE game_id = game.id AND mover = seat.number))
            """.formatted(OPENERS_SEAT);

    <S extends State> Optional<Refusal> againstAnother(Handle sql, Opener opener, Rules<S> rules, Place place) {
        if (opener.isModerator() || !place.hasBoard()) {
            return Optional.empty();
        }
        // With the occasion as an argument, SQLite would plan the query anew each time, to see if a partial index fits.
        String theirs = "guild_id = ? AND ended_at IS NULL AND parent_id <> 0 AND occasion = '"
                + place.occasion().key() + "' AND " + CHARGED_TO + " = ?";
        LongFunction<Stream<StoredGame<S>>> chargedTo =
                member -> store.loadAll(sql, rules, theirs, place.guild(), member).stream();
        List<StoredGame<S>> open = Stream.concat(
                        chargedTo
                                .apply(opener.member())
                                .filter(game -> rules.countsAsOpen(game.state(), game.seatFor(opener.member()))),
                        chargedTo
                                .apply(MemberIds.ERASED)
                                .filter(game -> isMarked(sql, openedBeforeErasing(place.guild(), game.id()), opener)))
                .limit(rules.mostOpen())
                .toList();
        return open.size() < rules.mostOpen()
                ? Optional.empty()
                : Optional.of(Refusal.of(rules.tooManyOpen(), rules.mostOpen(), open));
    }

    <S extends State> Optional<Refusal> againstCall(
            Handle sql, Opener opener, Rules<S> rules, Place place, long guest) {
        if (isMarked(sql, calledBeforeErasing(place.guild()), opener)) {
            return Optional.of(Refusal.of("game.guest.just-erased"));
        }
        long since = clock.instant().minus(CALLS_COUNT_FOR).toEpochMilli();
        long ignored = store
                .loadAll(
                        sql,
                        rules,
                        IGNORED,
                        GameRow.recentIn(place.guild(), rules.kind(), since, since, opener.member(), guest))
                .stream()
                .filter(game -> rules.pingsItsPlayers(game.state()))
                .count();
        return ignored < MOST_IGNORED ? Optional.empty() : Optional.of(Refusal.of("game.guest.ignored", MOST_IGNORED));
    }

    /**
     * Leaves the markers that keep both limits in force, for a member whose id is about to be taken off their seats.
     */
    void markErasure(Handle sql, long member) {
        Instant now = clock.instant();
        String theirs = "id IN (SELECT game_id FROM seat WHERE member_id = ?) AND parent_id <> 0 AND " + CHARGED_TO
                + " = ? AND ";
        for (GameRow open : GameRow.where(sql, theirs + "ended_at IS NULL AND occasion = 'open'", member, member)) {
            openedBeforeErasing(open.place().guild(), open.id()).leave(sql, member, Optional.empty());
        }
        GameRow.where(
                        sql,
                        theirs + "started_at > ?",
                        member,
                        member,
                        now.minus(CALLS_COUNT_FOR).toEpochMilli())
                .stream()
                .flatMap(row -> store.load(sql, store.rulesOf(row), row).stream())
                .filter(OpenerLimits::hasPinged)
                .forEach(game -> calledBeforeErasing(game.place().guild())
                        .leave(sql, member, Optional.of(now.plus(CALLS_COUNT_FOR))));
    }

    private static <S extends State> boolean hasPinged(StoredGame<S> game) {
        return game.rules().pingsItsPlayers(game.state());
    }

    private boolean isMarked(Handle sql, ErasureMarkers markers, Opener opener) {
        return markers.endOf(sql, opener.member(), clock.instant()).isPresent();
    }

    private static ErasureMarkers openedBeforeErasing(long guild, long game) {
        return new ErasureMarkers(guild, "opened", game);
    }

    private static ErasureMarkers calledBeforeErasing(long guild) {
        return new ErasureMarkers(guild, "called");
    }
}
