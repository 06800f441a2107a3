package parlour.mastermind.rules;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.game.Decision;
import parlour.game.Fact;
import parlour.game.Result;
import parlour.game.Seat;
import parlour.game.State;
import parlour.game.Wait;

/** One round of Mastermind: the public sheet, and the secret once it is set. */
public record Round(Sheet sheet, Optional<Code> secret) implements State {
    /** The guesses are shared, so one quick member must leave the others time to think. */
    static final Duration GIVE_WAY = Duration.ofSeconds(20);

    static final Duration CODE_WAIT = Duration.ofMinutes(10);
    static final Duration GUESS_WAIT = Duration.ofHours(24);

    /** The secret, once the round is over. */
    public Optional<Code> revealed() {
        return secret.filter(code -> isOver());
    }

    public Decision<Shape> maySetCode(Seat by) {
        if (secret.isPresent()) {
            return Decision.refuse("mastermind.code-already-set");
        }
        return sheet.isMaker(by) ? Decision.accept(sheet.shape()) : Decision.refuse("mastermind.maker-only", host());
    }

    public Decision<Fact<Round>> setCode(Seat by, String typed) {
        return maySetCode(by).then(shape -> shape.read(typed)).map(Event.CodeSet::new);
    }

    /** Whether this seat is one that guesses, and there is a code to guess at. */
    public Decision<Shape> mayGuess(Seat by) {
        if (sheet.isMaker(by)) {
            return Decision.refuse("mastermind.maker-cannot-guess");
        }
        return secret.isPresent() ? Decision.accept(sheet.shape()) : Decision.refuse("mastermind.no-code-yet", host());
    }

    public Decision<Fact<Round>> guess(Seat by, String typed, Instant now) {
        return mayGuess(by).then(shape -> shape.read(typed)).then(guess -> guess(by, guess, now));
    }

    private Decision<Fact<Round>> guess(Seat by, Code guess, Instant now) {
        int tried = sheet.rows().stream().map(Row::guess).toList().indexOf(guess);
        if (tried >= 0) {
            return Decision.refuse("mastermind.already-tried", guess.letters(), tried + 1);
        }
        Optional<Instant> waitUntil = sheet.lastRow()
                .filter(last -> last.by().equals(by) && sheet.breakers().size() > 1)
                .map(last -> last.at().plus(GIVE_WAY))
                .filter(now::isBefore);
        if (waitUntil.isPresent()) {
            return Decision.refuse("mastermind.give-way", waitUntil.get());
        }
        Marks marks = secret.orElseThrow().mark(guess);
        return Decision.accept(new Event.Guessed(by, guess, marks, now.toEpochMilli(), phaseAfter(marks)));
    }

    private Phase phaseAfter(Marks marks) {
        if (marks.exact() == sheet.shape().pegs()) {
            return Phase.BROKEN;
        }
        return sheet.guessesLeft() == 1 ? Phase.UNBROKEN : Phase.GUESSING;
    }

    @Override
    public int seats() {
        return sheet.rows().stream().mapToInt(row -> row.by().number()).max().orElse(0) + 1;
    }

    @Override
    public Seat host() {
        return Seat.FIRST;
    }

    @Override
    public boolean isOver() {
        return sheet.phase().isOver();
    }

    @Override
    public Wait waiting() {
        return Wait.forAnyone(sheet.rows().size(), secret.isPresent() ? GUESS_WAIT : CODE_WAIT);
    }

    /** The score is the number of guesses that the round took. */
    @Override
    public List<Result> results() {
        if (sheet.phase() != Phase.BROKEN && sheet.phase() != Phase.UNBROKEN) {
            return List.of();
        }
        Optional<Seat> winner = sheet.phase() == Phase.BROKEN ? sheet.lastRow().map(Row::by) : sheet.maker();
        return Stream.concat(sheet.maker().stream(), sheet.breakers().stream())
                .map(seat -> new Result(
                        seat,
                        sheet.isMaker(seat) ? "maker" : "breaker",
                        winner.equals(Optional.of(seat)) ? 1 : 2,
                        sheet.rows().size(),
                        true))
                .toList();
    }
}
