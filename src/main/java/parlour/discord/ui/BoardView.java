package parlour.discord.ui;

import net.dv8tion.jda.api.components.container.Container;
import parlour.rules.State;

/** Draws a game for its channel. It must be quick, since it runs whenever the board is about to be sent. */
@FunctionalInterface
public interface BoardView<S extends State> {
    Container draw(S state, Frame frame);
}
