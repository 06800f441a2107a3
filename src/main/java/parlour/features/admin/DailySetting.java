package parlour.features.admin;

import java.time.ZoneId;
import java.util.Optional;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Role;
import net.dv8tion.jda.api.entities.channel.ChannelType;
import net.dv8tion.jda.api.entities.channel.middleman.GuildChannel;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.SubcommandData;
import parlour.discord.message.Markup;
import parlour.discord.routing.Access;
import parlour.discord.routing.BotPermissions;
import parlour.discord.routing.Definitions;
import parlour.discord.routing.Responder;
import parlour.features.daily.Daily;
import parlour.rules.Decision;
import parlour.text.Language;

/** {@code /settings daily}. An option that is left out keeps its value, even if the post was turned off in between. */
record DailySetting(Daily daily, ZoneChoice zones) {
    static SubcommandData definition(Definitions define) {
        return define.subcommand(
                "daily",
                define.option(OptionType.CHANNEL, "channel").setChannelTypes(ChannelType.TEXT, ChannelType.NEWS),
                define.number("hour", 0, 23),
                define.text(SettingsChat.ZONE, 64).setAutoComplete(true),
                define.option(OptionType.BOOLEAN, "off"),
                define.option(OptionType.ROLE, "role"),
                define.option(OptionType.BOOLEAN, "no-role"));
    }

    Decision<?> change(Guild guild, SlashCommandInteractionEvent event, Responder admin) {
        long id = guild.getIdLong();
        if (event.getOption("off", false, OptionMapping::getAsBoolean)) {
            daily.stopPosting(id);
            admin.tell("settings.daily.off");
            return Decision.accept(id);
        }
        String typed = event.getOption(SettingsChat.ZONE, OptionMapping::getAsString);
        return typed == null
                ? post(guild, event, admin.settings().zone(), admin)
                : zones.ask(typed, admin, (zone, chooser) -> post(guild, event, zone, chooser));
    }

    private Decision<?> post(Guild guild, SlashCommandInteractionEvent event, ZoneId zone, Responder admin) {
        long id = guild.getIdLong();
        GuildChannel usual = daily.lastPostingOf(id)
                .map(post -> guild.getGuildChannelById(post.channel()))
                .orElse(event.getGuildChannel());
        GuildChannel channel = event.getOption("channel", usual, OptionMapping::getAsChannel);
        Optional<Integer> hour = Optional.ofNullable(event.getOption("hour", OptionMapping::getAsInt));
        return Access.toPostDaily(channel, admin)
                .then(allowed -> role(event, channel, admin))
                .map(role -> daily.postIn(id, channel.getIdLong(), hour, zone, role))
                .ifAccepted(posting -> confirm(id, posting, admin));
    }

    /** Reads the role that the post is to ping: its id, 0 for none, or empty to keep the current one. */
    private static Decision<Optional<Long>> role(
            SlashCommandInteractionEvent event, GuildChannel channel, Responder admin) {
        Role role = event.getOption("role", OptionMapping::getAsRole);
        if (role == null) {
            return Decision.accept(
                    event.getOption("no-role", false, OptionMapping::getAsBoolean)
                                    || channel.getType().isThread()
                            ? Optional.of(0L)
                            : Optional.empty());
        }
        if (channel.getType().isThread()) {
            return Decision.refuse("settings.daily.role-in-thread");
        }
        if (!Access.memberMayPing(admin, role)) {
            return Decision.refuse("settings.daily.role-not-yours");
        }
        return BotPermissions.mayPing(channel, role, admin)
                ? Decision.accept(Optional.of(role.getIdLong()))
                : Decision.refuse("settings.daily.role-not-mine");
    }

    private void confirm(long guild, Daily.Posting posting, Responder admin) {
        Language language = admin.language();
        String next = posting.next()
                .map(time -> language.say("settings.daily.next", Markup.countdown(time)))
                .orElseGet(() -> language.say("settings.daily.now"));
        admin.tell(
                "settings.daily.on",
                Markup.channel(posting.channel()),
                posting.hour(),
                zones.show(admin.settings().zone(), language),
                (next + "\n" + pings(guild, posting, language)).strip());
    }

    /** A line on whom the post pings. Empty if nobody. */
    static String pings(long guild, Daily.Posting posting, Language language) {
        return posting.role() == 0 ? "" : language.say("settings.daily.pings", Markup.role(guild, posting.role()));
    }
}
