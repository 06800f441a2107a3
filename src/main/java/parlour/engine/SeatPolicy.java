package parlour.engine;

import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import java.util.function.LongFunction;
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
 * Who may have a seat, and move in it. {@link Transaction} asks within the write that would store the seat, so no race
 * gets round this. A refusal's argument can be a game or a list of games, to be shown as links.
 */
public final class SeatPolicy {
    /** The most moves that one seat may make in a game. The longest real games take a few hundred. */
    static final int MOST_MOVES = 2_000;

    private final Database database;
    private final FactStore store;
    private final Bans bans;
    private final OpenerLimits limits;
    private final Clock clock;

    SeatPolicy(Database database, FactStore store, Bans bans, Clock clock) {
        this.database = database;
        this.store = store;
        this.bans = bans;
        this.limits = new OpenerLimits(store, clock);
        this.clock = clock;
    }

    /**
     * The refusal for a member who is banned. Asking before a handler runs saves its work, and keeps them from posting.
     */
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
    Optional<Refusal> againstOpening(
            Handle sql, Opener opener, StoredGame<?> game, LongFunction<Optional<Refusal>> againstGuest) {
        Rules<?> rules = game.rules();
        return banOf(sql, game.place(), opener.member())
                .or(() -> tablesOf(sql, rules, game.place(), opener.member())
                        .findFirst()
                        .map(own -> Refusal.of(rules.kind() + ".already-running", own)))
                .or(() -> againstAnother(sql, opener, rules, game.place()))
                .or(() -> playersOf(game)
                        .flatMap(member -> againstGuest.apply(member).stream())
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
        return limits.againstCall(sql, opener, rules, place, guest);
    }

    /** Why the member may not have one more game of this kind open, now or at a planned time. */
    Optional<Refusal> againstAnother(Handle sql, Opener opener, Rules<?> rules, Place place) {
        return limits.againstAnother(sql, opener, rules, place);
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

    /**
     * The markers that keep a player who knew part of a game's secret from rejoining after erasing their data. Empty
     * for a game with no secret or no board.
     */
    static Optional<ErasureMarkers> markersOf(StoredGame<?> game) {
        return game.place().hasBoard() && game.state().hasSecret()
                ? Optional.of(new ErasureMarkers(game.place().guild(), "game", game.id()))
                : Optional.empty();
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

    /** The member's games that keep them from a seat in that place. Duels neither block a seat nor are blocked. */
    private <S extends State> Stream<StoredGame<S>> tablesOf(Handle sql, Rules<S> rules, Place place, long member) {
        return place.occasion() == Occasion.DUEL ? Stream.empty() : tablesOf(sql, rules, place.channel(), member);
    }

    private <S extends State> Stream<StoredGame<S>> tablesOf(Handle sql, Rules<S> rules, long channel, long member) {
        return rules.seatsAtOneTable()
                ? store.loadAll(sql, rules, GameRow.RUNNING_IN_CHANNEL, channel).stream()
                        .filter(game -> game.place().occasion() != Occasion.DUEL && game.isPlayedBy(member))
                : Stream.empty();
    }
}
