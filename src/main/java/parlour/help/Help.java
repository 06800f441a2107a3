package parlour.help;

import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import parlour.discord.Accent;
import parlour.discord.Card;
import parlour.discord.Definitions;
import parlour.discord.Feature;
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
                (event, responder) ->
                        Decision.accept(lessons(routes, responder.language())).ifAccepted(responder::privately));
    }

    private static MessageCreateData lessons(Routes routes, Language language) {
        Card card = new Card();
        routes.commands().stream()
                .map(command -> command.getName() + ".help")
                .filter(language::has)
                .forEach(key -> card.section(language.say(key)));
        return card.message(Accent.RUNNING);
    }
}
