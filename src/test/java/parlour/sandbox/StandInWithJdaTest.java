package parlour.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.label.Label;
import net.dv8tion.jda.api.components.selections.EntitySelectMenu;
import net.dv8tion.jda.api.components.selections.StringSelectMenu;
import net.dv8tion.jda.api.components.textinput.TextInput;
import net.dv8tion.jda.api.components.textinput.TextInputStyle;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Icon;
import net.dv8tion.jda.api.entities.channel.ChannelType;
import net.dv8tion.jda.api.entities.emoji.Emoji;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.guild.GuildJoinEvent;
import net.dv8tion.jda.api.events.guild.update.GuildUpdateSystemChannelEvent;
import net.dv8tion.jda.api.events.interaction.ModalInteractionEvent;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.hooks.EventListener;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.interactions.commands.build.Commands;
import net.dv8tion.jda.api.modals.Modal;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import parlour.harness.FakeServer;
import parlour.harness.TestClock;
import parlour.sandbox.rest.Exchange;
import parlour.sandbox.rest.Fault;
import parlour.sandbox.world.Room;
import parlour.sandbox.world.Server;

/** What the stand-in sends has to be what JDA can read. */
@Tag("slow")
class StandInWithJdaTest {
    private static final Icon DOT = Icon.from(PlainBot.picture(3, 3), Icon.IconType.PNG);

    private final TestClock clock = new TestClock();
    private final BlockingQueue<GenericEvent> events = new LinkedBlockingQueue<>();
    private FakeServer fake;
    private PlainBot bot;

    @BeforeEach
    void open() throws Exception {
        fake = new FakeServer(clock, 1);
        connect();
        register("ping");
    }

    @AfterEach
    void close() {
        bot.close();
        fake.close();
    }

    @Test
    void emojisOutlastTheBotAndTheirImagesAreServed() throws Exception {
        fake.discord.faults().inject("POST applications/\\d+/emojis", 1, new Fault.Fails(403, 50_013));
        assertThatThrownBy(() -> bot.jda.createApplicationEmoji("dot", DOT).complete())
                .hasMessageContaining("50013");
        long id = bot.jda.createApplicationEmoji("dot", DOT).complete().getIdLong();
        bot.close();
        connect();

        assertThat(bot.jda.retrieveApplicationEmojis().complete())
                .extracting(Emoji::getFormatted)
                .containsExactly("<:dot:" + id + ">");
        assertThat(fake.discord.emojis()).isEqualTo(Map.of("dot", id));
        assertThat(fake.discord
                        .uploads()
                        .at("/emojis/" + id + ".png")
                        .orElseThrow()
                        .bytes())
                .isEqualTo(PlainBot.picture(3, 3));
        assertThatThrownBy(() -> bot.jda.createApplicationEmoji("dot", DOT).complete())
                .hasMessageContaining("APPLICATION_EMOJI_NAME_ALREADY_TAKEN");
        assertThat(fake.brokenRules).hasSize(1);
        fake.brokenRules.clear();
    }

    @Test
    void theBotKnowsWhenItJoinedAndWhichIsTheSystemChannel() throws Exception {
        assertThat(joinedAt(bot.jda.getGuildById(fake.server.id())))
                .isEqualTo(clock.instant().minus(Duration.ofDays(365)));
        fake.world.setSystemChannel(fake.server, fake.lounge);
        assertThat(next(GuildUpdateSystemChannelEvent.class).getNewValue().getName())
                .isEqualTo("lounge");

        Server server = fake.world.invite(
                "New", it -> fake.world.setSystemChannel(it, fake.world.addChannel(it, Room.Kind.TEXT, "hall")));
        Guild joined = next(GuildJoinEvent.class).getGuild();
        assertThat(joinedAt(joined)).isEqualTo(clock.instant());
        assertThat(joined.getSystemChannel().getName()).isEqualTo("hall");

        fake.world.removeBot(server);
        bot.close();
        clock.advance(Duration.ofDays(2));
        fake.world.addBot(server);
        connect();
        assertThat(joinedAt(bot.jda.getGuildById(server.id()))).isEqualTo(clock.instant());
    }

