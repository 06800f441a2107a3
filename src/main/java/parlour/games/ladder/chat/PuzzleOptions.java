package parlour.games.ladder.chat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import parlour.discord.message.Markup;
import parlour.discord.routing.Definitions;
import parlour.discord.routing.Downloads;
import parlour.discord.routing.Responder;
import parlour.games.ladder.dictionary.Challenge;
import parlour.games.ladder.dictionary.DictionaryLanguage;
import parlour.games.ladder.dictionary.Lexicon;
import parlour.games.ladder.dictionary.Spelling;
import parlour.games.ladder.lists.WordList;
import parlour.games.ladder.rules.Puzzle;
import parlour.games.ladder.search.Difficulty;
import parlour.games.ladder.search.Ladder;
import parlour.rules.Chance;
import parlour.rules.Decision;
import parlour.text.Plain;

/**
 * Reads the options of {@code /ladder puzzle} into a puzzle. It can download and search.
 *
 * @param harmless whether a ladder gives away no open puzzle
 */
record PuzzleOptions(
        SlashCommandInteractionEvent event,
        Responder host,
        Dictionaries dictionaries,
        Predicate<Ladder> harmless,
        Chance chance) {
    static final int USUAL_LENGTH = 4;
    static final int USUAL_MINUTES = 10;

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}]+");

    Decision<Draft> read(Downloads downloads) {
        if (BETWEEN_WORDS.splitAsStream(Spelling.ANY_CASE.normal(title())).anyMatch(this::isBlocked)) {
            return Decision.refuse("ladder.puzzle.blocked-title");
        }
        Message.Attachment file = event.getOption("words", OptionMapping::getAsAttachment);
        if (file != null) {
            return downloads
                    .fetch(file, WordList.LARGEST_MEBIBYTES)
                    .then(bytes -> WordList.read(bytes, Spelling.ANY_CASE))
                    .then(this::fromList);
        }
        Lexicon lexicon = dictionaries.of(event);
        DictionaryLanguage dictionaryLanguage = dictionaries.dictionaryLanguage(event);
        if (!hasEnds()) {
            return generated(
                            dictionaryLanguage,
                            lexicon,
                            event.getOption("length", USUAL_LENGTH, OptionMapping::getAsInt),
                            difficulty())
                    .map(challenge -> draft(challenge, Puzzle.Origin.GENERATED, Optional.empty()));
        }
        return chosen(lexicon)
                .fold(
                        challenge -> Decision.accept(draft(challenge, Puzzle.Origin.SET, Optional.empty())),
                        refusal -> new Decision.Refused<>(
                                Dictionaries.naming(dictionaryLanguage, refusal, host.language())));
    }

    /** A refusal says how the list was read too, since a misread list is the likeliest cause of one. */
    private Decision<Draft> fromList(WordList list) {
        Lexicon listed = list.lexicon();
        if (listed.size() > OwnLists.MOST_WORDS) {
            return Decision.refuse("ladder.list.too-many", OwnLists.MOST_WORDS);
        }
        Lexicon usual = dictionaries.of(event);
        Lexicon lexicon = listed.blocking(word -> Dictionaries.isUnsayable(word, usual));
        String note = Questions.howRead(list, host.language());
        return (hasEnds() ? chosen(lexicon) : generatedFrom(lexicon))
                .fold(
                        challenge -> Decision.accept(draft(challenge, Puzzle.Origin.SET, Optional.of(list))),
                        refusal -> Decision.refuse(
                                "ladder.with-note",
                                new Markup.Trusted(Markup.refusal(refusal, host.language())),
                                new Markup.Trusted(note)));
    }

    /** A list may hold few puzzles, so any length or difficulty that the host has left open is tried. */
    private Decision<Challenge> generatedFrom(Lexicon list) {
        OptionMapping length = event.getOption("length");
        List<Integer> lengths = length == null ? List.of(USUAL_LENGTH, 5, 3, 6) : List.of(length.getAsInt());
        List<Difficulty> difficulties = event.getOption("difficulty") == null
                ? List.of(Difficulty.MEDIUM, Difficulty.EASY, Difficulty.HARD)
                : List.of(difficulty());
        for (int letters : lengths) {
            for (Difficulty difficulty : difficulties) {
                Decision<Challenge> made = generated(dictionaries.dictionaryLanguage(event), list, letters, difficulty);
                if (made.whyNot().isEmpty()) {
                    return made;
                }
            }
        }
        return Decision.refuse("ladder.puzzle.none-in-list");
    }

    private Decision<Challenge> generated(
            DictionaryLanguage dictionaryLanguage, Lexicon lexicon, int length, Difficulty difficulty) {
        return Challenge.generate(dictionaryLanguage, lexicon, length, difficulty, harmless, chance);
    }

    private Decision<Challenge> chosen(Lexicon lexicon) {
        if (event.getOption("from") == null
                || event.getOption("to") == null
                || event.getOption("length") != null
                || event.getOption("difficulty") != null) {
            return Decision.refuse("ladder.puzzle.ends-or-length");
        }
        return lexicon.read(Questions.text(event, "from"))
                .then(from -> lexicon.read(Questions.text(event, "to"))
                        .then(to -> Challenge.between(from, to, dictionaries.dictionaryLanguage(event), lexicon)))
                .then(challenge ->
                        event.getOption("words") == null ? Decision.accept(challenge) : fitForAHeading(challenge))
                .then(challenge -> mayPost(challenge, lexicon));
    }

    private Decision<Challenge> mayPost(Challenge challenge, Lexicon lexicon) {
        String start = challenge.par().from();
        if (!lexicon.accepts(start) && !host.isModerator()) {
            return Decision.refuse("ladder.puzzle.unknown-start", lexicon.shown(start));
        }
        return harmless.test(challenge.par()) && harmless.test(challenge.shortest())
                ? Decision.accept(challenge)
                : Decision.refuse("ladder.puzzle.spoils");
    }

    /** A start need not be in the list, which then cannot say that the server blocks it. */
    private Decision<Challenge> fitForAHeading(Challenge challenge) {
        return challenge.par().ends().stream().anyMatch(this::isBlocked)
                ? Decision.refuse("ladder.puzzle.blocked-end")
                : Decision.accept(challenge);
    }

    private boolean isBlocked(String word) {
        return Dictionaries.isUnsayable(word, dictionaries.of(event));
    }

    private Draft draft(Challenge challenge, Puzzle.Origin origin, Optional<WordList> list) {
        Duration time = Duration.ofMinutes(event.getOption("minutes", USUAL_MINUTES, OptionMapping::getAsInt));
        int length = Ladder.length(challenge.par().to());
        return new Draft(
                challenge,
                origin,
                time,
                title(),
                list.stream()
                        .flatMap(it -> it.words().stream())
                        .filter(word -> Ladder.length(word) == length)
                        .toList(),
                list.map(it -> it.lexicon().spelling()).orElse(Spelling.ANY_CASE),
                list.map(it -> Questions.howRead(it, host.language())).orElse(""));
    }

    private boolean hasEnds() {
        return event.getOption("from") != null || event.getOption("to") != null;
    }

    private String title() {
        return Plain.line(Questions.text(event, "title")).strip();
    }

    private Difficulty difficulty() {
        return Definitions.chosen(event, "difficulty", Difficulty.MEDIUM);
    }
}
