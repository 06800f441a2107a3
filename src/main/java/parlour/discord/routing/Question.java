package parlour.discord.routing;

import java.util.List;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.buttons.Button;
import parlour.discord.message.ComponentId;
import parlour.discord.ui.Accent;
import parlour.discord.ui.Card;
import parlour.rules.Decision;

/** A private question that is answered with a button. {@code Cancel} takes it away. */
public final class Question {
    private static final ComponentId CANCEL = new ComponentId("bot", "cancel", 0, 0);

    private Question() {}

    public static void addTo(Routes routes) {
        routes.button(
                CANCEL.feature(),
                CANCEL.action(),
                (id, responder) -> Decision.accept(responder).ifAccepted(Responder::dismiss));
    }

    public static void ask(Responder responder, String question, List<Button> answers) {
        Button cancel = Button.secondary(CANCEL.text(), responder.language().say("game.button.cancel"));
        responder.privately(new Card()
                .text(question)
                .wideButtons(Stream.concat(answers.stream(), Stream.of(cancel)).toList())
                // This lifts the answers off the bottom line, where the second tap of a double one would land.
                .text(responder.language().say("game.nothing-yet"))
                .message(Accent.WAITING));
    }
}
