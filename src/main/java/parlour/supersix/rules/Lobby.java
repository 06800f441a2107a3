package parlour.supersix.rules;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import parlour.game.Chance;
import parlour.game.Closure;
import parlour.game.Decision;
import parlour.game.Fact;
import parlour.game.Roster;
import parlour.game.Seat;
import parlour.game.Wait;

/**
 * A match that is taking players.
 *
 * @param starter who rolls first, if the host chose someone
 */
public record Lobby(Terms terms, Roster roster, Optional<Seat> starter) implements Match {
    @Override
    public Decision<Fact<Match>> join(Seat by) {
        return roster.mayJoin(by, Position.MOST_PLAYERS).map(Event.Joined::new);
    }

    @Override
    public Decision<Fact<Match>> leave(Seat by) {
        return roster.mayLeave(by)
                .map(host -> host.<Fact<Match>>map(next -> new Event.Withdrew(by, next))
                        .orElse(new Event.Closed(Closure.ENDED)));
    }

    @Override
    public Decision<Fact<Match>> start(Seat by, boolean moderator, Chance chance) {
        return roster.mayStart(by, moderator, Position.FEWEST_PLAYERS)
                .map(ready -> new Event.Started(
                        starter.map(roster.players()::indexOf).orElseGet(() -> chance.below(roster.size()))));
    }

    @Override
    public Decision<Fact<Match>> roll(Seat by, OptionalLong turn, Chance chance) {
        return Decision.refuse("lobby.not-started", host());
    }

    @Override
    public Fact<Match> timeOut(Chance chance) {
        return new Event.Closed(Closure.ABANDONED);
    }

    @Override
    public Wait waiting() {
        return roster.waiting();
    }

    @Override
    public int seats() {
        return roster.seats();
    }

    @Override
    public Seat host() {
        return roster.host();
    }

    Lobby with(Seat seat) {
        return new Lobby(terms, roster.with(seat), starter);
    }

    Lobby without(Seat seat, Seat nextHost) {
        return new Lobby(terms, roster.without(seat, nextHost), starter.filter(Predicate.not(seat::equals)));
    }

    Play deal(int first) {
        Position position = Position.deal(roster.size(), terms.sticks(), first);
        return new Play(
                this, roster.players().stream().map(Player::in).toList(), host(), first, position, 1, List.of());
    }
}
