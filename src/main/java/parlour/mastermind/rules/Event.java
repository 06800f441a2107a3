package parlour.mastermind.rules;

import com.fasterxml.jackson.annotation.JsonTypeName;
import java.time.Instant;
import java.util.Optional;
import parlour.game.Closure;
import parlour.game.Fact;
import parlour.game.Seat;

/** The facts of a round of Mastermind. */
public sealed interface Event extends Fact<Round> {
    /** The first seat is the host, and makes the code unless the bot does. */
    @JsonTypeName("opened")
    record Opened(Setup setup, boolean botMakesCode) implements Event {
        @Override
        public Round applyTo(Round round) {
            return new Round(Sheet.blank(setup, botMakesCode), Optional.empty());
        }
    }

    @JsonTypeName("code-set")
    record CodeSet(Code code) implements Event {
        @Override
        public Round applyTo(Round round) {
            return new Round(round.sheet().in(Phase.GUESSING), Optional.of(code));
        }
    }

    /**
     * A scored guess.
     *
     * @param at when the guess was made, in milliseconds since 1970
     * @param phase the phase that it left the round in
     */
    @JsonTypeName("guessed")
    record Guessed(Seat by, Code guess, Marks marks, long at, Phase phase) implements Event {
        @Override
        public Round applyTo(Round round) {
            Row row = new Row(by, guess, marks, Instant.ofEpochMilli(at));
            return new Round(round.sheet().with(row).in(phase), round.secret());
        }
    }

    @JsonTypeName("closed")
    record Closed(Closure why) implements Event {
        @Override
        public Round applyTo(Round round) {
            return new Round(round.sheet().in(why == Closure.ABANDONED ? Phase.EXPIRED : Phase.ENDED), round.secret());
        }
    }
}
