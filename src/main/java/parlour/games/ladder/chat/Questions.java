package parlour.games.ladder.chat;

import java.util.List;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.events.interaction.command.CommandAutoCompleteInteractionEvent;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.interactions.AutoCompleteQuery;
import net.dv8tion.jda.api.interactions.commands.CommandInteractionPayload;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import parlour.discord.message.Markup;
import parlour.discord.message.Messages;
import parlour.discord.routing.Downloads;
import parlour.discord.routing.Feature;
import parlour.discord.routing.Responder;
import parlour.discord.routing.Routes;
import parlour.games.ladder.dictionary.Lexicon;
import parlour.games.ladder.dictionary.Spelling;
import parlour.games.ladder.lists.Reading.Doubt;
import parlour.games.ladder.lists.WordList;
import parlour.games.ladder.rules.Chain;
import parlour.games.ladder.rules.LadderRules;
import parlour.games.ladder.search.Ladder;
import parlour.rules.Decision;
import parlour.text.Language;

/** {@code /ladder solve}, {@code next} and {@code check}, in a built-in dictionary or an attached one. */
record Questions(Dictionaries dictionaries, Downloads downloads, Spoilers spoilers) implements Feature {
    /** Works out an answer, and has it drawn. Its value is equal for the same answer in another dictionary. */
    @FunctionalInterface
    private interface Question {
        Decision<?> ask(SlashCommandInteractionEvent event, Lexicon lexicon, Answers answers);
    }

    @Override
    public void addTo(Routes routes) {
        routes.autocomplete(LadderRules.KIND, this::suggest);
        route(
                routes,
                "solve",
                (event, lexicon, answers) -> lexicon.read(text(event, "from"))
                        .then(from -> lexicon.read(text(event, "to")).then(to -> lexicon.shortest(from, to)))
                        .ifAccepted(answers::solution));
        route(
                routes,
                "next",
                (event, lexicon, answers) -> lexicon.read(text(event, "word"))
                        .ifAccepted(answers::neighbours)
                        .map(lexicon::neighbours));
        route(
                routes,
                "check",
                (event, lexicon, answers) -> Chain.check(text(event, "ladder"), lexicon)
                        .then(typed -> fewestSteps(typed, lexicon).ifAccepted(fewest -> answers.verdict(typed))));
    }

    /** How a list was read, with every doubt about it, as escaped lines of small print. */
    static String howRead(WordList list, Language language) {
        return "-# " + note(list, list.reading().doubts(), language);
    }

    /** Small print, but for the mark that begins its first line. */
    private static String note(WordList list, List<Doubt> doubts, Language language) {
        return String.join("\n-# ", list.reading().describe(list.skipped(), doubts, language, Markup::escape));
    }

    /** A verdict takes a refused search to mean that nothing is shorter, which does not hold if the count gave up. */
    private static Decision<Integer> fewestSteps(Ladder typed, Lexicon lexicon) {
        return lexicon.shortest(typed.from(), typed.to())
                .fold(
                        best -> Decision.accept(best.ladder().steps()),
                        refusal -> refusal.key().equals("ladder.list.too-many-ladders")
                                ? new Decision.Refused<>(refusal)
                                : Decision.accept(typed.steps()));
    }

    static String text(CommandInteractionPayload event, String option) {
        return event.getOption(option, "", OptionMapping::getAsString);
    }

    private void route(Routes routes, String subcommand, Question question) {
        routes.slowSlash(LadderRules.KIND + " " + subcommand, (event, responder) -> {
            Spelling spelling = Spelling.of(event.getOption("case-sensitive", false, OptionMapping::getAsBoolean));
            Message.Attachment file = event.getOption("words", OptionMapping::getAsAttachment);
            if (file == null) {
                return ask(question, event, dictionaries.of(event).spelled(spelling), "", responder);
            }
            return downloads
                    .fetch(file, WordList.LARGEST_MEBIBYTES)
                    .then(bytes -> WordList.read(bytes, spelling))
                    .then(list -> {
                        Language language = responder.language();
                        List<Doubt> doubts = list.doubtsAbout(
                                lexicon -> question.ask(event, lexicon, new Answers(lexicon, language)));
                        return ask(question, event, list.lexicon(), note(list, doubts, language), responder);
                    });
        });
    }

    /** The note goes with a refusal too, since a list that was misread is the likeliest cause of one. */
    private Decision<?> ask(
            Question question, SlashCommandInteractionEvent event, Lexicon lexicon, String note, Responder responder) {
        Answers answers = new Answers(lexicon, responder.language());
        question.ask(event, lexicon, answers)
                .whyNot()
                .map(refusal -> note.isEmpty()
                        ? Dictionaries.naming(dictionaries.dictionaryLanguage(event), refusal, responder.language())
                        : refusal)
                .ifPresentOrElse(
                        refusal -> responder.privately(Messages.text(Markup.refusal(refusal, responder.language())
                                + (note.isEmpty() ? "" : "\n-# " + note))),
                        () -> answers.send(note, spoilers, responder));
        return Decision.accept(answers);
    }

    /** Once one end is typed, only words of its length are offered for the other. */
    private List<String> suggest(CommandAutoCompleteInteractionEvent event) {
        if (event.getOption("words") != null) {
            return List.of();
        }
        AutoCompleteQuery focused = event.getFocusedOption();
        int otherEnd = Ladder.length(
                Spelling.ANY_CASE.normal(text(event, focused.getName().equals("to") ? "from" : "to")));
        return dictionaries
                .of(event)
                .completions(
                        Spelling.ANY_CASE.normal(focused.getValue()),
                        length -> otherEnd == 0 || length == otherEnd,
                        OptionData.MAX_CHOICES);
    }
}
