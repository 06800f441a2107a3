package parlour.load;

import ch.qos.logback.classic.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.utils.ComponentDeserializer;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import net.dv8tion.jda.api.requests.GatewayIntent;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.sharding.DefaultShardManagerBuilder;
import net.dv8tion.jda.api.utils.ConcurrentSessionController;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.api.utils.messages.MessageCreateBuilder;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import net.dv8tion.jda.api.utils.messages.MessageEditBuilder;
import net.dv8tion.jda.api.utils.messages.MessageEditData;
import okhttp3.ConnectionPool;
import okhttp3.OkHttpClient;
import org.slf4j.LoggerFactory;

/**
 * The limit that Parlour is measured against: JDA, with the same intents and as many connections, answering every
 * command and press with one fixed board. It stores nothing.
 */
public final class BareBot extends ListenerAdapter {
    private final MessageCreateData reply;
    private final MessageEditData update;

    private BareBot(Container board) {
        reply = new MessageCreateBuilder()
                .useComponentsV2()
                .setComponents(board)
                .setAllowedMentions(List.of())
                .build();
        update = new MessageEditBuilder()
                .useComponentsV2()
                .setComponents(board)
                .setAllowedMentions(List.of())
                .build();
    }

    /** Takes the stand-in's API, its gateway, the number of shards, and a file with the board. */
    public static void main(String[] arguments) throws IOException {
        ((ch.qos.logback.classic.Logger) LoggerFactory.getLogger("ROOT")).setLevel(Level.WARN);
        Container board = new ComponentDeserializer(List.of())
                .deserializeAs(Container.class, DataObject.fromJson(Files.readAllBytes(Path.of(arguments[3]))));
        DefaultShardManagerBuilder.createLight(
                        System.getenv("DISCORD_TOKEN"), GatewayIntent.DIRECT_MESSAGES, GatewayIntent.GUILD_VOICE_STATES)
                .setRestConfig(new RestConfig().setBaseUrl(arguments[0]))
                .setSessionController(new ConcurrentSessionController() {
                    @Override
                    public String getGateway() {
                        return arguments[1];
                    }
                })
                .setShardsTotal(Integer.parseInt(arguments[2]))
                .setHttpClientBuilder(
                        new OkHttpClient.Builder().connectionPool(new ConnectionPool(128, 30, TimeUnit.SECONDS)))
                .addEventListeners(new BareBot(board))
                .build();
    }

    @Override
    public void onSlashCommandInteraction(SlashCommandInteractionEvent event) {
        event.reply(reply).queue();
    }

    @Override
    public void onButtonInteraction(ButtonInteractionEvent event) {
        event.editMessage(update).queue();
    }
}
