package parlour.mastermind.chat;

import static net.dv8tion.jda.api.interactions.commands.OptionType.BOOLEAN;
import static parlour.mastermind.rules.MastermindRules.KIND;

import java.time.Clock;
import java.util.List;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import parlour.discord.Chat;
import parlour.discord.Definitions;
import parlour.discord.Desk;
import parlour.discord.Feature;
import parlour.discord.Responder;
import parlour.discord.Routes;
import parlour.game.Chance;
import parlour.game.Decision;
import parlour.mastermind.rules.MastermindRules;
import parlour.mastermind.rules.Round;
import parlour.mastermind.rules.Setup;
import parlour.mastermind.rules.Shape;
import parlour.table.Table;

/** The {@code /mastermind} command, and the buttons on its boards. */
public final class MastermindChat implements Feature {
    private final Desk<Round> desk;
    private final Secrets secrets;
    private final Clock clock;
    private final Chance chance;

    public MastermindChat(Chat chat, Clock clock, Chance chance) {
        this.desk = chat.deskFor(new MastermindRules(), RoundBoard::draw);
        this.secrets = new Secrets(desk, chat);
        this.clock = clock;
        this.chance = chance;
    }

    @Override
    public void addTo(Routes routes) {
        routes.command(definition());
        desk.addTo(routes);
        secrets.addTo(routes);
        routes.slash("mastermind start", (event, responder) -> setup(event).then(setup -> start(setup, responder)));
        routes.slash(
                "mastermind quick",
                (event, responder) -> setup(event)
                        .then(setup -> desk.start(
                                responder, List.of(responder.member()), MastermindRules.quick(setup, chance))));
        routes.slash(
                "mastermind guess",
                (event, responder) -> desk.running(responder)
                        .then(game -> guess(
                                game, event.getOption(CodeForm.FIELD, "", OptionMapping::getAsString), responder)));
        routes.button(
                KIND,
                RoundBoard.GUESS,
                (id, responder) -> desk.openForm(
                        id,
                        responder,
                        Round::mayGuess,
                        (round, frame) -> CodeForm.of(RoundBoard.GUESS, round.sheet(), frame)));
        routes.form(
                KIND,
                RoundBoard.GUESS,
                (form, responder) ->
                        desk.find(form.id()).then(game -> guess(game, form.text(CodeForm.FIELD), responder)));
        routes.button(
                KIND,
                RoundBoard.NEXT_ROUND,
                (id, responder) ->
                        desk.find(id).then(last -> start(last.state().sheet().setup(), responder)));
    }

    private static SlashCommandData definition() {
        Definitions define = new Definitions(KIND);
        OptionData[] setup = {
            define.number("pegs", Shape.FEWEST_PEGS, Shape.MOST_PEGS),
            define.number("colours", Shape.FEWEST_COLOURS, Shape.MOST_COLOURS),
            define.number("guesses", 1, Setup.MOST_GUESSES),
            define.option(BOOLEAN, "repeats")
        };
        return define.inServers()
                .addSubcommands(
                        define.subcommand("start", setup),
                        define.subcommand("quick", setup),
                        define.subcommand(
                                "guess",
                                define.text(CodeForm.FIELD, CodeForm.LONGEST).setRequired(true)),
                        define.subcommand("board"),
                        define.subcommand("end"));
    }

    private static Decision<Setup> setup(SlashCommandInteractionEvent event) {
        Shape classic = Shape.CLASSIC;
        return Shape.of(
                        event.getOption("pegs", classic.pegs(), OptionMapping::getAsInt),
                        event.getOption("colours", classic.colours(), OptionMapping::getAsInt),
                        event.getOption("repeats", classic.repeats(), OptionMapping::getAsBoolean))
                .then(shape ->
                        Setup.of(shape, event.getOption("guesses", Setup.MOST_GUESSES, OptionMapping::getAsInt)));
    }

    private Decision<Table<Round>> start(Setup setup, Responder maker) {
        return desk.start(maker, List.of(maker.member()), MastermindRules.withMaker(setup))
                .ifAccepted(game -> secrets.ask(game, maker));
    }

    private Decision<Table<Round>> guess(Table<Round> game, String typed, Responder responder) {
        return desk.playAloud(game, responder, (round, by) -> round.guess(by, typed, clock.instant()));
    }
}
