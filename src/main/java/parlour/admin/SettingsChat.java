package parlour.admin;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.entities.channel.ChannelType;
import net.dv8tion.jda.api.entities.channel.middleman.GuildChannel;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.interactions.commands.DefaultMemberPermissions;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import parlour.daily.Daily;
import parlour.discord.Access;
import parlour.discord.Definitions;
import parlour.discord.Feature;
import parlour.discord.Languages;
import parlour.discord.Markup;
import parlour.discord.Responder;
import parlour.discord.Routes;
import parlour.game.Decision;
import parlour.ladder.words.Lexicon;
import parlour.ladder.words.Spelling;
import parlour.settings.Settings;
import parlour.settings.WordVerdicts;
import parlour.supersix.chat.HouseRules;
import parlour.supersix.rules.Terms;
import parlour.supersix.rules.Variant;
import parlour.text.Language;

/** {@code /settings}. Admins can open a command to other roles, so the bot checks for Manage Server itself too. */
public final class SettingsChat implements Feature {
    private static final String NAME = "settings";
    private static final String ZONE = "time-zone";

    /** As many as one refusal can list. */
    private static final int MOST_CHANNELS = 25;

    private final Settings settings;
    private final Daily daily;
    private final WordVerdicts verdicts;

    private enum WordAction {
        ALLOW,
        BLOCK,
        RESET
    }

    private enum ChannelAction {
        ADD,
        REMOVE,
        ALL
    }

    @FunctionalInterface
    private interface Change {
        Decision<?> make(Guild guild, SlashCommandInteractionEvent event, Responder responder);
    }

    public SettingsChat(Settings settings, Daily daily, WordVerdicts verdicts) {
        this.settings = settings;
        this.daily = daily;
        this.verdicts = verdicts;
    }

    @Override
    public void addTo(Routes routes) {
        routes.command(definition());
        routes.autocomplete(
                NAME,
                event -> Zones.like(event.getFocusedOption().getValue()).stream()
                        .limit(OptionData.MAX_CHOICES)
                        .toList());
        Map.<String, Change>of(
                        "show",
                        this::show,
                        "language",
                        this::language,
                        ZONE,
                        this::zone,
                        "supersix",
                        this::superSix,
                        "channels",
                        this::channels,
                        "daily",
                        this::daily,
                        "words",
                        this::words)
                .forEach((name, change) -> routes.slash(
                        NAME + " " + name,
                        (event, responder) -> asAdmin(responder).then(guild -> change.make(guild, event, responder))));
    }

    private static SlashCommandData definition() {
        Definitions define = new Definitions(NAME);
        return define.inServers()
                .setDefaultPermissions(DefaultMemberPermissions.enabledFor(Permission.MANAGE_SERVER))
                .addSubcommands(
                        define.subcommand("show"),
                        define.subcommand(
                                "language",
                                define.choice(
                                                "language",
                                                Languages.all().stream()
                                                        .map(Language::tag)
                                                        .toList(),
                                                (tag, reader) -> Language.of(Locale.forLanguageTag(tag))
                                                        .name())
                                        .setRequired(true)),
                        define.subcommand(
                                ZONE,
                                define.text(ZONE, 64).setAutoComplete(true).setRequired(true)),
                        define.subcommand(
                                "supersix",
                                define.choice("rules", Variant.values()),
                                define.number("turn-seconds", Terms.SHORTEST_TURN, Terms.LONGEST_TURN)),
                        define.subcommand(
                                "channels",
                                define.choice("channel-action", ChannelAction.values())
                                        .setRequired(true),
                                define.option(OptionType.CHANNEL, "game-channel")
                                        .setChannelTypes(
                                                ChannelType.TEXT,
                                                ChannelType.NEWS,
                                                ChannelType.VOICE,
                                                ChannelType.STAGE,
                                                ChannelType.FORUM)),
                        define.subcommand(
                                "daily",
                                define.option(OptionType.CHANNEL, "channel")
                                        .setChannelTypes(ChannelType.TEXT, ChannelType.NEWS),
                                define.number("hour", 0, 23),
                                define.text(ZONE, 64).setAutoComplete(true),
                                define.option(OptionType.BOOLEAN, "off")),
                        define.subcommand(
                                "words",
                                define.choice("action", WordAction.values()).setRequired(true),
                                define.text("word", Lexicon.LONGEST_WORD).setRequired(true)));
    }

    private static Decision<Guild> asAdmin(Responder responder) {
        Member member = responder.interaction().getMember();
        return Access.joinedGuild(responder)
                .then(guild -> member != null && member.hasPermission(Permission.MANAGE_SERVER)
                        ? Decision.accept(guild)
                        : Decision.refuse("settings.admins-only"));
    }

    private Decision<?> show(Guild guild, SlashCommandInteractionEvent event, Responder responder) {
        return Decision.accept(new Overview(guild, responder)
                        .draw(daily.postingOf(guild.getIdLong()), verdicts.of(guild.getIdLong())))
                .ifAccepted(responder::privately);
    }

