package parlour.supersix.rules;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import parlour.game.Chance;
import parlour.game.Closure;
import parlour.game.Decision;
import parlour.game.Fact;
import parlour.game.Seat;
import parlour.game.Wait;

/**
 * A match in which the dice are rolling.
 *
 * @param lobby the lobby as it was at the deal
 * @param turn counts from 1, and rises whenever the die is rolled or passes on
 * @param recent the last few rolls, oldest first
 */
public record Play(
        Lobby lobby,
        List<Player> players,
        Seat host,
        int starter,
        Position position,
        int turn,
        List<Event.Rolled> recent)
        implements Match {
    private static final int ROLLS_KEPT = 4;

    public Play {
        players = List.copyOf(players);
        recent = List.copyOf(recent);
    }

    public Player mover() {
        return players.get(position.mover());
    }

    /** Whether the bot is playing for this seat because its player has gone quiet. */
    public boolean isAway(Seat seat) {
        return playing(seat).filter(Player::isAway).isPresent();
    }

    @Override
    public Terms terms() {
        return lobby.terms();
    }

    @Override
    public int seats() {
        return lobby.seats();
    }

    @Override
    public Decision<Fact<Match>> roll(Seat by, OptionalLong drawnFor, Chance chance) {
        if (playing(by).isEmpty()) {
            return Decision.refuse("game.spectator");
        }
        boolean stale = drawnFor.orElse(turn) != turn;
        boolean onTurn = mover().seat().equals(by);
        if (onTurn && !stale) {
            return Decision.accept(new Event.Rolled(position.roll(chance.die()), false));
        }
        if (isAway(by)) {
            return Decision.accept(new Event.Returned(indexOf(by)));
        }
        return stale ? Decision.refuse("supersix.stale") : Decision.refuse("supersix.not-your-turn", mover().seat());
    }

    @Override
    public Decision<Fact<Match>> leave(Seat by) {
        if (playing(by).isEmpty()) {
            return Decision.refuse("game.spectator");
        }
        int leaver = indexOf(by);
        int next = position.after(leaver);
        return Decision.accept(new Event.Left(
                leaver,
                leaver == position.mover() ? next : position.mover(),
                by.equals(host) ? players.get(next).seat() : host,
                stillIn().count() == Position.FEWEST_PLAYERS));
    }

    @Override
    public Fact<Match> timeOut(Chance chance) {
        return everyoneIsAway()
                ? new Event.Closed(Closure.ABANDONED)
                : new Event.Rolled(position.roll(chance.die()), true);
    }

    @Override
    public Wait waiting() {
        return mover().isAway() || botHasTheDie()
                ? Wait.forAnyone(turn, Duration.ZERO)
                : Wait.forPlayer(turn, Duration.ofSeconds(terms().turnSeconds()), mover().seat());
    }

    Play with(Event.Rolled rolled) {
        UnaryOperator<Player> change = Player::rolling;
        if (rolled.automatic()) {
            change = botHasTheDie() ? UnaryOperator.identity() : Player::missing;
        }
        List<Event.Rolled> rolls = Stream.concat(recent.stream(), Stream.of(rolled))
                .skip(Math.max(0, recent.size() + 1 - ROLLS_KEPT))
                .toList();
        Roll roll = rolled.roll();
        return new Play(lobby, changing(roll.player(), change), host, starter, position.with(roll), turn + 1, rolls);
    }

    Play with(Event.Left left) {
        int order = players.size() - (int) stillIn().count() + 1;
        return new Play(
                lobby,
                changing(left.player(), player -> player.leavingAs(order)),
                left.host(),
                starter,
                position.without(left.player(), left.mover()),
                left.mover() == position.mover() ? turn : turn + 1,
                recent);
    }

    Play withReturned(int player) {
        return new Play(lobby, changing(player, Player::returning), host, starter, position, turn, recent);
    }

    Stream<Player> stillIn() {
        return players.stream().filter(player -> !player.hasLeft());
    }

    /** The bot rolled a six for a silent player. It finishes their turn, which is still one miss. */
    private boolean botHasTheDie() {
        Event.Rolled last = recent.isEmpty() ? null : recent.get(recent.size() - 1);
        return last != null && last.automatic() && last.roll().player() == position.mover() && mover().misses() > 0;
    }

    private boolean everyoneIsAway() {
        return stillIn().allMatch(Player::isAway);
    }

    private Optional<Player> playing(Seat seat) {
        return stillIn().filter(player -> player.seat().equals(seat)).findFirst();
    }

    private int indexOf(Seat seat) {
        return lobby.roster().players().indexOf(seat);
    }

    private List<Player> changing(int player, UnaryOperator<Player> change) {
        List<Player> changed = new ArrayList<>(players);
        changed.set(player, change.apply(players.get(player)));
        return changed;
    }
}
