package parlour.features.welcome;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import parlour.discord.message.ComponentId;
import parlour.discord.routing.Definitions;
import parlour.discord.routing.Feature;
import parlour.discord.routing.Handler;
import parlour.discord.routing.Responder;
import parlour.discord.routing.Routes;
import parlour.discord.ui.Accent;
import parlour.discord.ui.Card;
import parlour.discord.ui.Frame;
import parlour.play.DailyPuzzle;
import parlour.play.GameFeature;
import parlour.rules.Decision;
import parlour.text.Language;

/** {@code /play} and {@code /practice}: private menus in which one tap starts a game. */
public record PlayMenu(List<GameFeature> games, List<DailyPuzzle> dailies) implements Feature {
    private static final String PLAY = "play";
    private static final String PRACTICE = "practice";

    @Override
    public void addTo(Routes routes) {
        routes.command(new Definitions(PLAY).anywhere());
        routes.slash(PLAY, (event, responder) -> show(responder));
        routes.button(PLAY, Frame.MENU.action(), Handler.once((id, responder) -> show(responder)));
        games.stream()
                .flatMap(game -> game.menuEntries().stream())
                .forEach(entry -> routes.hintButton(
                        PLAY,
                        entry.getKey(),
                        Handler.once((id, responder) -> entry.getValue().apply(responder))));

        Definitions define = new Definitions(PRACTICE);
        Map<String, Function<Responder, Decision<?>>> practices = practices();
        routes.command(define.anywhere()
                .addOptions(define.choice(
                        "game", List.copyOf(practices.keySet()), (kind, language) -> language.say(kind + ".label"))));
        routes.hintSlash(
                PRACTICE,
                (event, responder) -> practices
                        .getOrDefault(event.getOption("game", "", OptionMapping::getAsString), this::showPractice)
                        .apply(responder));
        routes.button(PLAY, PRACTICE, (id, responder) -> showPractice(responder));
        practices.forEach((kind, start) ->
                routes.hintButton(PRACTICE, kind, Handler.once((id, responder) -> start.apply(responder))));
    }

    private Map<String, Function<Responder, Decision<?>>> practices() {
        Map<String, Function<Responder, Decision<?>>> byKind = new LinkedHashMap<>();
        games.forEach(game -> game.practice().ifPresent(start -> byKind.put(game.kind(), start)));
        return byKind;
    }

    /** In a DM there is only practice. The dailies and the night answer their own buttons. */
    private Decision<?> show(Responder responder) {
        if (!responder.interaction().isFromGuild()) {
            return showPractice(responder);
        }
        Language language = responder.language();
        Card card = new Card().section(language.say("play.title"), language.say("play.together"));
        List<Button> together = games.stream()
                .flatMap(game -> game.menuEntries().stream())
                .map(entry -> Button.primary(id(PLAY, entry.getKey()), language.say(entry.getKey() + ".label")))
                .toList();
        card.wideButtons(together)
                .section(language.say("play.alone"))
                .buttons(dailies.stream()
                        .map(daily -> Button.secondary(id("daily", daily.name()), label(daily, language)))
                        .toList())
                .buttons(Button.secondary(id(PLAY, PRACTICE), language.say("practice.label")))
                .section(language.say("play.evening"))
                .buttons(Button.secondary(id("night", "start"), language.say("night.label")));
        return Decision.accept(card.message(Accent.RUNNING)).ifAccepted(responder::privately);
    }

    private static String label(DailyPuzzle daily, Language language) {
        String key = "daily.label." + daily.name();
        return language.say(language.has(key) ? key : "daily.button." + daily.name());
    }

    private Decision<?> showPractice(Responder responder) {
        Language language = responder.language();
        Card card = new Card()
                .section(language.say("practice.title"))
                .buttons(practices().keySet().stream()
                        .map(kind -> Button.primary(id(PRACTICE, kind), language.say(kind + ".label")))
                        .toList());
        return Decision.accept(card.message(Accent.RUNNING)).ifAccepted(responder::inPlace);
    }

    private static String id(String feature, String action) {
        return new ComponentId(feature, action, 0, 0).text();
    }
}
