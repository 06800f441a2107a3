package parlour.engine;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import parlour.members.Bans;
import parlour.members.ErasureMarkers;
import parlour.members.MemberIds;
import parlour.rules.Refusal;
import parlour.rules.Rules;
import parlour.rules.State;
import parlour.store.Database;

/**
 * Who may have a seat, and move in it. {@link Transaction} asks before it stores anything, so no way to a seat gets
 * round this, and no race does. A refusal's argument can be a game or a list of games, to be shown as links.
 */
public final class SeatPolicy {
    /** For one seat in one game. The longest real games take a few hundred. */
    static final int MOST_MOVES = 2_000;

    /** Seating a member can ping them, so after this many games that they ignored, it has to wait. */
    private static final int MOST_IGNORED = 3;

    private static final Duration IGNORED_WITHIN = Duration.ofHours(1);

    /** The recent games of a kind in a server in which one member sat with another, and the second made no move. */
    private static final String IGNORED = """
            SELECT count(*) FROM game
            WHERE guild_id = ? AND (ended_at IS NULL OR ended_at > ?) AND started_at > ? AND kind = ?
              AND occasion <> 'tournament'
              AND EXISTS (SELECT 1 FROM seat WHERE game_id = game.id AND member_id = ?)
              AND EXISTS (SELECT 1 FROM seat WHERE game_id = game.id AND member_id = ?
                          AND NOT EXISTS (SELECT 1 FROM fact WHERE game_id = game.id AND mover = seat.number))
            """;

    private final Database database;
    private final FactStore store;
    private final Bans bans;
    private final Clock clock;

    SeatPolicy(Database database, FactStore store, Bans bans, Clock clock) {
        this.database = database;
        this.store = store;
        this.bans = bans;
        this.clock = clock;
    }

    /** What a banned member is told. Asking before a handler runs saves its work, and keeps them from posting. */
    public Optional<Refusal> banOf(long guild, long member) {
        return bans.endOf(guild, member).map(SeatPolicy::bannedUntil);
    }

    /** The table in that channel at which the member is playing, for a kind that seats them at only one. */
    public <S extends State> Optional<StoredGame<S>> tableOf(Rules<S> rules, long channel, long member) {
        return database.read(sql -> tablesOf(sql, rules, channel, member).findFirst());
    }

    /** Why the member may not make a move that the rules allow. */
    Optional<Refusal> againstMove(Handle sql, long member, Change<?> move) {
        StoredGame<?> before = move.before();
        if (before.movesOf(before.seatFor(member)) >= MOST_MOVES) {
            return Optional.of(Refusal.of("game.too-many-moves", MOST_MOVES));
        }
        boolean sitsDown = !before.isPlayedBy(member) && move.after().isPlayedBy(member);
        boolean isNew =
                !before.members().contains(member) && move.after().members().contains(member);
        return sitsDown || isNew ? againstSeat(sql, before, member) : banOf(sql, before.place(), member);
    }

    /** Why the member may not sit down in a game that is running. */
    Optional<Refusal> againstSeat(Handle sql, StoredGame<?> game, long member) {
        if (game.isClosedTo(member)) {
            return Optional.of(Refusal.of("game.closed"));
        }
        if (!game.members().contains(member)
                && markersOf(game)
                        .flatMap(markers -> markers.endOf(sql, member, clock.instant()))
                        .isPresent()) {
            return Optional.of(Refusal.of("game.played-before"));
        }
        return banOf(sql, game.place(), member)
                .or(() -> tablesOf(sql, game.rules(), game.place(), member)
                        .findFirst()
                        .map(own -> Refusal.of(game.rules().kind() + ".seated-elsewhere", own)));
    }

    /** Why the member may not open this game, with those whom it seats. */
    Optional<Refusal> againstOpening(Handle sql, Opener opener, StoredGame<?> game) {
        Rules<?> rules = game.rules();
        return banOf(sql, game.place(), opener.member())
                .or(() -> tablesOf(sql, rules, game.place(), opener.member())
                        .findFirst()
                        .map(own -> Refusal.of(rules.kind() + ".already-running", own)))
                .or(() -> tooManyOpen(sql, opener, rules, game.place()))
                .or(() -> playersOf(game)
                        .flatMap(member -> againstGuest(sql, opener, rules, game.place(), member).stream())
                        .findFirst());
    }

