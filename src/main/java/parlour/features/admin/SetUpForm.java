package parlour.features.admin;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.components.label.Label;
import net.dv8tion.jda.api.components.selections.EntitySelectMenu;
import net.dv8tion.jda.api.components.textinput.TextInput;
import net.dv8tion.jda.api.components.textinput.TextInputStyle;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.channel.ChannelType;
import net.dv8tion.jda.api.entities.channel.middleman.GuildChannel;
import net.dv8tion.jda.api.modals.Modal;
import parlour.discord.message.ComponentId;
import parlour.discord.message.Languages;
import parlour.discord.routing.Access;
import parlour.discord.routing.Form;
import parlour.discord.routing.Responder;
import parlour.features.daily.Daily;
import parlour.rules.Decision;
import parlour.text.Language;

/** {@code Set up}: the daily post, the language and the time zone in one form. Nothing changes unless all is well. */
record SetUpForm(Daily daily) {
    static final ComponentId ID = new ComponentId(SettingsChat.NAME, "set-up", 0, 0);

    private static final List<ChannelType> POSTABLE = List.of(ChannelType.TEXT, ChannelType.NEWS);

    private static final String CHANNEL = "channel";
    private static final String HOUR = "hour";
    private static final String LANGUAGE = "language";
    private static final String ZONE = "time-zone";

    /** It starts on what was last set. With no daily post yet, it offers this channel for one. */
    Modal draw(Guild guild, Responder admin) {
        Language language = admin.language();
        Optional<Daily.Posting> post = daily.lastPostingOf(guild.getIdLong());
        EntitySelectMenu.Builder channels = EntitySelectMenu.create(CHANNEL, EntitySelectMenu.SelectTarget.CHANNEL)
                .setChannelTypes(POSTABLE)
                .setRequiredRange(0, 1)
                .setRequired(false);
        Optional.ofNullable(guild.getGuildChannelById(post.map(Daily.Posting::channel)
                        .orElse(admin.interaction().getChannelIdLong())))
                .filter(channel -> POSTABLE.contains(channel.getType()))
                .ifPresent(channel -> channels.setDefaultValues(EntitySelectMenu.DefaultValue.from(channel)));
        TextInput zone = TextInput.create(ZONE, TextInputStyle.SHORT)
                .setValue(admin.settings().zone().getId())
                .setMaxLength(64)
                .build();
        return Modal.create(ID.text(), language.say("settings.form.title"))
                .addComponents(
                        Label.of(
                                language.say("settings.form.channel.label"),
                                language.say("settings.form.channel.note"),
                                channels.build()),
                        Form.list(
                                HOUR,
                                language.say("settings.form.hour.label"),
                                IntStream.range(0, 24).boxed().toList(),
                                post.map(Daily.Posting::hour).orElse(Daily.USUAL_HOUR),
                                "%02d:00"::formatted),
                        Form.list(
                                LANGUAGE,
                                language.say("settings.form.language.label"),
                                Languages.all().stream().map(Language::tag).toList(),
                                admin.serverLanguage().tag(),
                                tag -> Language.ofTag(tag).name()),
                        Label.of(
                                language.say("settings.form.zone.label"),
                                language.say("settings.form.zone.note"),
                                zone))
                .build();
    }

    Decision<?> apply(Guild guild, Form form, Responder admin) {
        long id = guild.getIdLong();
        Optional<GuildChannel> channel = Optional.ofNullable(form.submission().getValue(CHANNEL))
                .flatMap(value -> value.getAsMentions().getChannels().stream().findFirst());
        return channel.map(it -> Access.toPostDaily(it, admin))
                .orElse(Decision.accept(true))
                .then(allowed -> Zones.read(form.text(ZONE)))
                .ifAccepted(zone -> {
                    form.choice(LANGUAGE)
                            .map(Language::ofTag)
                            .ifPresent(language -> daily.changeLanguage(id, language));
                    if (channel.isPresent()) {
                        daily.postIn(
                                id, channel.get().getIdLong(), form.choice(HOUR).map(Integer::valueOf), zone);
                    } else {
                        daily.stopPosting(id);
                        daily.changeZone(id, zone);
                    }
                });
    }
}
