package parlour.ladder.chat;

import static parlour.ladder.rules.LadderRules.KIND;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import parlour.discord.Access;
import parlour.discord.Chat;
import parlour.discord.Definitions;
import parlour.discord.Desk;
import parlour.discord.Feature;
import parlour.discord.Responder;
import parlour.discord.Routes;
import parlour.discord.Solo;
import parlour.game.Chance;
import parlour.game.Decision;
import parlour.ladder.rules.Event;
import parlour.ladder.rules.LadderRules;
import parlour.ladder.rules.Puzzle;
import parlour.ladder.words.Challenge;
import parlour.ladder.words.Difficulty;
import parlour.ladder.words.Ladder;
import parlour.ladder.words.Lexicon;
import parlour.ladder.words.Tongue;
import parlour.settings.WordVerdicts;

/** The {@code /ladder} command: poses puzzles, and brings in what plays them and what answers questions. */
public final class LadderChat implements Feature {
    private static final int USUAL_LENGTH = 4;
    private static final int USUAL_MINUTES = 10;
    private static final int MOST_MINUTES = 7 * 24 * 60;

    private final Dictionaries dictionaries;
    private final Desk<Puzzle> desk;
    private final List<Feature> parts;
    private final Spoilers spoilers;
    private final Solo daily;
    private final Clock clock;
    private final Chance chance;

    public LadderChat(Chat chat, WordVerdicts verdicts, Clock clock, Chance chance) {
        Dictionaries words = new Dictionaries(verdicts);
        this.dictionaries = words;
        this.desk = chat.deskFor(new LadderRules(), (puzzle, frame) -> PuzzleBoard.draw(puzzle, frame, words));
        this.clock = clock;
        this.chance = chance;
        Climbing climbing = new Climbing(desk, words, clock);
        this.spoilers = new Spoilers(desk, climbing);
        this.parts = List.of(desk::addTo, climbing, spoilers, new Questions(words, chat.downloads(), spoilers));
        this.daily = new DailyLadder(desk, climbing, words, clock, chance);
    }

    public Solo asDaily() {
        return daily;
    }

    @Override
    public void addTo(Routes routes) {
        routes.command(definition());
        parts.forEach(part -> part.addTo(routes));
        routes.slowSlash("ladder puzzle", this::pose);
    }

    private static SlashCommandData definition() {
        Definitions define = new Definitions(KIND);
        Function<String, OptionData> word =
                name -> define.text(name, Lexicon.LONGEST_WORD).setAutoComplete(true);
        OptionData chain = define.text("ladder", Climbing.LONGEST_CHAIN).setRequired(true);
        OptionData language = define.choice("language", Tongue.values());
        OptionData[] dictionary = {
            define.option(OptionType.ATTACHMENT, "words"), define.option(OptionType.BOOLEAN, "case-sensitive"), language
        };
        return define.inServers()
                .addSubcommands(
                        define.subcommand(
                                        "solve",
                                        word.apply("from").setRequired(true),
                                        word.apply("to").setRequired(true))
                                .addOptions(dictionary),
                        define.subcommand(
                                "puzzle",
                                define.number("length", Tongue.SHORTEST_PUZZLE, Tongue.ENGLISH.longestPuzzle()),
                                define.choice("difficulty", Difficulty.values()),
                                word.apply("from"),
                                word.apply("to"),
                                define.number("minutes", 1, MOST_MINUTES),
                                language),
                        define.subcommand("answer", chain),
                        define.subcommand("next", word.apply("word").setRequired(true))
                                .addOptions(dictionary),
                        define.subcommand("check", chain).addOptions(dictionary),
                        define.subcommand("board"),
                        define.subcommand("end"));
    }

    private Decision<?> pose(SlashCommandInteractionEvent event, Responder responder) {
        boolean ownEnds = event.getOption("from") != null || event.getOption("to") != null;
        long seconds = Duration.ofMinutes(event.getOption("minutes", USUAL_MINUTES, OptionMapping::getAsInt))
                .toSeconds();
        List<Challenge> open = Access.guildOf(responder)
                .fold(guild -> spoilers.openElsewhere(guild, event.getChannelIdLong()), none -> List.of());
        Predicate<Ladder> harmless = ladder -> open.stream().noneMatch(other -> other.isSpoiledBy(ladder));
        return (ownEnds ? chosen(event) : generated(event, harmless))
                .then(challenge -> !ownEnds || (harmless.test(challenge.par()) && harmless.test(challenge.shortest()))
                        ? Decision.accept(challenge)
                        : Decision.<Challenge>refuse("ladder.puzzle.spoils"))
                .then(challenge -> desk.start(
                        responder,
                        List.of(responder.member()),
                        List.of(new Event.Posed(
                                challenge,
                                ownEnds ? Puzzle.Origin.SET : Puzzle.Origin.GENERATED,
                                clock.millis(),
                                seconds))));
    }

    private Decision<Challenge> chosen(SlashCommandInteractionEvent event) {
        if (event.getOption("from") == null
                || event.getOption("to") == null
                || event.getOption("length") != null
                || event.getOption("difficulty") != null) {
            return Decision.refuse("ladder.puzzle.ends-or-length");
        }
        Lexicon lexicon = dictionaries.of(event);
        return lexicon.read(Questions.text(event, "from"))
                .then(from -> lexicon.read(Questions.text(event, "to"))
                        .then(to -> Challenge.between(from, to, Dictionaries.tongue(event), lexicon)));
    }

    private Decision<Challenge> generated(SlashCommandInteractionEvent event, Predicate<Ladder> harmless) {
        return Challenge.generate(
                Dictionaries.tongue(event),
                dictionaries.of(event),
                event.getOption("length", USUAL_LENGTH, OptionMapping::getAsInt),
                Definitions.chosen(event, "difficulty", Difficulty.MEDIUM),
                harmless,
                chance);
    }
}
