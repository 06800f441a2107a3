package parlour.supersix.rules;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.Stream;
import parlour.game.Chance;
import parlour.game.Closure;
import parlour.game.Decision;
import parlour.game.Fact;
import parlour.game.Seat;
import parlour.game.Wait;

/**
 * A match that is taking players.
 *
 * @param players in joining order
 * @param starter who rolls first, if the host chose someone
 */
public record Lobby(Terms terms, List<Seat> players, Seat host, Optional<Seat> starter, int seats) implements Match {
    static final Duration PATIENCE = Duration.ofMinutes(15);

    public Lobby {
        players = List.copyOf(players);
    }

    @Override
    public Decision<Fact<Match>> join(Seat by) {
        if (players.contains(by)) {
            return Decision.refuse("supersix.already-seated");
        }
        return players.size() < Position.MOST_PLAYERS
                ? Decision.accept(new Event.Joined(by))
                : Decision.refuse("supersix.full", Position.MOST_PLAYERS);
    }

    @Override
    public Decision<Fact<Match>> leave(Seat by) {
        if (!players.contains(by)) {
            return Decision.refuse("supersix.not-seated");
        }
        if (players.size() == 1) {
            return Decision.accept(new Event.Closed(Closure.ENDED));
        }
        Seat nextHost = by.equals(host) ? players.get((players.indexOf(by) + 1) % players.size()) : host;
        return Decision.accept(new Event.Withdrew(by, nextHost));
    }

    @Override
    public Decision<Fact<Match>> start(Seat by, boolean moderator, Chance chance) {
        if (!by.equals(host) && !moderator) {
            return Decision.refuse("supersix.host-starts", host);
        }
        if (players.size() < Position.FEWEST_PLAYERS) {
            return Decision.refuse("supersix.too-few");
        }
        return Decision.accept(
                new Event.Started(starter.map(players::indexOf).orElseGet(() -> chance.below(players.size()))));
    }

    @Override
    public Decision<Fact<Match>> roll(Seat by, OptionalLong turn, Chance chance) {
        return Decision.refuse("supersix.not-started", host);
    }

    @Override
    public Fact<Match> timeOut(Chance chance) {
        return new Event.Closed(Closure.ABANDONED);
    }

    /** Each newcomer buys the lobby its whole time again. */
    @Override
    public Wait waiting() {
        return Wait.forAnyone(seats, PATIENCE);
    }

    Lobby with(Seat seat) {
        List<Seat> joined = Stream.concat(players.stream(), Stream.of(seat)).toList();
        return new Lobby(terms, joined, host, starter, seat.countedWith(seats));
    }

    Lobby without(Seat seat, Seat nextHost) {
        List<Seat> rest = players.stream().filter(Predicate.not(seat::equals)).toList();
        return new Lobby(terms, rest, nextHost, starter.filter(rest::contains), seats);
    }

    Play deal(int first) {
        Position position = Position.deal(players.size(), terms.sticks(), first);
        return new Play(this, players.stream().map(Player::in).toList(), host, first, position, 1, List.of());
    }
}
