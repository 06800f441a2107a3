package parlour.ladder.chat;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.interactions.commands.CommandInteractionPayload;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import parlour.discord.Access;
import parlour.discord.Definitions;
import parlour.discord.Feature;
import parlour.discord.Languages;
import parlour.discord.Markup;
import parlour.discord.Responder;
import parlour.discord.Routes;
import parlour.game.Decision;
import parlour.game.Refusal;
import parlour.ladder.rules.Puzzle;
import parlour.ladder.words.Challenge;
import parlour.ladder.words.Lexicon;
import parlour.ladder.words.Spelling;
import parlour.ladder.words.Tongue;
import parlour.settings.WordVerdicts;
import parlour.table.Table;
import parlour.text.Language;

/** The built-in dictionaries as each server has them, and {@code /settings words}, which changes them. */
final class Dictionaries implements Feature {
    private final WordVerdicts verdicts;
    private final Languages languages;

    /** A server's verdicts need word graphs of their own, of up to a few megabytes. */
    private final Cache<List<Object>, Lexicon> adapted = Caffeine.newBuilder()
            .maximumSize(8)
            .expireAfterAccess(Duration.ofMinutes(30))
            .executor(Runnable::run)
            .build();

    private enum Action {
        ALLOW,
        BLOCK,
        RESET
    }

    Dictionaries(WordVerdicts verdicts, Languages languages) {
        this.languages = languages;
        this.verdicts = verdicts;
    }

    @Override
    public void addTo(Routes routes) {
        Definitions define = new Definitions("settings");
        OptionData action = define.choice("action", Action.values()).setRequired(true);
        OptionData word = define.text("word", Lexicon.LONGEST_WORD).setRequired(true);
        routes.setting(new Routes.Setting(define.subcommand("words", action, word), this::change, this::summary));
        routes.data().ofServers("server_word");
    }

    private Decision<String> change(CommandInteractionPayload event, Responder admin) {
        Action action = Definitions.chosen(event, "action", Action.RESET);
        Optional<Boolean> allowed = Optional.of(action == Action.ALLOW).filter(it -> action != Action.RESET);
        String confirmation = allowed.map(yes -> yes ? "settings.words.allowed" : "settings.words.blocked")
                .orElse("settings.words.reset");
        return Lexicon.of(List.of(), Spelling.ANY_CASE)
                .read(Questions.text(event, "word"))
                .then(word -> verdicts.set(Access.guildOf(admin).orThrow(), word, allowed))
                .ifAccepted(word -> admin.tell(confirmation, Markup.escape(word)));
    }

    private String summary(Responder admin) {
        Collection<Boolean> words = verdicts.of(Access.guildOf(admin).orThrow()).values();
        return admin.language()
                .say("settings.show.words", Collections.frequency(words, true), Collections.frequency(words, false));
    }

    /** The refusal, with the dictionary's name if it is about what that lacks. */
    static Refusal naming(Tongue tongue, Refusal refusal, Language language) {
        return Set.of("ladder.unknown-target", "ladder.no-route", "ladder.check.unknown")
                        .contains(refusal.key())
                ? Refusal.of(
                        "ladder.in-dictionary",
                        new Markup.Trusted(Markup.refusal(refusal, language)),
                        Definitions.nameOf("language", tongue, language))
                : refusal;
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
