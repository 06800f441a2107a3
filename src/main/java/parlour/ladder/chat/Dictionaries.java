package parlour.ladder.chat;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.interactions.commands.CommandInteractionPayload;
import parlour.discord.Definitions;
import parlour.discord.Languages;
import parlour.ladder.rules.Puzzle;
import parlour.ladder.words.Challenge;
import parlour.ladder.words.Lexicon;
import parlour.ladder.words.Tongue;
import parlour.settings.WordVerdicts;
import parlour.table.Table;

/** The built-in dictionaries as each server has them. */
final class Dictionaries {
    private final WordVerdicts verdicts;
    private final Languages languages;

    /** A server's verdicts need word graphs of their own, of up to a few megabytes. */
    private final Cache<List<Object>, Lexicon> adapted = Caffeine.newBuilder()
            .maximumSize(8)
            .expireAfterAccess(Duration.ofMinutes(30))
            .executor(Runnable::run)
            .build();

    Dictionaries(WordVerdicts verdicts, Languages languages) {
        this.languages = languages;
        this.verdicts = verdicts;
    }

    Lexicon of(long guild, Tongue tongue) {
        return adapt(tongue, verdicts.of(guild));
    }

    private Lexicon adapt(Tongue tongue, Map<String, Boolean> own) {
        return own.isEmpty()
                ? tongue.words()
                : adapted.get(List.of(tongue, own), key -> tongue.words().with(own));
    }

    Lexicon of(CommandInteractionPayload command) {
        Guild guild = command.getGuild();
        return of(guild == null ? 0 : guild.getIdLong(), tongue(command));
    }

    /** A word that is blocked while a puzzle is open must not make it impossible, so its par route stays accepted. */
    Lexicon of(Table<Puzzle> puzzle) {
        Challenge challenge = puzzle.state().posed().challenge();
        Map<String, Boolean> own = new HashMap<>(verdicts.of(puzzle.place().guild()));
        challenge.par().words().forEach(word -> own.remove(word, false));
        return adapt(challenge.tongue(), own);
    }

    /** The server's own, unless the command's option names another. */
    Tongue tongue(CommandInteractionPayload command) {
        Guild guild = command.getGuild();
        return Definitions.chosen(
                command, "language", guild == null ? Tongue.ENGLISH : Tongue.of(languages.ofServer(guild.getIdLong())));
    }
}
