package parlour.features.welcome;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import parlour.discord.DiscordRuntime;
import parlour.discord.message.ComponentId;
import parlour.discord.outbox.Draft;
import parlour.discord.outbox.OutboxRow;
import parlour.discord.outbox.PostKind;
import parlour.discord.routing.BotPermissions;
import parlour.discord.routing.Feature;
import parlour.discord.routing.Routes;
import parlour.discord.ui.Accent;
import parlour.discord.ui.Card;
import parlour.discord.ui.Frame;
import parlour.text.Language;

/**
 * Greets a server once for each time that it adds the bot. It goes by the time of joining that Discord keeps, and not
 * by the event, so an invite while the bot was down counts too, and a reconnect does not.
 */
public final class Welcome implements Feature, PostKind {
    /** How long after joining a server the bot may still greet it. */
    private static final Duration NEW = Duration.ofDays(7);

    private static final Duration BETWEEN_ROUNDS = Duration.ofMinutes(10);

    /** The server setting that records the join time for which a welcome was last queued. */
    private static final String DONE_FOR = "welcomed-for";

    private final DiscordRuntime runtime;
    private final Clock clock;

    public Welcome(DiscordRuntime runtime, Clock clock) {
        this.runtime = runtime;
        this.clock = clock;
        runtime.outbox().register(this);
    }

    @Override
    public void addTo(Routes routes) {}

    @Override
    public void start() {
        runtime.jobs()
                .every(
                        BETWEEN_ROUNDS,
                        () -> runtime.servers()
                                .forEachJoinedSince(clock.instant().minus(NEW), this::greet));
    }

    @Override
    public String name() {
        return "welcome";
    }

    @Override
    public boolean isBetterLostThanDoubled() {
        return true;
    }

    private void greet(Guild guild) {
        long id = guild.getIdLong();
        String joined =
                Long.toString(guild.getSelfMember().getTimeJoined().toInstant().toEpochMilli());
        if (!runtime.settings().of(id).get(DONE_FOR).equals(Optional.of(joined))) {
            BotPermissions.channelForWelcome(guild)
                    .map(channel -> new OutboxRow(id, channel, name(), joined))
                    .ifPresent(row -> runtime.settings()
                            .set(id, DONE_FOR, joined, sql -> runtime.outbox().add(sql, row)));
        }
    }

    /** The row's subject is the time of joining, in milliseconds since 1970. */
    @Override
    public Optional<Draft> draw(OutboxRow row) {
        long joined = Long.parseLong(row.subject());
        if (Instant.ofEpochMilli(joined).plus(NEW).isBefore(clock.instant())) {
            return Optional.empty();
        }
        String play = new ComponentId(Frame.MENU.feature(), Frame.MENU.action(), 0, joined).text();
        String nonce = "w" + Long.toString(row.guild() ^ joined, Character.MAX_RADIX);
        return Optional.of(Draft.of(card(play, runtime.languages().ofServer(row.guild())), nonce, play));
    }

    private static MessageCreateData card(String play, Language language) {
        return new Card()
                .section(language.say("welcome.text"))
                .buttons(
                        Button.primary(play, language.say("play.button.play")),
                        Button.secondary(
                                new ComponentId("settings", "set-up", 0, 0).text(),
                                language.say("settings.button.set-up")))
                .text(language.say("welcome.admins"))
                .message(Accent.RUNNING);
    }
}
