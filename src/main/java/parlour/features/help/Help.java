package parlour.features.help;

import java.util.List;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import parlour.discord.message.ComponentId;
import parlour.discord.routing.Definitions;
import parlour.discord.routing.Feature;
import parlour.discord.routing.Responder;
import parlour.discord.routing.Routes;
import parlour.discord.ui.Accent;
import parlour.discord.ui.Card;
import parlour.discord.ui.Frame;
import parlour.rules.Decision;
import parlour.text.Language;

/** {@code /help}: one screen, with a button for every command that has the sentence {@code <command>.help}. */
public final class Help implements Feature {
    private static final String NAME = "help";

    @Override
    public void addTo(Routes routes) {
        routes.command(new Definitions(NAME).anywhere());
        routes.slash(NAME, (event, responder) -> show("help.overview", routes, responder));
        // A button names its topic by a hash, which stays the same when a release adds another.
        routes.button(
                NAME,
                "topic",
                (id, responder) -> show(
                        topics(routes, responder.language())
                                .filter(topic -> keyOf(topic) == id.detail())
                                .findFirst()
                                .map(topic -> topic + ".help")
                                .orElse("help.overview"),
                        routes,
                        responder));
    }

    private static Stream<String> topics(Routes routes, Language language) {
        return routes.commands().stream().map(SlashCommandData::getName).filter(name -> language.has(name + ".help"));
    }

    private static long keyOf(String topic) {
        return Integer.toUnsignedLong(topic.hashCode());
    }

    private static Decision<?> show(String text, Routes routes, Responder responder) {
        Language language = responder.language();
        List<Button> buttons = Stream.concat(
                        Stream.of(Button.primary(Frame.MENU.text(), language.say("play.button.play"))),
                        topics(routes, language)
                                .map(topic -> Button.secondary(
                                        new ComponentId(NAME, "topic", 0, keyOf(topic)).text(),
                                        language.has(topic + ".label") ? language.say(topic + ".label") : topic)))
                .toList();
        Card card = new Card().section(language.say(text)).wideButtons(buttons);
        return Decision.accept(card.message(Accent.RUNNING)).ifAccepted(responder::inPlace);
    }
}
