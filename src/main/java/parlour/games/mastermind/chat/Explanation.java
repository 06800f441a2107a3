package parlour.games.mastermind.chat;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import parlour.discord.ui.Accent;
import parlour.discord.ui.Card;
import parlour.games.mastermind.rules.Code;
import parlour.games.mastermind.rules.Sheet;
import parlour.text.Language;

/** Shows, peg by peg, how a guess came by its marks. It needs the code, so it is for finished games and examples. */
final class Explanation {
    private Explanation() {}

    static MessageCreateData draw(Sheet sheet, int row, Code secret, Language language) {
        return new Card()
                .section(Rows.one(sheet, row, language, ""), language.say("mastermind.board.reveal", Rows.pegs(secret)))
                .section(pegByPeg(sheet.clues().get(row).guess(), secret, language))
                .message(Accent.RUNNING);
    }

    static String pegByPeg(Code guess, Code secret, Language language) {
        List<Code.Fate> fates = secret.explain(guess);
        return IntStream.range(0, fates.size())
                .mapToObj(peg -> language.say(
                        switch (fates.get(peg)) {
                            case EXACT -> "mastermind.explain.exact";
                            case MISPLACED -> "mastermind.explain.misplaced";
                            case SURPLUS -> "mastermind.explain.surplus";
                            case ABSENT -> "mastermind.explain.absent";
                        },
                        peg + 1,
                        Rows.pegs(List.of(guess.pegs().get(peg))),
                        guess.pegs().get(peg)))
                .collect(joining("\n"));
    }
}
