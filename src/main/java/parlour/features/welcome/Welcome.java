package parlour.features.welcome;

import static java.util.stream.Collectors.joining;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import parlour.discord.DiscordRuntime;
import parlour.discord.message.ComponentId;
import parlour.discord.message.Languages;
import parlour.discord.outbox.Outbox;
import parlour.discord.routing.Access;
import parlour.discord.routing.Feature;
import parlour.discord.routing.Routes;
import parlour.discord.ui.Accent;
import parlour.discord.ui.Card;
import parlour.discord.ui.Frame;
import parlour.settings.ServerSettings;
import parlour.settings.Settings;
import parlour.text.Language;

/**
 * Greets a server once for each time that it adds the bot. It goes by the time of joining that Discord keeps, and not
 * by the event, so an invite while the bot was down counts too, and a reconnect does not.
 */
public final class Welcome implements Feature {
    /** Later than this, a welcome would be out of place. */
    private static final Duration NEW = Duration.ofDays(7);

    private static final Duration BETWEEN_ROUNDS = Duration.ofMinutes(10);

    /** The settings in which a server's welcome is recorded: the joining that it was for, and where it was tried. */
    private static final String DONE_FOR = "welcomed-for";

    private static final String TRIED_FOR = "welcome-tried-for";
    private static final String TRIED_AT = "welcome-tried-at";
    private static final String TRIED_IN = "welcome-tried-in";

    private final Outbox outbox;
    private final Settings settings;
    private final Languages languages;
    private final Clock clock;

    public Welcome(DiscordRuntime runtime, Clock clock) {
        this.outbox = runtime.outbox();
        this.settings = runtime.settings();
        this.languages = runtime.languages();
        this.clock = clock;
    }

    @Override
    public void addTo(Routes routes) {}

    @Override
    public void start() {
        outbox.inRounds(
                BETWEEN_ROUNDS,
                clock,
                () -> outbox.joinedSince(clock.instant().minus(NEW)).forEach(this::greet));
    }

    private void greet(Guild guild) {
        long id = guild.getIdLong();
        long joined = guild.getSelfMember().getTimeJoined().toInstant().toEpochMilli();
        String joining = Long.toString(joined);
        ServerSettings record = settings.of(id);
        if (record.get(DONE_FOR).equals(Optional.of(joining))) {
            return;
        }
        Optional<String> tried = record.get(TRIED_FOR).filter(joining::equals);
        tried.flatMap(it -> record.get(TRIED_IN))
                .map(Long::valueOf)
                .or(() -> Access.channelForWelcome(guild))
                .ifPresent(channel -> {
                    String play = new ComponentId(Frame.MENU.feature(), Frame.MENU.action(), 0, joined).text();
                    Outbox.Notice notice = new Outbox.Notice(
                            channel,
                            draw(play, languages.ofServer(id)),
                            "w" + Long.toString(id ^ joined, Character.MAX_RADIX),
                            play);
                    AtomicBoolean refused = new AtomicBoolean();
                    Outbox.Delivery delivery = outbox.postOnce(
                            notice,
                            tried.flatMap(it -> record.get(TRIED_AT)).map(Instant::parse),
                            () -> settings.set(
                                    id,
                                    Map.of(
                                            TRIED_FOR,
                                            joining,
                                            TRIED_IN,
                                            channel.toString(),
                                            TRIED_AT,
                                            clock.instant().toString())),
                            answer -> refused.set(true));
                    if (delivery != Outbox.Delivery.FAILED || refused.get()) {
                        settings.set(id, Map.of(DONE_FOR, joining));
                    }
                });
    }

    private static MessageCreateData draw(String play, Language language) {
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
