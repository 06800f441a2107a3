package parlour.features.help;

import java.util.List;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.interactions.IntegrationType;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import parlour.discord.message.ComponentId;
import parlour.discord.routing.Access;
import parlour.discord.routing.Definitions;
import parlour.discord.routing.Feature;
import parlour.discord.routing.Invites;
import parlour.discord.routing.Responder;
import parlour.discord.routing.Routes;
import parlour.discord.ui.Accent;
import parlour.discord.ui.Card;
import parlour.discord.ui.Frame;
import parlour.engine.Place;
import parlour.rules.Decision;
import parlour.text.Language;

/** {@code /help}: one screen, with a button for every command that has the sentence {@code <command>.help}. */
public final class Help implements Feature {
    private static final String NAME = "help";
    private static final String OVERVIEW = "help.overview";

    @Override
    public void addTo(Routes routes) {
        routes.command(new Definitions(NAME).anywhere());
        routes.slash(NAME, (event, responder) -> show(OVERVIEW, routes, responder));
        // A button names its topic by a hash, which stays the same when a release adds another.
        routes.button(
                NAME,
                "topic",
                (id, responder) -> show(
                        topics(routes, responder)
                                .filter(topic -> keyOf(topic) == id.detail())
                                .findFirst()
                                .map(topic -> topic + ".help")
                                .orElse(OVERVIEW),
                        routes,
                        responder));
    }

    /**
     * The commands that have a help text. Where the bot cannot post, commands that need it in a server are not offered,
     * so they are left out.
     */
    private static Stream<String> topics(Routes routes, Responder responder) {
        boolean isMember = Access.can(responder, Place.Ability.POST);
        return routes.commands().stream()
                .filter(command -> isMember || command.getIntegrationTypes().contains(IntegrationType.USER_INSTALL))
                .map(SlashCommandData::getName)
                .filter(name -> responder.language().has(name + ".help"));
    }

    private static long keyOf(String topic) {
        return Integer.toUnsignedLong(topic.hashCode());
    }

    private static Decision<?> show(String text, Routes routes, Responder responder) {
        Language language = responder.language();
        List<Button> buttons = Stream.concat(
                        Stream.of(Button.primary(Frame.MENU.text(), language.say("play.button.play"))),
                        topics(routes, responder)
                                .map(topic -> Button.secondary(
                                        new ComponentId(NAME, "topic", 0, keyOf(topic)).text(),
                                        language.has(topic + ".label") ? language.say(topic + ".label") : topic)))
                .toList();
        String invitation = text.equals(OVERVIEW) && !Access.can(responder, Place.Ability.POST)
                ? language.say(
                        "help.add-the-bot",
                        Invites.toServer(responder.interaction().getJDA()))
                : "";
        Card card = new Card().section(language.say(text)).section(invitation).wideButtons(buttons);
        return Decision.accept(card.message(Accent.RUNNING)).ifAccepted(responder::inPlace);
    }
}
