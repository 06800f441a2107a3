package parlour.supersix.rules;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import parlour.game.Chance;
import parlour.game.Decision;
import parlour.game.Fact;
import parlour.game.Result;
import parlour.game.Seat;
import parlour.game.Wait;

/**
 * A match that is over.
 *
 * @param last the lobby or the play as it stood at the end
 */
public record Finish(Match last, Ending ending) implements Match {
    /** The role of a player who left before the end. */
    public static final String LEFT = "left";

    /** How a match came to its end. */
    public enum Ending {
        EMPTY_HAND,
        LAST_ONE_LEFT,
        ENDED,
        ABANDONED
    }

    /** The score is the number of sticks left. Players who left come last, the first to leave last of all. */
    @Override
    public List<Result> results() {
        if (!(last instanceof Play play) || ending == Ending.ENDED || ending == Ending.ABANDONED) {
            return List.of();
        }
        List<Player> players = play.players();
        List<Integer> hands = play.position().hands();
        Comparator<Integer> better = Comparator.<Integer, Boolean>comparing(
                        at -> players.get(at).hasLeft())
                .thenComparing(at -> -players.get(at).leftAs())
                .thenComparing(hands::get);
        List<Integer> order =
                IntStream.range(0, players.size()).boxed().sorted(better).toList();
        return order.stream()
                .map(at -> new Result(
                        players.get(at).seat(),
                        players.get(at).hasLeft() ? LEFT : "player",
                        Result.placeOf(at, order, better),
                        hands.get(at),
                        0,
                        ending == Ending.EMPTY_HAND && players.get(at).hasRolled()))
                .toList();
    }

    /** The same players again, less those who left, with the start one seat on. */
    public Decision<Rematch> rematch(Seat by) {
        if (!(last instanceof Play play) || play.stillIn().map(Player::seat).noneMatch(by::equals)) {
            return Decision.refuse("supersix.rematch-for-players");
        }
        List<Seat> seats = play.stillIn().map(Player::seat).toList();
        int size = play.players().size();
        Seat starter = IntStream.rangeClosed(1, size)
                .mapToObj(step ->
                        play.players().get((play.starter() + step) % size).seat())
                .filter(seats::contains)
                .findFirst()
                .orElseThrow();
        Fact<Match> opened = new Event.Opened(terms(), seats.size(), new Seat(seats.indexOf(by)), null);
        return Decision.accept(new Rematch(
                seats,
                seats.size() < Position.FEWEST_PLAYERS
                        ? List.of(opened)
                        : List.of(opened, new Event.Started(seats.indexOf(starter)))));
    }

    /**
     * The start of the next match.
     *
     * @param seats the seats of this match whose members sit in that one, in order
     */
    public record Rematch(List<Seat> seats, List<Fact<Match>> facts) {}

    @Override
    public Terms terms() {
        return last.terms();
    }

    @Override
    public int seats() {
        return last.seats();
    }

    @Override
    public Seat host() {
        return last.host();
    }

    @Override
    public boolean isOver() {
        return true;
    }

    @Override
    public Wait waiting() {
        return Wait.forAnyone(0, Duration.ZERO);
    }

    @Override
    public Decision<Fact<Match>> roll(Seat by, OptionalLong turn, Chance chance) {
        return Decision.refuse("game.over");
    }

    @Override
    public Decision<Fact<Match>> leave(Seat by) {
        return Decision.refuse("game.over");
    }

    @Override
    public Fact<Match> timeOut(Chance chance) {
        throw new IllegalStateException("A finished match waits for nothing");
    }
}
