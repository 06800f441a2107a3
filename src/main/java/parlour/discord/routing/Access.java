package parlour.discord.routing;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.entities.Role;
import net.dv8tion.jda.api.entities.channel.middleman.GuildChannel;
import net.dv8tion.jda.api.utils.data.DataArray;
import parlour.discord.message.Markup;
import parlour.discord.message.Visit;
import parlour.engine.Place;
import parlour.rules.Decision;

/** What a member may do where an interaction happened. Their permissions are read from the interaction itself. */
public final class Access {
    /** The refusal where Discord would show an answer only to the member who asked. */
    public static final String FORCED_PRIVATE = "game.forced-private";

    private static final int CHANNELS_SUGGESTED = 3;

    private Access() {}

    /**
     * The place of an interaction, if its member may start a game there and the bot could keep its board.
     */
    public static Decision<Place> placeForBoard(Responder responder) {
        Optional<Long> visited = Visit.of(responder.interaction());
        if (visited.isPresent()) {
            long channel = responder.interaction().getChannelIdLong();
            return toWriteHere(responder, "game.read-only").map(allowed -> new Place(visited.get(), channel, channel));
        }
        return joinedGuild(responder).then(guild -> {
            GuildChannel channel = responder.interaction().getGuildChannel();
            return toPlayHere(responder)
                    .then(allowed -> toWriteHere(responder, "game.read-only"))
                    .then(allowed -> BotPermissions.toUse(channel, responder))
                    .map(allowed -> new Place(
                            guild.getIdLong(),
                            channel.getIdLong(),
                            channel.getPermissionContainer().getIdLong()));
        });
    }

    /**
     * The server of an interaction. It refuses in a DM, and in a server that has the bot's commands but not the bot.
     */
    public static Decision<Guild> joinedGuild(Responder responder) {
        return Decision.require(Optional.ofNullable(responder.interaction().getGuild()), "game.servers-only")
                .then(guild -> guild.isDetached()
                        ? Decision.refuse("game.not-a-member", new Markup.Trusted(Invites.toServer(guild.getJDA())))
                        : Decision.accept(guild));
    }

    /** The server of an interaction, if its member has Manage Server there. */
    public static Decision<Guild> asAdmin(Responder responder) {
        return joinedGuild(responder)
                .then(guild -> memberHas(responder, Permission.MANAGE_SERVER)
                        ? Decision.accept(guild)
                        : Decision.refuse("settings.admins-only"));
    }

    /** Whether the member has this permission where the interaction happened. Nobody has any in a DM. */
    public static boolean memberHas(Responder responder, Permission permission) {
        return Permissions.ofMember(responder).contains(permission);
    }

    /** The ids of the member's roles, as the interaction carries them. No privileged intent is needed for that. */
    public static Set<Long> rolesOf(Responder responder) {
        return Permissions.member(responder).stream()
                .flatMap(member -> member.getArray("roles").stream(DataArray::getUnsignedLong))
                .collect(Collectors.toSet());
    }

    /**
     * Whether the bot may post for the member where the interaction happened. Discord would let an answer through even
     * in a read-only channel.
     *
     * @param key the refusal's sentence, which is given some channels where they may write
     */
    public static Decision<Boolean> toWriteHere(Responder responder, String key) {
        if (mayWrite(responder)) {
            return Decision.accept(true);
        }
        if (isVisit(responder)) {
            return Decision.refuse(FORCED_PRIVATE);
        }
        List<GuildChannel> elsewhere =
                joinedGuild(responder).fold(guild -> writable(guild, responder), none -> List.of());
        return elsewhere.isEmpty()
                ? Decision.refuse("game.read-only-everywhere")
                : Decision.refuse(key, new Markup.Trusted(Markup.channels(elsewhere)));
    }

    public static boolean mayWrite(Responder responder) {
        return !responder.interaction().isFromGuild()
                || (memberHas(
                                responder,
                                Permissions.toSend(responder.interaction().getGuildChannel()))
                        && (!isVisit(responder) || memberHas(responder, Permission.USE_EXTERNAL_APPLICATIONS)));
    }

    /** Whether the bot has this ability where the interaction happened. */
    public static boolean can(Responder responder, Place.Ability ability) {
        long channel = responder.interaction().getChannelIdLong();
        return new Place(guildOf(responder).ifAny().orElse(Place.NO_SERVER), channel, channel).can(ability);
    }

    private static boolean isVisit(Responder responder) {
        return Visit.of(responder.interaction()).isPresent();
    }

    private static List<GuildChannel> writable(Guild guild, Responder responder) {
        Member member = requireNonNull(responder.interaction().getMember());
        List<GuildChannel> allowed = gameChannels(guild, responder.settings().channels());
        return (allowed.isEmpty() ? List.<GuildChannel>copyOf(guild.getTextChannels()) : allowed)
                .stream()
                        .filter(channel -> !member.isTimedOut()
                                && member.hasPermission(channel, Permission.VIEW_CHANNEL, Permission.MESSAGE_SEND))
                        .limit(CHANNELS_SUGGESTED)
                        .toList();
    }

    /** Whether the admins allow games where the interaction happened. A thread goes by its channel. */
    public static Decision<Boolean> toPlayHere(Responder responder) {
        List<Long> listed = responder.settings().channels();
        Optional<Guild> guild = joinedGuild(responder).ifAny();
        if (listed.isEmpty() || guild.isEmpty()) {
            return Decision.accept(true);
        }
        List<GuildChannel> allowed = gameChannels(guild.get(), listed);
        if (allowed.isEmpty()) {
            return Decision.refuse("game.no-channel-left");
        }
        return allowed.contains(responder.interaction().getGuildChannel().getPermissionContainer())
                ? Decision.accept(true)
                : Decision.refuse("game.not-here", new Markup.Trusted(Markup.channels(allowed)));
    }

    /** Those of the listed channels that still exist. */
    public static List<GuildChannel> gameChannels(Guild guild, List<Long> listed) {
        return listed.stream()
                .map(guild::getGuildChannelById)
                .filter(Objects::nonNull)
                .toList();
    }

    /** The interaction's server, or what stands for one in a place that the bot only visits. */
    public static Decision<Long> guildOf(Responder responder) {
        return Decision.require(Visit.serverOf(responder.interaction()), "game.servers-only");
    }

    /** Whether the bot can post in the channel unasked, and can look there for a post that it is unsure of. */
    public static Decision<Boolean> toPostDaily(GuildChannel channel, Responder responder) {
        return joinedGuild(responder)
                .then(guild -> BotPermissions.toUse(channel, responder, Permission.MESSAGE_HISTORY));
    }

    /** Whether the member could ping the role themselves. The bot lends nobody its own right to. */
    public static boolean memberMayPing(Responder responder, Role role) {
        return Permissions.isOpenToPings(role) || memberHas(responder, Permission.MESSAGE_MENTION_EVERYONE);
    }

    /** Posts, edits and deletes a message where the interaction happened, and tells the member how each step went. */
    public static Decision<?> testChannel(Responder responder) {
        return joinedGuild(responder)
                .then(guild -> toWriteHere(responder, "game.read-only"))
                .ifAccepted(allowed -> new ChannelTrial(responder).run());
    }
}
