package parlour.features.admin;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.channel.middleman.GuildChannel;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import parlour.discord.message.ComponentId;
import parlour.discord.message.Markup;
import parlour.discord.routing.Access;
import parlour.discord.routing.BotPermissions;
import parlour.discord.routing.Responder;
import parlour.discord.ui.Accent;
import parlour.discord.ui.Card;
import parlour.features.daily.Daily;
import parlour.settings.ServerSettings;
import parlour.text.Language;

/** {@code /settings show}: what is in force, and which permissions the bot lacks where it has work to do. */
record Overview(Guild guild, Responder responder, ZoneChoice zones) {
    static final String TEST = "test";

    private static final int CHANNELS_NAMED = 10;

    MessageCreateData draw(Optional<Daily.Posting> post, Optional<String> postFailure, Stream<String> ofFeatures) {
        Language language = responder.language();
        ServerSettings settings = responder.settings();
        List<GuildChannel> allowed = Access.gameChannels(guild, settings.channels());

        List<String> lacks = lacks(allowed, post);
        return new Card()
                .section(language.say("settings.show.title"))
                .section(
                        language.say(
                                "settings.show.language",
                                responder.serverLanguage().name()),
                        language.say("settings.show.zone", zones.show(settings.zone(), language)),
                        allowed.isEmpty()
                                ? language.say(
                                        settings.channels().isEmpty()
                                                ? "settings.show.all-channels"
                                                : "settings.show.no-channel")
                                : language.say("settings.show.channels", Markup.channels(allowed)),
                        post.map(it -> language.say("settings.show.daily", Markup.channel(it.channel()), it.hour()))
                                .orElseGet(() -> language.say("settings.show.no-daily")),
                        post.map(it -> DailySetting.pings(guild.getIdLong(), it, language))
                                .orElse(""),
                        postFailure.orElse(""))
                .section(ofFeatures)
                .section(Stream.concat(
                        Stream.of(language.say(lacks.isEmpty() ? "settings.show.permitted" : "settings.show.missing")),
                        Markup.atMost(CHANNELS_NAMED, lacks, language)))
                .buttons(
                        Button.primary(SetUpForm.ID.text(), language.say("settings.button.set-up")),
                        Button.secondary(
                                new ComponentId(SettingsChat.NAME, TEST, 0, 0).text(),
                                language.say("settings.button.test")))
                .message(lacks.isEmpty() && postFailure.isEmpty() ? Accent.RUNNING : Accent.WAITING);
    }

    /**
     * A line for each channel where the bot lacks a permission. If the server has no list of game channels, those
     * hidden from the bot are assumed to be hidden on purpose, and skipped.
     */
    private List<String> lacks(List<GuildChannel> allowed, Optional<Daily.Posting> post) {
        Optional<GuildChannel> daily = post.map(it -> guild.getGuildChannelById(it.channel()));
        Stream<? extends GuildChannel> forGames = allowed.isEmpty()
                ? guild.getTextChannels().stream().filter(guild.getSelfMember()::hasAccess)
                : allowed.stream();
        return Stream.<Stream<? extends GuildChannel>>of(
                        Stream.of(responder.interaction().getGuildChannel()), daily.stream(), forGames)
                .<GuildChannel>flatMap(channels -> channels)
                .distinct()
                .flatMap(channel -> Stream.of(
                                BotPermissions.missingForAll(channel, daily.equals(Optional.of(channel)), responder))
                        .filter(missing -> !missing.isEmpty())
                        .map(missing -> Markup.channel(channel.getIdLong()) + ": "
                                + BotPermissions.names(missing, responder.language())))
                .toList();
    }
}
