package parlour.discord.routing;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.Role;
import net.dv8tion.jda.api.entities.channel.middleman.GuildChannel;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.utils.data.DataObject;

/** Discord's rules on permissions that hold for members and the bot alike, and what an interaction grants each. */
final class Permissions {
    private Permissions() {}

    /** The bot's permissions where the interaction happened, in a server. */
    static Set<Permission> ofBot(Responder responder) {
        return granted(payload(responder), "app_permissions");
    }

    /** The member's permissions where the interaction happened. Nobody has any in a DM. */
    static Set<Permission> ofMember(Responder responder) {
        return member(responder).map(member -> granted(member, "permissions")).orElse(Set.of());
    }

    /** The member's part of the interaction, as Discord sent it. Empty in a DM. */
    static Optional<DataObject> member(Responder responder) {
        return payload(responder).optObject("member");
    }

    static Permission toSend(GuildChannel channel) {
        return channel.getType().isThread() ? Permission.MESSAGE_SEND_IN_THREADS : Permission.MESSAGE_SEND;
    }

    /** Whether anyone may ping the role, without Mention Everyone. */
    static boolean isOpenToPings(Role role) {
        return role.isMentionable() && !role.isPublicRole();
    }

    private static DataObject payload(Responder responder) {
        return requireNonNull(((GenericEvent) responder.interaction()).getRawData())
                .getObject("d");
    }

    private static Set<Permission> granted(DataObject holder, String field) {
        Set<Permission> granted = Permission.getPermissions(holder.getUnsignedLong(field));
        return granted.contains(Permission.ADMINISTRATOR) ? EnumSet.allOf(Permission.class) : granted;
    }
}
