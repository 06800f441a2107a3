package parlour.ladder.chat;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.events.interaction.command.CommandAutoCompleteInteractionEvent;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.interactions.AutoCompleteQuery;
import net.dv8tion.jda.api.interactions.commands.CommandInteractionPayload;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import parlour.discord.Accent;
import parlour.discord.Chat;
import parlour.discord.Definitions;
import parlour.discord.Downloads;
import parlour.discord.Feature;
import parlour.discord.Markup;
import parlour.discord.Messages;
import parlour.discord.Responder;
import parlour.discord.Routes;
import parlour.game.Decision;
import parlour.ladder.words.BuiltIn;
import parlour.ladder.words.Chain;
import parlour.ladder.words.Ladder;
import parlour.ladder.words.Lexicon;
import parlour.ladder.words.Spelling;
import parlour.ladder.words.WordList;

/** The {@code /ladder} command. */
public final class LadderChat implements Feature {
    static final String NAME = "ladder";
    static final String SHARE = "share";

    private static final int LONGEST_CHAIN = 1_000;

    private final Downloads downloads;

    /** The answers lately shared, so that a double tap is one post. */
    private final Cache<Long, Boolean> shared =
            Caffeine.newBuilder().maximumSize(10_000).executor(Runnable::run).build();

    public LadderChat(Chat chat) {
        this.downloads = chat.downloads();
    }

    @Override
    public void addTo(Routes routes) {
        routes.command(definition());
        routes.autocomplete(NAME, LadderChat::suggest);
        answer(
                routes,
                "solve",
                (event, lexicon, answers) -> word(event, "from", lexicon)
                        .then(from -> word(event, "to", lexicon).then(to -> lexicon.shortest(from, to)))
                        .map(answers::solution));
        answer(
                routes,
                "next",
                (event, lexicon, answers) -> word(event, "word", lexicon).map(answers::neighbours));
        answer(
                routes,
                "check",
                (event, lexicon, answers) ->
                        Chain.check(text(event, "ladder"), lexicon).map(answers::verdict));
        routes.button(NAME, SHARE, (id, responder) -> share(responder));
    }

    private static SlashCommandData definition() {
        Definitions define = new Definitions(NAME);
        Function<String, OptionData> word = name ->
                define.text(name, Lexicon.LONGEST_WORD).setRequired(true).setAutoComplete(true);
        OptionData words = define.option(OptionType.ATTACHMENT, "words");
        OptionData caseSensitive = define.option(OptionType.BOOLEAN, "case-sensitive");
        return define.inServers()
                .addSubcommands(
                        define.subcommand("solve", word.apply("from"), word.apply("to"), words, caseSensitive),
                        define.subcommand("next", word.apply("word"), words, caseSensitive),
                        define.subcommand(
                                "check", define.text("ladder", LONGEST_CHAIN).setRequired(true), words, caseSensitive));
    }

    private void answer(Routes routes, String subcommand, Question question) {
        routes.slowSlash(
                NAME + " " + subcommand,
                (event, responder) -> lexicon(event)
                        .then(lexicon -> question.ask(event, lexicon, new Answers(lexicon, responder.language())))
                        .ifAccepted(card -> responder.privately(Messages.card(card))));
    }

    private Decision<Lexicon> lexicon(SlashCommandInteractionEvent event) {
        Spelling spelling = Spelling.of(event.getOption("case-sensitive", false, OptionMapping::getAsBoolean));
        Message.Attachment list = event.getOption("words", OptionMapping::getAsAttachment);
        return list == null
                ? Decision.accept(BuiltIn.english().spelled(spelling))
                : downloads.fetch(list, WordList.LARGEST_MEBIBYTES).then(file -> WordList.read(file, spelling));
    }

    /** Posts the private answer as it stands, so that an attached list need not be kept. */
    private Decision<?> share(Responder responder) {
        Message answer = responder.source().orElseThrow();
        if (shared.asMap().putIfAbsent(answer.getIdLong(), true) != null) {
            return Decision.refuse("ladder.already-shared");
        }
        List<ContainerChildComponent> parts =
                new ArrayList<>(answer.getComponents().get(0).asContainer().getComponents());
        parts.removeIf(ActionRow.class::isInstance);
        parts.add(TextDisplay.of(responder.language().say("ladder.shared-by", Markup.member(responder.member()))));
        responder.publicly(Messages.card(Accent.WON.around(parts)));
        return Decision.accept(parts);
    }

    /** Once one end is typed, only words of its length are offered for the other. */
    private static List<String> suggest(CommandAutoCompleteInteractionEvent event) {
        if (event.getOption("words") != null) {
            return List.of();
        }
        AutoCompleteQuery focused = event.getFocusedOption();
        int otherEnd = Ladder.length(
                text(event, focused.getName().equals("to") ? "from" : "to").strip());
        return BuiltIn.english()
                .completions(
                        Spelling.ANY_CASE.normal(focused.getValue()),
                        length -> otherEnd == 0 || length == otherEnd,
                        OptionData.MAX_CHOICES);
    }

    private static Decision<String> word(CommandInteractionPayload event, String option, Lexicon lexicon) {
        return lexicon.read(text(event, option));
    }

    private static String text(CommandInteractionPayload event, String option) {
        return event.getOption(option, "", OptionMapping::getAsString);
    }

    @FunctionalInterface
    private interface Question {
        Decision<Container> ask(SlashCommandInteractionEvent event, Lexicon lexicon, Answers answers);
    }
}
