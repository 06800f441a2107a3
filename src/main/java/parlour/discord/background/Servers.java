package parlour.discord.background;

import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.channel.middleman.GuildChannel;
import parlour.discord.gateway.Membership;
import parlour.discord.gateway.ShardTracker;
import parlour.discord.routing.BotPermissions;
import parlour.engine.Place;

/** What the gateway has told of the servers. No method makes a request. */
public final class Servers {
    private final ShardTracker shards;

    public Servers(ShardTracker shards) {
        this.shards = shards;
    }

    /** Whether the bot is a member of the server, even while that server has an outage. */
    public boolean hasTheBot(long guild) {
        return shards.membership(guild) == Membership.MEMBER;
    }

    /**
     * Whether the bot is known not to be in the server. False while the server's shard is not connected, since nothing
     * is known then.
     */
    public boolean hasRemovedTheBot(long guild) {
        return shards.membership(guild) == Membership.REMOVED;
    }

    public boolean isUp(long guild) {
        return shards.guild(guild).isPresent();
    }

    /** Runs {@code visit} for each server that is up, and that added the bot after {@code time}. */
    public void forEachJoinedSince(Instant time, Consumer<Guild> visit) {
        shards.guilds().forEach(guild -> {
            try {
                if (guild.getSelfMember().getTimeJoined().toInstant().isAfter(time)) {
                    visit.accept(guild);
                }
            } catch (IllegalStateException failure) {
                // JDA throws this for a server that has removed the bot just now.
                if (guild.isMember(guild.getJDA().getSelfUser())) {
                    throw failure;
                }
            }
        });
    }

    /**
     * Whether the id is that of a known channel, and not of a thread. In a thread, a role's ping would pull the whole
     * role in, or fail unseen.
     */
    public boolean isChannel(long guild, long channel) {
        return known(guild, channel)
                .filter(found -> !found.getType().isThread())
                .isPresent();
    }

    /** Whether the bot has Read Message History in the channel. Without it, Discord says that the channel is empty. */
    public boolean mayReadHistory(long guild, long channel) {
        return known(guild, channel).filter(BotPermissions::mayReadHistory).isPresent();
    }

    private Optional<GuildChannel> known(long guild, long channel) {
        return shards.guild(guild).map(server -> server.getGuildChannelById(channel));
    }

    public boolean mayAttach(Place place) {
        return place.isDirect()
                || shards.guild(place.guild())
                        .filter(server -> BotPermissions.mayAttach(server, place))
                        .isPresent();
    }

    /** Whether the bot is known to lack a permission that it needs in order to post there once, unasked. */
    public boolean forbidsPosting(long guild, long channel) {
        return known(guild, channel)
                .filter(found -> !BotPermissions.missingForPost(found).isEmpty())
                .isPresent();
    }
}
