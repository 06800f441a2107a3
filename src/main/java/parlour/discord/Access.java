package parlour.discord;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.entities.channel.concrete.ThreadChannel;
import net.dv8tion.jda.api.entities.channel.middleman.AudioChannel;
import net.dv8tion.jda.api.entities.channel.middleman.GuildChannel;
import parlour.game.Decision;
import parlour.table.Place;

/** The permissions that the bot needs, and whether it has them. */
public final class Access {
    /** All that an invite asks for. {@code docs/discord-setup.md} says why each is needed. */
    static final Set<Permission> INVITE = Set.of(
            Permission.VIEW_CHANNEL,
            Permission.MESSAGE_SEND,
            Permission.MESSAGE_SEND_IN_THREADS,
            Permission.MESSAGE_ATTACH_FILES,
            Permission.MESSAGE_HISTORY,
            Permission.VOICE_CONNECT);

    private Access() {}

    /** The place of an interaction, if the bot could keep a board there without the help of tokens. */
    static Decision<Place> placeForBoard(Responder responder) {
        Guild guild = responder.interaction().getGuild();
        if (guild == null) {
            return Decision.refuse("game.servers-only");
        }
        if (guild.isDetached()) {
            return Decision.refuse("game.not-a-member");
        }
        GuildChannel channel = responder.interaction().getGuildChannel();
        return unless(missing(channel), responder)
                .map(allowed -> new Place(
                        guild.getIdLong(),
                        channel.getIdLong(),
                        channel.getPermissionContainer().getIdLong()));
    }

    public static Decision<Long> guildOf(Responder responder) {
        return Decision.require(
                Optional.ofNullable(responder.interaction().getGuild()).map(Guild::getIdLong), "game.servers-only");
    }

    /** Whether the bot can post in the channel unasked, and can look there for a post that it is unsure of. */
    public static Decision<Boolean> toPostDaily(GuildChannel channel, Responder responder) {
        if (channel.isDetached()) {
            return Decision.refuse("game.not-a-member");
        }
        return unless(
                Stream.concat(missing(channel).stream(), lacking(channel, List.of(Permission.MESSAGE_HISTORY)).stream())
                        .toList(),
                responder);
    }

    /** Whether the answer to an interaction can carry files. */
    public static Decision<Boolean> toAttach(Responder responder) {
        Guild guild = responder.interaction().getGuild();
        boolean allowed = guild == null
                || guild.isDetached()
                || lacking(responder.interaction().getGuildChannel(), List.of(Permission.MESSAGE_ATTACH_FILES))
                        .isEmpty();
        return unless(allowed ? List.of() : List.of(Permission.MESSAGE_ATTACH_FILES), responder);
    }

    /** The permissions that a board in this channel needs and the bot lacks. */
    static List<Permission> missing(GuildChannel channel) {
        List<Permission> needed = new ArrayList<>(List.of(Permission.VIEW_CHANNEL));
        needed.add(channel instanceof ThreadChannel ? Permission.MESSAGE_SEND_IN_THREADS : Permission.MESSAGE_SEND);
        if (channel instanceof AudioChannel) {
            needed.add(Permission.VOICE_CONNECT);
        }
        if (channel instanceof ThreadChannel thread && thread.isLocked()) {
            needed.add(Permission.MANAGE_THREADS);
        }
        return lacking(channel, needed);
    }

    /** Effective permissions are none at all without View Channel, and would name more than is missing. */
    private static List<Permission> lacking(GuildChannel channel, List<Permission> needed) {
        Member self = channel.getGuild().getSelfMember();
        Set<Permission> granted = self.getPermissionsExplicit(channel.getPermissionContainer());
        return self.hasPermission(Permission.ADMINISTRATOR)
                ? List.of()
                : needed.stream().filter(Predicate.not(granted::contains)).toList();
    }

    private static Decision<Boolean> unless(List<Permission> missing, Responder responder) {
        String names = missing.stream()
                .map(permission -> responder.language().say("permission." + permission.name()))
                .collect(joining(", "));
        return missing.isEmpty() ? Decision.accept(true) : Decision.refuse("game.missing-permissions", names);
    }
}
