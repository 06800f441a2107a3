package parlour.help;

import java.util.stream.Stream;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.separator.Separator;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import parlour.discord.Accent;
import parlour.discord.Definitions;
import parlour.discord.Feature;
import parlour.discord.Messages;
import parlour.discord.Routes;
import parlour.game.Decision;
import parlour.text.Language;

/** Teaches each game in a few lines: the sentence {@code <command>.help} of every command that has one. */
public final class Help implements Feature {
    @Override
    public void addTo(Routes routes) {
        routes.command(new Definitions("help").anywhere());
        routes.slash(
                "help",
                (event, responder) -> Decision.accept(lessons(routes, responder.language()))
                        .ifAccepted(card -> responder.privately(Messages.card(card))));
    }

    private static Container lessons(Routes routes, Language language) {
        return Accent.RUNNING.around(routes.commands().stream()
                .map(command -> command.getName() + ".help")
                .filter(language::has)
                .<ContainerChildComponent>flatMap(key ->
                        Stream.of(Separator.createDivider(Separator.Spacing.SMALL), TextDisplay.of(language.say(key))))
                .skip(1)
                .toList());
    }
}
