package parlour.games.supersix.chat;

import java.util.List;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import parlour.discord.ui.Accent;
import parlour.discord.ui.Card;
import parlour.discord.ui.Frame;
import parlour.games.supersix.rules.Finish;
import parlour.games.supersix.rules.Match;
import parlour.games.supersix.rules.Play;

/** What a match tells those who ask: how it is played, and how its dice can be checked. */
final class Lesson {
    private Lesson() {}

    static List<String> howToPlay(Match match, Frame frame) {
        return List.of(
                frame.say("supersix.how.aim", match.terms().sticks()),
                frame.say("supersix.how.holes"),
                frame.say(
                        switch (match.terms().variant()) {
                            case LUCK -> "supersix.how.luck";
                            case RISK -> "supersix.how.risk";
                            case TWO_DICE -> "supersix.how.two-dice";
                        }));
    }

    /** Only a finished match can tell the seed. */
    static MessageCreateData fairDice(Match match, Frame frame) {
        Card card = new Card()
                .section(
                        frame.say("supersix.fair.promise"),
                        frame.say("supersix.board.pledge", match.lobby().seed().hash()));
        if (match instanceof Finish finish) {
            card.section(
                    frame.say("supersix.fair.proof"),
                    frame.say("supersix.board.seed", finish.revealedSeed()),
                    finish.last() instanceof Play play
                            ? frame.say(
                                    "supersix.board.start-id",
                                    Long.toString(play.start().id()))
                            : "");
        } else {
            card.section(frame.say("supersix.fair.later"));
        }
        return card.message(Accent.RUNNING);
    }
}
