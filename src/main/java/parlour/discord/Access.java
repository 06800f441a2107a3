package parlour.discord;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.entities.channel.attribute.IThreadContainer;
import net.dv8tion.jda.api.entities.channel.concrete.ThreadChannel;
import net.dv8tion.jda.api.entities.channel.middleman.AudioChannel;
import net.dv8tion.jda.api.entities.channel.middleman.GuildChannel;
import parlour.game.Decision;
import parlour.table.Place;
import parlour.table.Reach;
import parlour.text.Language;

/** The permissions that the bot needs, and whether it has them. */
public final class Access {
    /** All that an invite asks for. {@code docs/discord-setup.md} says why each is needed. */
    private static final Set<Permission> INVITE = Set.of(
            Permission.VIEW_CHANNEL,
            Permission.MESSAGE_SEND,
            Permission.MESSAGE_SEND_IN_THREADS,
            Permission.MESSAGE_ATTACH_FILES,
            Permission.MESSAGE_HISTORY,
            Permission.VOICE_CONNECT);

    private Access() {}

    static String inviteLink(JDA shard) {
        return "https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d"
                .formatted(shard.getSelfUser().getApplicationId(), Permission.getRaw(INVITE));
    }

    /** An archived thread is not in the cache, nor is a deleted channel. For those, only a failing board tells. */
    static Reach reach(Guild guild, Place place) {
        GuildChannel channel = guild.getGuildChannelById(place.channel());
        return channel == null || missing(channel).isEmpty() ? Reach.OPEN : Reach.BARRED;
    }

    /** The place of an interaction, if games are allowed there and the bot could keep a board without tokens. */
    static Decision<Place> placeForBoard(Responder responder) {
        return joinedGuild(responder).then(guild -> {
            GuildChannel channel = responder.interaction().getGuildChannel();
            return toPlayHere(responder)
                    .then(allowed -> unless(missing(channel), responder))
                    .map(allowed -> new Place(
                            guild.getIdLong(),
                            channel.getIdLong(),
                            channel.getPermissionContainer().getIdLong()));
        });
    }

    /** The server of an interaction, which can also be one that has the bot's commands but not the bot. */
    public static Decision<Guild> joinedGuild(Responder responder) {
        return Decision.require(Optional.ofNullable(responder.interaction().getGuild()), "game.servers-only")
                .then(guild -> guild.isDetached() ? Decision.refuse("game.not-a-member") : Decision.accept(guild));
    }

    /** Whether the admins allow games where the interaction happened. A thread goes by its channel. */
    public static Decision<Boolean> toPlayHere(Responder responder) {
        List<GuildChannel> allowed = joinedGuild(responder)
                .fold(guild -> gameChannels(guild, responder.settings().channels()), none -> List.of());
        return allowed.isEmpty()
                        || allowed.contains(
                                responder.interaction().getGuildChannel().getPermissionContainer())
                ? Decision.accept(true)
                : Decision.refuse("game.not-here", new Markup.Trusted(Markup.channels(allowed)));
    }

    /** Those of the listed channels that still exist, so that deleting the last does not end all play. */
    public static List<GuildChannel> gameChannels(Guild guild, List<Long> listed) {
        return listed.stream()
                .map(guild::getGuildChannelById)
                .filter(Objects::nonNull)
                .toList();
    }

    /** All that the bot could need in a channel and its threads, and lacks. */
    public static List<Permission> missingForAll(GuildChannel channel, boolean hasDailyPost) {
        List<Permission> extras = new ArrayList<>(List.of(Permission.MESSAGE_ATTACH_FILES));
        if (channel instanceof IThreadContainer) {
            extras.add(Permission.MESSAGE_SEND_IN_THREADS);
        }
        if (hasDailyPost) {
            extras.add(Permission.MESSAGE_HISTORY);
        }
        return missing(channel, extras.toArray(Permission[]::new));
    }

    public static String names(List<Permission> permissions, Language language) {
        return permissions.stream()
                .map(permission -> language.say("permission." + permission.name()))
                .collect(joining(", "));
    }

    public static Decision<Long> guildOf(Responder responder) {
        return Decision.require(
                Optional.ofNullable(responder.interaction().getGuild()).map(Guild::getIdLong), "game.servers-only");
    }

    /** Whether the bot can post in the channel unasked, and can look there for a post that it is unsure of. */
    public static Decision<Boolean> toPostDaily(GuildChannel channel, Responder responder) {
        return channel.isDetached()
                ? Decision.refuse("game.not-a-member")
                : unless(missing(channel, Permission.MESSAGE_HISTORY), responder);
    }

    /** Whether the answer to an interaction can carry files. */
    public static boolean mayAttach(Responder responder) {
        Guild guild = responder.interaction().getGuild();
        return guild == null
                || guild.isDetached()
                || lacking(responder.interaction().getGuildChannel(), List.of(Permission.MESSAGE_ATTACH_FILES))
                        .isEmpty();
    }

    public static Decision<Boolean> toAttach(Responder responder) {
        return unless(mayAttach(responder) ? List.of() : List.of(Permission.MESSAGE_ATTACH_FILES), responder);
    }

    /** The permissions that a board in this channel needs and the bot lacks. */
    private static List<Permission> missing(GuildChannel channel, Permission... extras) {
        List<Permission> needed = new ArrayList<>(List.of(Permission.VIEW_CHANNEL));
        needed.add(channel instanceof ThreadChannel ? Permission.MESSAGE_SEND_IN_THREADS : Permission.MESSAGE_SEND);
        if (channel instanceof AudioChannel) {
            needed.add(Permission.VOICE_CONNECT);
        }
        if (channel instanceof ThreadChannel thread && thread.isLocked()) {
            needed.add(Permission.MANAGE_THREADS);
        }
        needed.addAll(List.of(extras));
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
        return missing.isEmpty()
                ? Decision.accept(true)
                : Decision.refuse("game.missing-permissions", names(missing, responder.language()));
    }
}
