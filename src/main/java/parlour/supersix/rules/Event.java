package parlour.supersix.rules;

import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.game.Closure;
import parlour.game.Fact;
import parlour.game.Roster;
import parlour.game.Seat;

/** The facts of a match of Super Six. A {@code player} is a place in the order of play, counted from 0. */
public sealed interface Event extends Fact<Match> {
    /** Seats the first {@code players} seats. */
    @JsonTypeName("opened")
    record Opened(
            Terms terms, int players, Seat host, @Nullable Seat starter) implements Event {
        @Override
        public Match applyTo(Match match) {
            return new Lobby(terms, Roster.of(players, host), Optional.ofNullable(starter));
        }
    }

    @JsonTypeName("joined")
    record Joined(Seat seat) implements Event {
        @Override
        public Match applyTo(Match match) {
            return ((Lobby) match).with(seat);
        }
    }

    /** Someone left the lobby. */
    @JsonTypeName("withdrew")
    record Withdrew(Seat seat, Seat host) implements Event {
        @Override
        public Match applyTo(Match match) {
            return ((Lobby) match).without(seat, host);
        }
    }

    @JsonTypeName("started")
    record Started(int starter) implements Event {
        @Override
        public Match applyTo(Match match) {
            return ((Lobby) match).deal(starter);
        }
    }

    /** A roll, which is automatic if the bot made it for a silent player. */
    @JsonTypeName("rolled")
    record Rolled(Roll roll, boolean automatic) implements Event {
        @Override
        public Match applyTo(Match match) {
            Play play = ((Play) match).with(this);
            return roll.wins() ? new Finish(play, Finish.Ending.EMPTY_HAND) : play;
        }
    }

    /** A player who was away pressed something. */
    @JsonTypeName("returned")
    record Returned(int player) implements Event {
        @Override
        public Match applyTo(Match match) {
            return ((Play) match).withReturned(player);
        }
    }

    /** Someone left during play, and {@code mover} and {@code host} are who now have those parts. */
    @JsonTypeName("left")
    record Left(int player, int mover, Seat host, boolean oneRemains) implements Event {
        @Override
        public Match applyTo(Match match) {
            Play play = ((Play) match).with(this);
            return oneRemains ? new Finish(play, Finish.Ending.LAST_ONE_LEFT) : play;
        }
    }

    @JsonTypeName("closed")
    record Closed(Closure why) implements Event {
        @Override
        public Match applyTo(Match match) {
            return new Finish(match, why == Closure.ABANDONED ? Finish.Ending.ABANDONED : Finish.Ending.ENDED);
        }
    }
}
