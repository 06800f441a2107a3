package parlour.games.supersix.chat;

import static java.util.stream.Collectors.joining;

import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.build.SubcommandData;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import parlour.discord.actions.GameActions;
import parlour.discord.routing.Definitions;
import parlour.discord.routing.Handler;
import parlour.discord.routing.Responder;
import parlour.discord.ui.Accent;
import parlour.discord.ui.Card;
import parlour.engine.StoredGame;
import parlour.games.supersix.odds.Odds;
import parlour.games.supersix.rules.Match;
import parlour.games.supersix.rules.Position;
import parlour.games.supersix.rules.Situation;
import parlour.games.supersix.rules.Variant;
import parlour.rules.Decision;
import parlour.text.Language;

/** {@code /supersix odds}. It gives one chance a player, and so never compares choices that are still open. */
record OddsCommand(GameActions<Match> actions) implements Handler<SlashCommandInteractionEvent> {
    private static final int GAMES = 40_000;

    static SubcommandData definition(Definitions define) {
        return define.subcommand(
                "odds",
                define.number("player-count", Position.FEWEST_PLAYERS, Position.MOST_PLAYERS),
                define.number("sticks", Position.FEWEST_STICKS, Position.MOST_STICKS),
                define.choice("rules", Variant.values()));
    }

    @Override
    public Decision<?> handle(SlashCommandInteractionEvent event, Responder responder) {
        Language language = responder.language();
        Decision<MessageCreateData> answer = event.getOptions().isEmpty()
                ? actions.running(responder)
                        .fold(game -> running(game, responder), none -> Decision.refuse("supersix.odds.for-what"))
                : imagined(event, HouseRules.of(responder.settings()).variant(), language);
        return answer.ifAccepted(responder::privately);
    }

    private Decision<MessageCreateData> running(StoredGame<Match> game, Responder responder) {
        Cast cast = new Cast(game.state().lobby(), responder.frame(game));
        return actions.ask(game, responder, (match, by) -> match.asPlay())
                .map(play -> draw(
                        play.situation(),
                        responder.language().say("supersix.odds.now"),
                        cast::name,
                        responder.language()));
    }

    private static Decision<MessageCreateData> imagined(
            SlashCommandInteractionEvent event, Variant usual, Language language) {
        Variant variant = Definitions.chosen(event, "rules", usual);
        return Position.checkPlayers(event.getOption("players", Position.FEWEST_PLAYERS, OptionMapping::getAsInt))
                .then(players -> Position.checkSticks(
                                event.getOption("sticks", Position.USUAL_STICKS, OptionMapping::getAsInt))
                        .map(sticks -> draw(
                                Situation.deal(variant, players, sticks, 0),
                                language.say(
                                        "supersix.odds.deal",
                                        players,
                                        sticks,
                                        Definitions.nameOf("rules", variant, language)),
                                player -> language.say("supersix.odds.seat", player + 1),
                                language)));
    }

    private static MessageCreateData draw(
            Situation situation, String subject, IntFunction<String> name, Language language) {
        Odds odds = Odds.of(situation, GAMES);
        return new Card()
                .section(language.say("supersix.odds.title"), subject)
                .section(IntStream.range(0, odds.chances().size())
                        .filter(player -> situation.position().hand(player) > 0)
                        .mapToObj(player -> name.apply(player) + " · **"
                                + Cast.percent(odds.chances().get(player), odds.margin(), language) + "**"))
                .section(
                        odds.expectedRolls().stream()
                                .mapToObj(rolls -> language.say("supersix.odds.rolls", rolls))
                                .collect(joining()),
                        "-# " + language.say(odds.isExact() ? "supersix.odds.exact" : "supersix.odds.simulated", GAMES),
                        situation.variant() == Variant.LUCK ? "" : language.say("supersix.odds.assumes"))
                .message(Accent.RUNNING);
    }
}
