package parlour.games.supersix.chat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.filedisplay.FileDisplay;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.SubcommandData;
import net.dv8tion.jda.api.utils.FileUpload;
import parlour.discord.message.Markup;
import parlour.discord.message.Messages;
import parlour.discord.routing.Access;
import parlour.discord.routing.BotPermissions;
import parlour.discord.routing.Definitions;
import parlour.discord.routing.Handler;
import parlour.discord.routing.Responder;
import parlour.discord.ui.Accent;
import parlour.discord.ui.Card;
import parlour.games.supersix.rules.Position;
import parlour.games.supersix.simulation.RollTable;
import parlour.games.supersix.simulation.Script;
import parlour.games.supersix.simulation.Transcript;
import parlour.picture.Grid;
import parlour.picture.Pictures;
import parlour.rules.Chance;
import parlour.rules.Decision;
import parlour.text.Csv;
import parlour.text.Language;

/** {@code /supersix simulate}: plays a game by itself, and posts the result with its table. */
record SimulateCommand(Chance chance) implements Handler<SlashCommandInteractionEvent> {
    /**
     * The most rolls shown in pictures. With the deal's row they fill six, well within the ten files that a message
     * holds, of which the CSV is one.
     */
    private static final int ROLLS_PICTURED = 6 * Grid.ROWS_ON_A_PHONE - 1;

    /** The columns of {@link RollTable} that come before the hands: roll, player and die. */
    private static final int COLUMNS_BEFORE_HANDS = 3;

    static SubcommandData definition(Definitions define) {
        return define.subcommand(
                "simulate",
                define.text("players", 400),
                define.number("sticks", Position.FEWEST_STICKS, Position.MOST_STICKS),
                define.text("first-name", 64),
                define.option(OptionType.INTEGER, "seed"),
                define.text("rolls", 2000));
    }

    @Override
    public Decision<?> handle(SlashCommandInteractionEvent event, Responder responder) {
        Script script = new Script(
                event.getOption("players", Script.USUAL_PLAYERS, OptionMapping::getAsString),
                event.getOption("sticks", Position.USUAL_STICKS, OptionMapping::getAsInt),
                event.getOption("starter", OptionMapping::getAsString),
                event.getOption("seed", OptionMapping::getAsLong),
                event.getOption("rolls", OptionMapping::getAsString));
        return Access.toPlayHere(responder)
                .then(allowed -> Access.toWriteHere(responder, "game.read-only"))
                .then(allowed -> BotPermissions.toAttach(responder))
                .then(allowed -> script.play(chance))
                .ifAccepted(game -> responder.publicly(Messages.card(draw(game, responder.serverLanguage()))));
    }

    static FileDisplay csv(Transcript game) {
        return FileDisplay.fromFile(FileUpload.fromData(Csv.file(RollTable.csv(game)), "supersix.csv"));
    }

    private static Container draw(Transcript game, Language language) {
        List<String> names = game.names();
        boolean numbered = !haveOwnInitials(names);
        int rolls = Math.min(game.steps().size(), ROLLS_PICTURED);
        Card card = new Card()
                .section(
                        language.say("supersix.simulate.title"),
                        "**" + game.verdict(language, Markup::escape) + "**",
                        Holes.draw(game.end(), language))
                .section(IntStream.range(0, names.size())
                        .mapToObj(at -> language.say(
                                "supersix.simulate.hand",
                                (numbered ? "`" + (at + 1) + "` " : "") + Markup.escape(names.get(at)),
                                game.end().hand(at))));
        addPictures(card, table(game, numbered).subList(0, rolls + 2), language.say("supersix.simulate.alt", rolls));
        return card.text(rolls < game.steps().size() ? language.say("supersix.simulate.cut", rolls) : "")
                .add(csv(game))
                .in(game.winner().isPresent() ? Accent.WON : Accent.CLOSED);
    }

    /** Adds the table as pictures, each in a gallery of its own, since Discord crops those that share one. */
    private static void addPictures(Card card, List<List<String>> table, String altText) {
        int rows = table.size() - 1;
        int pages = (rows + Grid.ROWS_ON_A_PHONE - 1) / Grid.ROWS_ON_A_PHONE;
        for (int page = 1; page <= pages; page++) {
            int from = (page - 1) * rows / pages;
            int to = page * rows / pages;
            card.picture(
                    Pictures.attempt(() -> new Grid(table).png(from, to)),
                    page == 1 ? "supersix" : "supersix-" + page,
                    pages == 1 ? altText : "(" + page + "/" + pages + ") " + altText);
        }
    }

    /**
     * The rows to picture. To fit a phone, a row gives its player by initial or number, and only the header has names.
     */
    private static List<List<String>> table(Transcript game, boolean numbered) {
        List<String> names = game.names();
        List<List<String>> rows = new ArrayList<>(RollTable.rows(
                game,
                name -> numbered ? Integer.toString(names.indexOf(name) + 1) : initial(name),
                Grid.DARK,
                Grid.LIGHT));
        List<String> header = new ArrayList<>(rows.get(0));
        for (int at = 0; at < names.size(); at++) {
            header.set(COLUMNS_BEFORE_HANDS + at, (numbered ? (at + 1) + " " : "") + names.get(at));
        }
        rows.set(0, header);
        return rows;
    }

    /** Whether each name has a different initial. Only Latin letters count, since every font has those. */
    private static boolean haveOwnInitials(List<String> names) {
        return names.stream()
                        .map(SimulateCommand::initial)
                        .filter(initial -> initial.matches("[A-ZÀ-ÖØ-Ž]"))
                        .distinct()
                        .count()
                == names.size();
    }

    private static String initial(String name) {
        return Character.toString(name.codePointAt(0)).toUpperCase(Locale.ROOT);
    }
}
