package parlour.discord.routing;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.entities.Role;
import net.dv8tion.jda.api.entities.channel.ChannelType;
import net.dv8tion.jda.api.entities.channel.attribute.IThreadContainer;
import net.dv8tion.jda.api.entities.channel.concrete.ThreadChannel;
import net.dv8tion.jda.api.entities.channel.middleman.AudioChannel;
import net.dv8tion.jda.api.entities.channel.middleman.GuildChannel;
import parlour.discord.message.Markup;
import parlour.engine.Place;
import parlour.engine.Reach;
import parlour.rules.Decision;
import parlour.text.Language;

/**
 * The permissions that the bot needs in a channel, and whether it has them. Where an interaction happened, they are
 * read from the interaction. JDA's cache is wrong for a channel that is hidden from the bot, and serves only elsewhere.
 */
public final class BotPermissions {
    /** The permissions that a member keeps while timed out. */
    private static final Set<Permission> READING = Set.of(Permission.VIEW_CHANNEL, Permission.MESSAGE_HISTORY);

    private BotPermissions() {}

    /**
     * Whether the bot has the permissions to keep a board in the place. A channel that is not cached, such as an
     * archived thread or a deleted channel, counts as open until a request for its board fails.
     */
    public static Reach reach(Guild guild, Place place) {
        GuildChannel channel = guild.getGuildChannelById(place.channel());
        return channel == null || missing(channel, cached(channel)).isEmpty() ? Reach.OPEN : Reach.BARRED;
    }

    /** All that the bot could need in a channel and its threads, and lacks. */
    public static List<Permission> missingForAll(GuildChannel channel, boolean hasDailyPost, Responder responder) {
        return missing(channel, botsIn(channel, responder), extras(channel, hasDailyPost));
    }

    /**
     * What the bot lacks in order to post in the channel unasked, and to look there for a post that it is unsure of.
     */
    public static List<Permission> missingForPost(GuildChannel channel) {
        return missing(channel, cached(channel), Permission.MESSAGE_HISTORY);
    }

    private static Permission[] extras(GuildChannel channel, boolean hasDailyPost) {
        List<Permission> extras = new ArrayList<>(List.of(Permission.MESSAGE_ATTACH_FILES));
        if (channel instanceof IThreadContainer) {
            extras.add(Permission.MESSAGE_SEND_IN_THREADS);
        }
        if (hasDailyPost) {
            extras.add(Permission.MESSAGE_HISTORY);
        }
        return extras.toArray(Permission[]::new);
    }

    public static String names(List<Permission> permissions, Language language) {
        return permissions.stream()
                .map(permission -> language.say("permission." + permission.name()))
                .collect(joining(", "));
    }

    /** Whether the bot has this permission where the interaction happened, in a server. */
    public static boolean has(Responder responder, Permission permission) {
        return Permissions.ofBot(responder).contains(permission);
    }

    public static boolean mayPing(GuildChannel channel, Role role, Responder responder) {
        return Permissions.isOpenToPings(role)
                || botsIn(channel, responder).contains(Permission.MESSAGE_MENTION_EVERYONE);
    }

    /** Whether the answer to an interaction can carry files. */
    public static boolean mayAttach(Responder responder) {
        return !responder.interaction().isFromGuild() || has(responder, Permission.MESSAGE_ATTACH_FILES);
    }

    public static boolean mayAttach(Guild guild, Place place) {
        GuildChannel channel = guild.getGuildChannelById(place.parent());
        return channel != null && cached(channel).contains(Permission.MESSAGE_ATTACH_FILES);
    }

    public static boolean mayReadHistory(GuildChannel channel) {
        return cached(channel).contains(Permission.MESSAGE_HISTORY);
    }

    /** The system channel, or else the first text channel where the bot may write. */
    public static Optional<Long> channelForWelcome(Guild guild) {
        return Stream.concat(Stream.ofNullable(guild.getSystemChannel()), guild.getTextChannels().stream())
                .filter(channel -> missing(channel, cached(channel)).isEmpty())
                .map(GuildChannel::getIdLong)
                .findFirst();
    }

    public static Decision<Boolean> toAttach(Responder responder) {
        return unless(mayAttach(responder) ? List.of() : List.of(Permission.MESSAGE_ATTACH_FILES), responder);
    }

    /**
     * Refuses unless the bot can keep a board in the channel, and has the extra permissions. Commands come from a
     * private thread even without the bot in it, which shows in that JDA has not cached the thread.
     */
    static Decision<Boolean> toUse(GuildChannel channel, Responder responder, Permission... extras) {
        Set<Permission> granted = botsIn(channel, responder);
        if (channel.getType() == ChannelType.GUILD_PRIVATE_THREAD
                && channel.getGuild().getThreadChannelById(channel.getIdLong()) == null
                && !granted.contains(Permission.MANAGE_THREADS)) {
            return Decision.refuse(
                    "game.private-thread",
                    new Markup.Trusted(channel.getJDA().getSelfUser().getAsMention()));
        }
        List<Permission> missing = missing(channel, granted, extras);
        return !missing.isEmpty() && channel.getGuild().getSelfMember().isTimedOut()
                ? Decision.refuse("game.timed-out")
                : unless(missing, responder);
    }

    /** The permissions that a board in this channel needs, and the extras, less those granted. */
    private static List<Permission> missing(GuildChannel channel, Set<Permission> granted, Permission... extras) {
        List<Permission> needed = new ArrayList<>(List.of(Permission.VIEW_CHANNEL, Permissions.toSend(channel)));
        if (channel instanceof AudioChannel) {
            needed.add(Permission.VOICE_CONNECT);
        }
        if (channel instanceof ThreadChannel thread && thread.isLocked()) {
            needed.add(Permission.MANAGE_THREADS);
        }
        needed.addAll(List.of(extras));
        return needed.stream().filter(Predicate.not(granted::contains)).toList();
    }

    private static Set<Permission> botsIn(GuildChannel channel, Responder responder) {
        return channel.getIdLong() == responder.interaction().getChannelIdLong()
                ? Permissions.ofBot(responder)
                : cached(channel);
    }

    /**
     * The bot's explicit permissions in the channel, from JDA's cache. The effective ones are empty without View
     * Channel, so a refusal would name more than is missing.
     */
    private static Set<Permission> cached(GuildChannel channel) {
        Member self = channel.getGuild().getSelfMember();
        Set<Permission> granted = self.getPermissionsExplicit(channel.getPermissionContainer());
        if (self.isTimedOut()) {
            granted.retainAll(READING);
        }
        return self.hasPermission(Permission.ADMINISTRATOR) ? EnumSet.allOf(Permission.class) : granted;
    }

    private static Decision<Boolean> unless(List<Permission> missing, Responder responder) {
        return missing.isEmpty()
                ? Decision.accept(true)
                : Decision.refuse("game.missing-permissions", names(missing, responder.language()));
    }
}
