package parlour.discord.routing;

import java.util.Set;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.Permission;

/** The links that add the bot to a server, or to one member's account. */
public final class Invites {
    /** All that an invite asks for. {@code docs/hosts/discord-setup.md} says why each is needed. */
    private static final Set<Permission> ASKED = Set.of(
            Permission.VIEW_CHANNEL,
            Permission.MESSAGE_SEND,
            Permission.MESSAGE_SEND_IN_THREADS,
            Permission.MESSAGE_ATTACH_FILES,
            Permission.MESSAGE_HISTORY,
            Permission.VOICE_CONNECT);

    private Invites() {}

    public static String toServer(JDA shard) {
        return "https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d"
                .formatted(shard.getSelfUser().getApplicationId(), Permission.getRaw(ASKED));
    }

    public static String toMember(JDA shard) {
        return "https://discord.com/oauth2/authorize?client_id=%s&scope=applications.commands&integration_type=1"
                .formatted(shard.getSelfUser().getApplicationId());
    }
}
