package parlour.supersix.rules;

import java.util.List;
import java.util.OptionalLong;
import parlour.game.Chance;
import parlour.game.Decision;
import parlour.game.Fact;
import parlour.game.Result;
import parlour.game.Seat;
import parlour.game.State;

/** A match of Super Six, in one of its three stages. */
public sealed interface Match extends State permits Lobby, Play, Finish {
    Terms terms();

    default Decision<Fact<Match>> join(Seat by) {
        return Decision.refuse("lobby.already-started");
    }

    default Decision<Fact<Match>> start(Seat by, boolean moderator, Chance chance) {
        return Decision.refuse("lobby.already-started");
    }

    /** Rolls for the turn that the button was drawn for. A typed command names none. */
    Decision<Fact<Match>> roll(Seat by, OptionalLong turn, Chance chance);

    Decision<Fact<Match>> leave(Seat by);

    Fact<Match> timeOut(Chance chance);

    @Override
    default boolean isOver() {
        return false;
    }

    @Override
    default List<Result> results() {
        return List.of();
    }
}
