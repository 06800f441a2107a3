package parlour.admin;

import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.entities.channel.ChannelType;
import net.dv8tion.jda.api.entities.channel.middleman.GuildChannel;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.interactions.commands.DefaultMemberPermissions;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import parlour.daily.Daily;
import parlour.discord.Access;
import parlour.discord.Definitions;
import parlour.discord.Feature;
import parlour.discord.Markup;
import parlour.discord.Responder;
import parlour.discord.Routes;
import parlour.game.Decision;
import parlour.ladder.words.Lexicon;
import parlour.ladder.words.Spelling;
import parlour.settings.WordVerdicts;

/** {@code /settings}. Admins can open a command to other roles, so the bot checks for Manage Server itself too. */
public final class SettingsChat implements Feature {
    private static final String NAME = "settings";
    private static final List<String> ZONES = ZoneId.getAvailableZoneIds().stream()
            .filter(zone -> zone.equals("UTC") || (zone.contains("/") && !zone.matches("(Etc|SystemV)/.*")))
            .sorted()
            .toList();

    private final Daily daily;
    private final WordVerdicts verdicts;

    private enum WordAction {
        ALLOW,
        BLOCK,
        RESET
    }

    public SettingsChat(Daily daily, WordVerdicts verdicts) {
        this.daily = daily;
        this.verdicts = verdicts;
    }

    @Override
    public void addTo(Routes routes) {
        Definitions define = new Definitions(NAME);
        routes.command(define.inServers()
                .setDefaultPermissions(DefaultMemberPermissions.enabledFor(Permission.MANAGE_SERVER))
                .addSubcommands(
                        define.subcommand(
                                "daily",
                                define.option(OptionType.CHANNEL, "channel")
                                        .setChannelTypes(ChannelType.TEXT, ChannelType.NEWS),
                                define.number("hour", 0, 23),
                                define.text("time-zone", 64).setAutoComplete(true),
                                define.option(OptionType.BOOLEAN, "off")),
                        define.subcommand(
                                "words",
                                define.choice("action", WordAction.values()).setRequired(true),
                                define.text("word", Lexicon.LONGEST_WORD).setRequired(true))));
        routes.autocomplete(
                NAME,
                event -> zonesLike(event.getFocusedOption().getValue())
                        .limit(OptionData.MAX_CHOICES)
                        .toList());
        routes.slash(
                "settings daily",
                (event, responder) -> asAdmin(responder).then(guild -> daily(guild, event, responder)));
        routes.slash(
                "settings words",
                (event, responder) -> asAdmin(responder).then(guild -> words(guild, event, responder)));
    }

    private static Decision<Long> asAdmin(Responder responder) {
        Member member = responder.interaction().getMember();
        return Access.guildOf(responder)
                .then(guild -> member != null && member.hasPermission(Permission.MANAGE_SERVER)
                        ? Decision.accept(guild)
                        : Decision.refuse("settings.admins-only"));
    }

    private Decision<?> daily(long guild, SlashCommandInteractionEvent event, Responder responder) {
        if (event.getOption("off", false, OptionMapping::getAsBoolean)) {
            daily.stopPosting(guild);
            responder.tell("settings.daily.off");
            return Decision.accept(guild);
        }
        GuildChannel usual =
                daily.channelOf(guild).map(event.getJDA()::getGuildChannelById).orElse(event.getGuildChannel());
        GuildChannel channel = event.getOption("channel", usual, OptionMapping::getAsChannel);
        Optional<Integer> hour = Optional.ofNullable(event.getOption("hour", OptionMapping::getAsInt));
        return zone(event.getOption("time-zone", "", OptionMapping::getAsString))
                .then(zone -> Access.toPostDaily(channel, responder)
                        .map(allowed -> daily.postIn(guild, channel.getIdLong(), hour, zone)))
                .ifAccepted(posting -> responder.tell(
                        "settings.daily.on",
                        Markup.channel(channel.getIdLong()),
                        posting.hour(),
                        Markup.escape(posting.zone().getId()),
                        posting.next()
                                .map(time -> responder.language().say("settings.daily.next", Markup.countdown(time)))
                                .orElseGet(() -> responder.language().say("settings.daily.now"))));
    }

    /** Takes a zone's name in any case, or a part of it that only one zone has. */
    private static Decision<Optional<ZoneId>> zone(String typed) {
        if (typed.isBlank()) {
            return Decision.accept(Optional.empty());
        }
        List<String> like = zonesLike(typed).toList();
        Optional<String> meant = like.stream()
                .filter(zone -> like.size() == 1 || zone.equalsIgnoreCase(typed.strip()))
                .findFirst();
        return Decision.require(meant, "settings.daily.unknown-zone", typed).map(zone -> Optional.of(ZoneId.of(zone)));
    }

    private static Stream<String> zonesLike(String typed) {
        String part = typed.strip().replace(' ', '_').toLowerCase(Locale.ROOT);
        return ZONES.stream().filter(zone -> zone.toLowerCase(Locale.ROOT).contains(part));
    }

    private Decision<String> words(long guild, SlashCommandInteractionEvent event, Responder responder) {
        WordAction action = Definitions.chosen(event, "action", WordAction.RESET);
        Optional<Boolean> allowed =
                action == WordAction.RESET ? Optional.empty() : Optional.of(action == WordAction.ALLOW);
        String confirmation = allowed.map(yes -> yes ? "settings.words.allowed" : "settings.words.blocked")
                .orElse("settings.words.reset");
        return Lexicon.of(List.of(), Spelling.ANY_CASE)
                .read(event.getOption("word", "", OptionMapping::getAsString))
                .then(word -> verdicts.set(guild, word, allowed))
                .ifAccepted(word -> responder.tell(confirmation, Markup.escape(word)));
    }
}
