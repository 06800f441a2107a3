package parlour.games.ladder.cli;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlour.games.ladder.dictionary.DictionaryLanguage;
import parlour.games.ladder.dictionary.Lexicon;
import parlour.games.ladder.dictionary.Spelling;
import parlour.games.ladder.lists.WordList;
import parlour.games.ladder.search.Ladder;
import parlour.games.ladder.search.Shortest;
import parlour.rules.Decision;
import parlour.terminal.Terminal;
import parlour.text.Language;
import parlour.text.Plain;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code parlour ladder}. */
@Command(name = "ladder", description = "Word ladders without Discord.")
public final class LadderCommand {
    @Spec
    private CommandSpec command;

    @Command(
            name = "solve",
            description = "Print a shortest ladder. Exits with 1 if there is none.",
            sortOptions = false)
    int solve(
            @Parameters(paramLabel = "FROM", description = "The first word.") String from,
            @Parameters(paramLabel = "TO", description = "The last word.") String to,
            @Option(names = "--words", paramLabel = "FILE", description = "A word list to use instead.") @Nullable
                    Path words,
            @Option(
                            names = "--language",
                            paramLabel = "english|hungarian",
                            defaultValue = "english",
                            description = "The built-in dictionary to use (default: english).")
                    DictionaryLanguage dictionaryLanguage,
            @Option(names = "--case-sensitive", description = "Tell capitals from small letters.")
                    boolean caseSensitive,
            @Option(names = "--json", description = "Print {\"ladder\": [...], \"count\": n}.") boolean json) {
        Terminal terminal = new Terminal(command);
        Function<Lexicon, ?> question =
                lexicon -> lexicon.read(from).then(start -> lexicon.read(to).then(end -> lexicon.shortest(start, end)));
        return terminal.exit(lexicon(words, dictionaryLanguage, Spelling.of(caseSensitive), question, terminal)
                .then(lexicon -> lexicon.read(from)
                        .then(start -> lexicon.read(to).map(target -> lexicon.shortest(start, target)))
                        .map(answer -> {
                            if (json) {
                                terminal.printJson(
                                        answer.fold(Answer::new, none -> new Answer(List.of(), BigInteger.ZERO)));
                            } else {
                                answer.ifAccepted(shortest -> terminal.print(describe(shortest, lexicon)));
                            }
                            answer.whyNot().ifPresent(terminal::remark);
                            return answer.fold(found -> Terminal.DONE, none -> Terminal.NO_ANSWER);
                        })));
    }

    private static Decision<Lexicon> lexicon(
            @Nullable Path file,
            DictionaryLanguage dictionaryLanguage,
            Spelling spelling,
            Function<Lexicon, ?> question,
            Terminal terminal) {
        if (file == null) {
            return Decision.accept(dictionaryLanguage.words().spelled(spelling));
        }
        try (InputStream in = Files.newInputStream(file)) {
            return WordList.read(in.readNBytes(WordList.LARGEST_BYTES + 1), spelling)
                    .ifAccepted(list -> list.reading()
                            .describe(list.skipped(), list.doubtsAbout(question), Language.ENGLISH, Plain::line)
                            .forEach(terminal::remark))
                    .map(WordList::lexicon);
        } catch (NoSuchFileException missing) {
            return Decision.refuse("file.missing", file.toString());
        } catch (IOException failure) {
            return Decision.refuse("file.unreadable", file.toString());
        }
    }

    private static String describe(Shortest shortest, Lexicon lexicon) {
        Language language = Language.ENGLISH;
        Ladder ladder = shortest.ladder();
        return String.join(" ", ladder.words()) + "\n"
                + language.say("ladder.summary", ladder.steps(), shortest.count()) + "\n"
                + lexicon.everydayAlternative(ladder)
                        .map(easy -> language.say("ladder.everyday", easy.steps()) + " "
                                + String.join(" ", easy.words()) + "\n")
                        .orElse("");
    }

    private record Answer(List<String> ladder, BigInteger count) {
        Answer(Shortest shortest) {
            this(shortest.ladder().words(), shortest.count());
        }
    }
}
