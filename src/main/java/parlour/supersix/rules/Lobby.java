package parlour.supersix.rules;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import parlour.game.Closure;
import parlour.game.Decision;
import parlour.game.Fact;
import parlour.game.Roster;
import parlour.game.Seat;
import parlour.game.Wait;

/**
 * A match that is taking players.
 *
 * @param entrants by seat. A seat that is not listed is a newcomer's
 * @param starter who rolls first, unless that is drawn by lot
 */
public record Lobby(Terms terms, Seed seed, Roster roster, Map<Seat, Entrant> entrants, Optional<Seat> starter)
        implements Match {
    public Lobby {
        entrants = Map.copyOf(entrants);
    }

    @Override
    public Lobby lobby() {
        return this;
    }

    public Entrant entrant(Seat seat) {
        return entrants.getOrDefault(seat, Entrant.NEWCOMER);
    }

    public Optional<Level> levelOf(Seat seat) {
        return Optional.ofNullable(entrant(seat).level());
    }

    public boolean isMember(Seat seat) {
        return levelOf(seat).isEmpty();
    }

    /** The computers' seats, in order. */
    public List<Seat> computers() {
        return roster.players().stream().filter(Predicate.not(this::isMember)).toList();
    }

    public Decision<Fact<Match>> join(Seat by) {
        return roster.mayJoin(by, Position.MOST_PLAYERS).map(seat -> new Event.Joined(seat, null));
    }

    /** Those who have a seat may add and remove computers. */
    public Decision<Lobby> mayArrange(Seat by) {
        return roster.players().contains(by) ? Decision.accept(this) : Decision.refuse("lobby.not-seated");
    }

    public Decision<Fact<Match>> addComputer(Seat by, Level level) {
        return mayArrange(by)
                .then(open -> roster.mayJoin(new Seat(seats()), Position.MOST_PLAYERS))
                .map(seat -> new Event.Joined(seat, level));
    }

    public Decision<Fact<Match>> removeComputer(Seat by) {
        return mayArrange(by)
                .then(open ->
                        Decision.require(computers().stream().reduce((first, last) -> last), "supersix.no-computer"))
                .map(seat -> new Event.Withdrew(seat, host()));
    }

    /** The id of the interaction that starts the game goes into every die, and was not known when the seed was. */
    public Decision<Fact<Match>> start(Seat by, boolean moderator, long id, Dice dice) {
        return roster.mayStart(by, moderator, Position.FEWEST_PLAYERS)
                .map(ready -> new Event.Started(
                        starter.map(roster.players()::indexOf).orElseGet(() -> dice.draw(seed, id, 0, roster.size())),
                        id));
    }

    Decision<Fact<Match>> withdraw(Seat by) {
        return roster.mayLeave(by, this::isMember)
                .map(host -> host.<Fact<Match>>map(next -> new Event.Withdrew(by, next))
                        .orElse(new Event.Closed(Closure.ENDED)));
    }

    @Override
    public Wait waiting() {
        return roster.waiting();
    }

    @Override
    public Seat host() {
        return roster.host();
    }

    Lobby with(Seat seat, @Nullable Level level) {
        Map<Seat, Entrant> more = new HashMap<>(entrants);
        more.putIfAbsent(seat, new Entrant(level, 0));
        return new Lobby(terms, seed, roster.with(seat), more, starter);
    }

    Lobby without(Seat seat, Seat nextHost) {
        return new Lobby(
                terms, seed, roster.without(seat, nextHost), entrants, starter.filter(Predicate.not(seat::equals)));
    }

    Play deal(Event.Started start) {
        Situation deal = Situation.deal(terms.variant(), roster.size(), terms.sticks(), start.starter());
        return new Play(this, start, roster.players().stream().map(Player::in).toList(), host(), deal, Log.EMPTY);
    }
}
