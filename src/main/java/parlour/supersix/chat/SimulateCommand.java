package parlour.supersix.chat;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.filedisplay.FileDisplay;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.SubcommandData;
import net.dv8tion.jda.api.utils.FileUpload;
import org.apache.commons.lang3.StringUtils;
import parlour.discord.Accent;
import parlour.discord.Access;
import parlour.discord.Card;
import parlour.discord.Definitions;
import parlour.discord.Handler;
import parlour.discord.Markup;
import parlour.discord.Messages;
import parlour.discord.Responder;
import parlour.game.Chance;
import parlour.game.Decision;
import parlour.picture.Grid;
import parlour.picture.Pictures;
import parlour.supersix.rules.Position;
import parlour.supersix.simulation.RollTable;
import parlour.supersix.simulation.Script;
import parlour.supersix.simulation.Transcript;
import parlour.text.Language;
import parlour.text.Plain;

/** {@code /supersix simulate}: plays a game by itself, and posts the result with its table. */
record SimulateCommand(Chance chance) implements Handler<SlashCommandInteractionEvent> {
    private static final int LONGEST_HEADING = 10;
    private static final int ROLLS_PICTURED = 119;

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
                .then(allowed -> Access.toAttach(responder))
                .then(allowed -> script.play(chance))
                .ifAccepted(game -> responder.publicly(Messages.card(draw(game, responder.serverLanguage()))));
    }

    /** The byte-order mark would hide the header from scripts, so it is there only if Excel needs it for a name. */
    static FileDisplay csv(Transcript game) {
        String mark = StringUtils.isAsciiPrintable(String.join("", game.names())) ? "" : "\uFEFF";
        return FileDisplay.fromFile(FileUpload.fromData((mark + RollTable.csv(game)).getBytes(UTF_8), "supersix.csv"));
    }

    private static Container draw(Transcript game, Language language) {
        List<List<String>> rows =
                RollTable.rows(game, name -> Plain.shorten(name, LONGEST_HEADING), Grid.DARK, Grid.LIGHT);
        int rolls = Math.min(game.steps().size(), ROLLS_PICTURED);
        return new Card()
                .section(
                        language.say("supersix.simulate.title"),
                        "**" + game.verdict(language, Markup::escape) + "**",
                        Lid.draw(game.end(), language))
                .section(IntStream.range(0, game.names().size())
                        .mapToObj(at -> language.say(
                                "supersix.simulate.hand",
                                Markup.escape(game.names().get(at)),
                                game.end().hand(at))))
                .picture(
                        Pictures.attempt(() -> new Grid(rows.subList(0, rolls + 2)).png()),
                        "supersix",
                        language.say("supersix.simulate.alt", rolls))
                .text(rolls < game.steps().size() ? language.say("supersix.simulate.cut", rolls) : "")
                .add(csv(game))
                .in(game.winner().isPresent() ? Accent.WON : Accent.CLOSED);
    }
}