    /** Why the opener of a game may not seat this member in it, without their asking. */
    Optional<Refusal> againstGuest(Handle sql, Opener opener, Rules<?> rules, Place place, long guest) {
        if (guest == opener.member()) {
            return Optional.empty();
        }
        if (banOf(sql, place, guest).isPresent()) {
            return Optional.of(Refusal.of("game.guest.banned"));
        }
        if (tablesOf(sql, rules, place, guest).findAny().isPresent()) {
            return Optional.of(Refusal.of("game.guest.seated"));
        }
        long since = clock.instant().minus(IGNORED_WITHIN).toEpochMilli();
        int ignored = sql.select(IGNORED, place.guild(), since, since, rules.kind(), opener.member(), guest)
                .mapTo(Integer.class)
                .one();
        return ignored < MOST_IGNORED ? Optional.empty() : Optional.of(Refusal.of("game.guest.ignored", MOST_IGNORED));
    }

    /**
     * Clears the way for a game whose players were chosen earlier. They leave any lobby at another table, and keep a
     * game that is under way, which may be a slow one. Whoever may not play at all leaves the new game.
     */
    <S extends State> void makeRoom(Transaction transaction, StoredGame<S> game) {
        Handle sql = transaction.sql();
        playersOf(game).forEach(member -> {
            if (banOf(sql, game.place(), member).isPresent()) {
                transaction.remove(game, member);
            }
            tablesOf(sql, game.rules(), game.place(), member)
                    .filter(other -> other.id() != game.id() && other.state().isLobby())
                    .forEach(lobby -> transaction.show(transaction.remove(lobby, member)));
        });
    }

    /** Whoever knew part of a secret must not start afresh by erasing their data. Empty for any other game. */
    static Optional<ErasureMarkers> markersOf(StoredGame<?> game) {
        return game.place().hasBoard() && game.state().hasSecret()
                ? Optional.of(new ErasureMarkers(game.place().guild(), "game", game.id()))
                : Optional.empty();
    }

    private <S extends State> Optional<Refusal> tooManyOpen(Handle sql, Opener opener, Rules<S> rules, Place place) {
        if (opener.isModerator() || !place.hasBoard()) {
            return Optional.empty();
        }
        String openedByThem = "guild_id = ? AND ended_at IS NULL AND parent_id <> 0 AND occasion = ?"
                + " AND (SELECT member_id FROM seat WHERE game_id = game.id AND number = 0) = ? ORDER BY id";
        List<StoredGame<S>> open =
                store
                        .loadAll(
                                sql,
                                rules,
                                openedByThem,
                                place.guild(),
                                place.occasion().key(),
                                opener.member())
                        .stream()
                        .filter(game -> rules.countsAsOpen(game.state()))
                        .limit(rules.mostOpen())
                        .toList();
        return open.size() < rules.mostOpen()
                ? Optional.empty()
                : Optional.of(Refusal.of("game.too-many-open", rules.mostOpen(), open));
    }

    private Optional<Refusal> banOf(Handle sql, Place place, long member) {
        return bans.endOf(sql, place.guild(), member).map(SeatPolicy::bannedUntil);
    }

    private static Refusal bannedUntil(Instant end) {
        return end.equals(Instant.MAX) ? Refusal.of("moderate.banned") : Refusal.of("moderate.banned-until", end);
    }

    private static Stream<Long> playersOf(StoredGame<?> game) {
        return game.members().stream().filter(member -> MemberIds.isMember(member) && game.isPlayedBy(member));
    }

    /** The member's tables that stand in the way of a seat in that place. A duel is no table. */
    private <S extends State> Stream<StoredGame<S>> tablesOf(Handle sql, Rules<S> rules, Place place, long member) {
        return place.occasion() == Occasion.DUEL ? Stream.empty() : tablesOf(sql, rules, place.channel(), member);
    }

    private <S extends State> Stream<StoredGame<S>> tablesOf(Handle sql, Rules<S> rules, long channel, long member) {
        String theirs = "channel_id = ? AND ended_at IS NULL AND occasion <> 'duel'"
                + " AND EXISTS (SELECT 1 FROM seat WHERE game_id = game.id AND member_id = ?) ORDER BY table_number";
        return rules.seatsAtOneTable()
                ? store.loadAll(sql, rules, theirs, channel, member).stream().filter(game -> game.isPlayedBy(member))
                : Stream.empty();
    }
}
