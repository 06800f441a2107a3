package parlour.ladder.chat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.filedisplay.FileDisplay;
import net.dv8tion.jda.api.components.separator.Separator;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.utils.FileUpload;
import parlour.discord.Accent;
import parlour.discord.ComponentId;
import parlour.discord.Markup;
import parlour.ladder.words.BuiltIn;
import parlour.ladder.words.Ladder;
import parlour.ladder.words.Lexicon;
import parlour.ladder.words.Shortest;
import parlour.ladder.words.Spelling;
import parlour.text.Language;

/** Draws the answers to questions about one dictionary. */
final class Answers {
    /** Text beyond this would not leave room for the rest of a message, and is attached or cut short instead. */
    private static final int LONGEST_TEXT = 1_600;

    private final Lexicon lexicon;
    private final Language language;

    Answers(Lexicon lexicon, Language language) {
        this.lexicon = lexicon;
        this.language = language;
    }

    Container solution(Shortest shortest) {
        Ladder ladder = shortest.ladder();
        List<ContainerChildComponent> parts = new ArrayList<>();
        parts.add(TextDisplay.of(title(ladder) + "\n" + summary(shortest)));
        parts.add(steps(ladder));
        lexicon.everydayAlternative(ladder).ifPresent(easy -> {
            parts.add(Separator.createDivider(Separator.Spacing.SMALL));
            parts.add(TextDisplay.of(language.say("ladder.everyday", easy.steps())));
            parts.add(steps(easy));
        });
        // Sharing would have the bot itself say these words in the channel, and cannot carry a file along.
        if (ladder.words().stream().map(Spelling.ANY_CASE::normal).noneMatch(BuiltIn.english()::isBlocked)
                && parts.stream().noneMatch(FileDisplay.class::isInstance)) {
            String id = new ComponentId(LadderChat.NAME, LadderChat.SHARE, 0, 0).text();
            parts.add(ActionRow.of(Button.primary(id, language.say("ladder.button.share"))));
        }
        return Accent.WON.around(parts);
    }

    Container verdict(Ladder typed) {
        Optional<Shortest> shorter = lexicon.shortest(typed.from(), typed.to())
                .fold(Optional::of, none -> Optional.<Shortest>empty())
                .filter(best -> best.ladder().steps() < typed.steps());
        String verdict = shorter.map(best -> language.say(
                        "ladder.check.longer", typed.steps(), best.ladder().steps()))
                .orElseGet(() -> language.say("ladder.check.shortest", typed.steps()));
        return Accent.WON.around(List.of(TextDisplay.of(title(typed) + "\n" + verdict), steps(typed)));
    }

    Container neighbours(String word) {
        Map<Boolean, List<String>> byGrade =
                lexicon.neighbours(word).stream().collect(Collectors.partitioningBy(lexicon::isEveryday));
        List<String> everyday = byGrade.getOrDefault(true, List.of());
        List<String> rare = byGrade.getOrDefault(false, List.of());
        List<ContainerChildComponent> parts = new ArrayList<>();
        parts.add(TextDisplay.of(language.say("ladder.next.title", shown(word), everyday.size() + rare.size())));
        if (!everyday.isEmpty()) {
            parts.add(list(word, everyday));
        }
        if (!rare.isEmpty()) {
            parts.add(TextDisplay.of(language.say("ladder.next.rare")));
            parts.add(list(word, rare));
        }
        return Accent.RUNNING.around(parts);
    }

    private String title(Ladder ladder) {
        return language.say("ladder.title", shown(ladder.from()), shown(ladder.to()));
    }

    private String summary(Shortest shortest) {
        BigInteger count = shortest.count();
        return count.bitLength() < 200
                ? language.say("ladder.summary", shortest.ladder().steps(), count)
                : language.say(
                        "ladder.summary-vast",
                        shortest.ladder().steps(),
                        count.toString().length() - 1);
    }

    private ContainerChildComponent steps(Ladder ladder) {
        List<String> words = ladder.words();
        String text = IntStream.range(0, words.size())
                .mapToObj(at -> marked(words.get(Math.max(0, at - 1)), words.get(at)))
                .collect(joining("\n"));
        return textOrFile(text, words, "ladder.txt");
    }

    private ContainerChildComponent list(String from, List<String> words) {
        return textOrFile(words.stream().map(word -> marked(from, word)).collect(joining(", ")), words, "words.txt");
    }

    private static ContainerChildComponent textOrFile(String text, List<String> words, String name) {
        return text.length() <= LONGEST_TEXT
                ? TextDisplay.of(text)
                : FileDisplay.fromFile(FileUpload.fromData((String.join("\n", words) + "\n").getBytes(UTF_8), name));
    }

    /** The word, with the letter that changed in bold and underlined. */
    private String marked(String before, String word) {
        List<Integer> changed = Ladder.differences(before, word);
        int[] letters = lexicon.shown(word).codePoints().toArray();
        return IntStream.range(0, letters.length)
                .mapToObj(at -> {
                    String letter = Markup.escape(Character.toString(letters[at]));
                    return changed.contains(at) ? "__**" + letter + "**__" : letter;
                })
                .collect(joining());
    }

    private String shown(String word) {
        return Markup.escape(lexicon.shown(word));
    }
}