    @Test
    void aModalsFieldsKeepTheirDefaultsUnlessChangedOrCleared() throws Exception {
        Exchange opener = fake.anna.begin("ping");
        StringSelectMenu fruit = StringSelectMenu.create("fruit")
                .addOption("Pear", "pear")
                .addOption("Plum", "plum")
                .setDefaultValues("plum")
                .build();
        EntitySelectMenu where = EntitySelectMenu.create("where", EntitySelectMenu.SelectTarget.CHANNEL)
                .setChannelTypes(ChannelType.TEXT)
                .setDefaultValues(EntitySelectMenu.DefaultValue.channel(fake.lounge.id()))
                .setRequired(false)
                .setMinValues(0)
                .build();
        TextInput note = TextInput.create("note", TextInputStyle.SHORT)
                .setValue("ripe")
                .setMinLength(2)
                .setRequired(false)
                .build();
        next(SlashCommandInteractionEvent.class)
                .replyModal(Modal.create("order", "Order")
                        .addComponents(Label.of("Fruit", fruit), Label.of("Where", where), Label.of("Note", note))
                        .build())
                .complete();

        assertThat(submit(opener, Map.of())).containsExactly("plum", "lounge", "ripe");
        assertThat(submit(opener, Map.of("fruit", "pear", "where", Long.toString(fake.games.id()))))
                .containsExactly("pear", "games", "ripe");
        assertThat(submit(opener, Map.of("where", "", "note", ""))).containsExactly("plum", "");
        for (Map<String, String> wrong : List.of(
                Map.of("fruit", ""),
                Map.of("fruit", "fig"),
                Map.of("fruit", "pear\nplum"),
                Map.of("where", Long.toString(fake.voice.id())),
                Map.of("note", "x"))) {
            assertThatThrownBy(() -> fake.anna.client().submit(opener, wrong))
                    .isInstanceOf(IllegalArgumentException.class);
        }
    }

    @Test
    void privateAnswersWithLinksAreDeletedByToken() throws Exception {
        fake.anna.begin("ping");
        InteractionHook hook = next(SlashCommandInteractionEvent.class)
                .replyComponents(ActionRow.of(
                        Button.link("https://discord.com/channels/1/2", "A"),
                        Button.link("https://discord.com/channels/1/3", "B")))
                .setEphemeral(true)
                .complete();
        long followUp = hook.sendMessage("More").setEphemeral(true).complete().getIdLong();
        assertThat(fake.discord.posts().seenBy(fake.anna.person(), fake.games)).hasSize(2);

        hook.deleteOriginal().complete();
        hook.deleteMessageById(followUp).complete();
        assertThat(fake.discord.posts().seenBy(fake.anna.person(), fake.games)).isEmpty();
    }

    @Test
    void aCommandKeepsItsIdUntilItIsDeleted() {
        long id = register("ping");

        assertThat(register("ping")).isEqualTo(id);
        assertThat(register("pong")).isNotEqualTo(id);
        assertThat(register("ping")).isNotEqualTo(id);
    }

    private void connect() throws InterruptedException {
        bot = new PlainBot(fake.discord, (EventListener) events::add);
    }

    private long register(String name) {
        return bot.jda
                .updateCommands()
                .addCommands(Commands.slash(name, "A"))
                .complete()
                .get(0)
                .getIdLong();
    }

    private List<String> submit(Exchange opener, Map<String, String> values) throws InterruptedException {
        fake.anna.client().submit(opener, values);
        ModalInteractionEvent form = next(ModalInteractionEvent.class);
        List<String> read = new ArrayList<>(form.getValue("fruit").getAsStringList());
        form.getValue("where").getAsMentions().getChannels().forEach(channel -> read.add(channel.getName()));
        read.add(form.getValue("note").getAsString());
        return read;
    }

    private static Instant joinedAt(Guild guild) {
        return guild.getSelfMember().getTimeJoined().toInstant();
    }

    private <T> T next(Class<T> type) throws InterruptedException {
        while (true) {
            GenericEvent event = events.poll(20, TimeUnit.SECONDS);
            assertThat(event).as(type.getSimpleName()).isNotNull();
            if (type.isInstance(event)) {
                return type.cast(event);
            }
        }
    }
}