    private Decision<?> language(Guild guild, SlashCommandInteractionEvent event, Responder responder) {
        Language language =
                Language.of(Locale.forLanguageTag(event.getOption("language", "", OptionMapping::getAsString)));
        settings.setLanguage(guild.getIdLong(), language);
        responder.tell("settings.language.set", language.name());
        return Decision.accept(language);
    }

    private Decision<?> zone(Guild guild, SlashCommandInteractionEvent event, Responder responder) {
        return Zones.read(event.getOption(ZONE, "", OptionMapping::getAsString)).ifAccepted(zone -> {
            daily.changeZone(guild.getIdLong(), zone);
            responder.tell("settings.zone.set", Markup.escape(zone.getId()));
        });
    }

    private Decision<?> superSix(Guild guild, SlashCommandInteractionEvent event, Responder responder) {
        return HouseRules.changedBy(event, responder.settings()).ifAccepted(terms -> {
            settings.set(guild.getIdLong(), HouseRules.stored(terms));
            responder.tell(
                    "settings.supersix.set",
                    Definitions.nameOf("rules", terms.variant(), responder.language()),
                    terms.turnSeconds());
        });
    }

    private Decision<?> channels(Guild guild, SlashCommandInteractionEvent event, Responder responder) {
        ChannelAction action = Definitions.chosen(event, "action", ChannelAction.ADD);
        long channel = event.getOption(
                "channel", event.getGuildChannel().getPermissionContainer().getIdLong(), OptionMapping::getAsLong);
        return settings.changeChannels(
                        guild.getIdLong(),
                        before -> changed(
                                Access.gameChannels(guild, before).stream()
                                        .map(GuildChannel::getIdLong)
                                        .toList(),
                                action,
                                channel))
                .ifAccepted(after -> responder.tell(
                        after.isEmpty() ? "settings.channels.all" : "settings.channels.some",
                        Markup.channels(Access.gameChannels(guild, after))));
    }

    private static Decision<List<Long>> changed(List<Long> before, ChannelAction action, long channel) {
        List<Long> others = before.stream().filter(other -> other != channel).toList();
        return switch (action) {
            case ADD ->
                others.size() < MOST_CHANNELS
                        ? Decision.accept(Stream.concat(others.stream(), Stream.of(channel))
                                .toList())
                        : Decision.refuse("settings.channels.too-many", MOST_CHANNELS);
            case REMOVE ->
                before.contains(channel)
                        ? Decision.accept(others)
                        : Decision.refuse("settings.channels.not-listed", new Markup.Trusted(Markup.channel(channel)));
            case ALL -> Decision.accept(List.of());
        };
    }

    private Decision<?> daily(Guild guild, SlashCommandInteractionEvent event, Responder responder) {
        long id = guild.getIdLong();
        if (event.getOption("off", false, OptionMapping::getAsBoolean)) {
            daily.stopPosting(id);
            responder.tell("settings.daily.off");
            return Decision.accept(id);
        }
        GuildChannel usual = daily.postingOf(id)
                .map(post -> guild.getGuildChannelById(post.channel()))
                .orElse(event.getGuildChannel());
        GuildChannel channel = event.getOption("channel", usual, OptionMapping::getAsChannel);
        Optional<Integer> hour = Optional.ofNullable(event.getOption("hour", OptionMapping::getAsInt));
        Language language = responder.language();
        return event.getOption(
                        ZONE, Decision.accept(responder.settings().zone()), typed -> Zones.read(typed.getAsString()))
                .then(zone -> Access.toPostDaily(channel, responder)
                        .map(allowed -> daily.postIn(id, channel.getIdLong(), hour, zone)))
                .ifAccepted(posting -> responder.tell(
                        "settings.daily.on",
                        Markup.channel(posting.channel()),
                        posting.hour(),
                        Markup.escape(responder.settings().zone().getId()),
                        posting.next()
                                .map(time -> language.say("settings.daily.next", Markup.countdown(time)))
                                .orElseGet(() -> language.say("settings.daily.now"))));
    }

    private Decision<String> words(Guild guild, SlashCommandInteractionEvent event, Responder responder) {
        WordAction action = Definitions.chosen(event, "action", WordAction.RESET);
        Optional<Boolean> allowed =
                action == WordAction.RESET ? Optional.empty() : Optional.of(action == WordAction.ALLOW);
        String confirmation = allowed.map(yes -> yes ? "settings.words.allowed" : "settings.words.blocked")
                .orElse("settings.words.reset");
        return Lexicon.of(List.of(), Spelling.ANY_CASE)
                .read(event.getOption("word", "", OptionMapping::getAsString))
                .then(word -> verdicts.set(guild.getIdLong(), word, allowed))
                .ifAccepted(word -> responder.tell(confirmation, Markup.escape(word)));
    }
}
