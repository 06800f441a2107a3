package parlour.discord.gateway;

import java.io.IOException;
import java.util.Objects;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.events.guild.GuildJoinEvent;
import net.dv8tion.jda.api.events.guild.GuildLeaveEvent;
import net.dv8tion.jda.api.events.session.GenericSessionEvent;
import net.dv8tion.jda.api.events.session.SessionDisconnectEvent;
import net.dv8tion.jda.api.events.session.SessionState;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import okhttp3.Interceptor;
import okhttp3.Response;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.discord.work.Meter;

/** Logs what happens to the bot's shards and servers, and counts the requests that fail. */
final class ConnectionLog extends ListenerAdapter implements Interceptor {
    private static final Logger LOG = LoggerFactory.getLogger(ConnectionLog.class);

    private final Meter meter;

    ConnectionLog(Meter meter) {
        this.meter = meter;
    }

    @Override
    public Response intercept(Chain chain) throws IOException {
        try {
            Response response = chain.proceed(chain.request());
            if (!response.isSuccessful()) {
                meter.discordFailed(Integer.toString(response.code()));
            }
            return response;
        } catch (IOException failure) {
            meter.discordFailed("network");
            throw failure;
        }
    }

    @Override
    public void onGenericSession(GenericSessionEvent event) {
        JDA shard = event.getJDA();
        int number = shard.getShardInfo().getShardId();
        if (event instanceof SessionDisconnectEvent drop) {
            meter.discordFailed("gateway");
            LOG.info(
                    "Shard {} lost its connection ({}), and will reconnect",
                    number,
                    Objects.toString(drop.getCloseCode(), "no close code"));
        } else if (event.getState() == SessionState.RESUMED) {
            LOG.info("Shard {} resumed, and missed nothing", number);
        } else if (event.getState() == SessionState.READY || event.getState() == SessionState.RECREATED) {
            LOG.info(
                    "Shard {} of {} is ready, with {} servers",
                    number,
                    shard.getShardInfo().getShardTotal(),
                    shard.getGuildCache().size());
        }
    }

    @Override
    public void onGuildJoin(GuildJoinEvent event) {
        LOG.info("Joined server {}", event.getGuild().getId());
    }

    @Override
    public void onGuildLeave(GuildLeaveEvent event) {
        LOG.info("Was removed from server {}", event.getGuild().getId());
    }
}
