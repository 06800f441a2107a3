package parlour.sandbox.page;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.label.Label;
import net.dv8tion.jda.api.components.mediagallery.MediaGallery;
import net.dv8tion.jda.api.components.mediagallery.MediaGalleryItem;
import net.dv8tion.jda.api.components.selections.EntitySelectMenu;
import net.dv8tion.jda.api.components.selections.StringSelectMenu;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.components.textinput.TextInput;
import net.dv8tion.jda.api.components.textinput.TextInputStyle;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Icon;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.entities.channel.Channel;
import net.dv8tion.jda.api.entities.channel.ChannelType;
import net.dv8tion.jda.api.entities.emoji.Emoji;
import net.dv8tion.jda.api.events.interaction.ModalInteractionEvent;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.events.interaction.command.UserContextInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.StringSelectInteractionEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import net.dv8tion.jda.api.interactions.DiscordLocale;
import net.dv8tion.jda.api.interactions.commands.DefaultMemberPermissions;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.Commands;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import net.dv8tion.jda.api.interactions.commands.build.SubcommandData;
import net.dv8tion.jda.api.modals.Modal;
import net.dv8tion.jda.api.utils.FileUpload;
import parlour.sandbox.PlainBot;

/** What a bot that is not Parlour answers, with one of each thing that the page has to draw. */
final class FruitBot extends ListenerAdapter {
    private final Set<String> joined = ConcurrentHashMap.newKeySet();
    private final AtomicInteger keys = new AtomicInteger();
    private volatile Emoji dot;
    private volatile long orderId;

    void register(JDA jda) {
        dot = jda.createApplicationEmoji("dot", Icon.from(PlainBot.picture(8, 8), Icon.IconType.PNG))
                .complete();
        orderId = jda.updateCommands()
                .addCommands(
                        Commands.slash("order", "Order fruit")
                                .addSubcommands(new SubcommandData("crate", "Order a crate")
                                        .addOptions(
                                                new OptionData(OptionType.INTEGER, "count", "How many")
                                                        .setRequiredRange(1, 9),
                                                new OptionData(OptionType.STRING, "note", "A note").setMaxLength(12))),
                        Commands.slash("menu", "Pick a fruit"),
                        Commands.slash("stock", "Count the stock")
                                .setDefaultPermissions(DefaultMemberPermissions.DISABLED),
                        Commands.slash("play", "Play with fruit"),
                        Commands.slash("invite", "Invite a role").addOption(OptionType.ROLE, "role", "Whom"),
                        Commands.user("Give a pear").setNameLocalization(DiscordLocale.HUNGARIAN, "Adj egy körtét"))
                .complete()
                .get(0)
                .getIdLong();
    }

    @Override
    public void onSlashCommandInteraction(SlashCommandInteractionEvent event) {
        switch (event.getName()) {
            case "menu" ->
                event.replyComponents(menu(event.getGuild())).useComponentsV2().queue();
            case "invite" ->
                event.reply(event.getOption("role").getAsRole().getAsMention() + " <t:1799409600:F>")
                        .setAllowedMentions(List.of(Message.MentionType.ROLE))
                        .queue();
            case "play" ->
                event.reply("Keys").addComponents(keypad()).setEphemeral(true).queue();
            default ->
                event.reply("Ordered "
                                + event.getOptions().stream()
                                        .map(OptionMapping::getAsString)
                                        .sorted()
                                        .toList())
                        .queue();
        }
    }

    @Override
    public void onUserContextInteraction(UserContextInteractionEvent event) {
        event.reply("A pear for " + event.getTargetMember().getEffectiveName()).queue();
    }

    @Override
    public void onButtonInteraction(ButtonInteractionEvent event) {
        switch (event.getComponentId()) {
            case "join" -> {
                joined.add(event.getUser().getName());
                event.deferEdit().queue();
            }
            case "key" ->
                event.editMessage("Keys" + "\nkey".repeat(keys.incrementAndGet()))
                        .queue();
            case "send" ->
                event.deferEdit().flatMap(hook -> hook.sendMessage("Sent")).queue();
            case "form" -> event.replyModal(form(event.getChannelIdLong())).queue();
            default ->
                event.reply("A long answer" + "\nline".repeat(50))
                        .setEphemeral(true)
                        .queue();
        }
    }

    @Override
    public void onStringSelectInteraction(StringSelectInteractionEvent event) {
        event.reply("You chose " + event.getValues().get(0)).queue();
    }

    @Override
    public void onModalInteraction(ModalInteractionEvent event) {
        List<String> channels = event.getValue("where").getAsMentions().getChannels().stream()
                .map(Channel::getName)
                .toList();
        event.reply("Deliver %s to %s, %s"
                        .formatted(
                                event.getValue("fruit").getAsStringList(),
                                channels,
                                event.getValue("note").getAsString()))
                .queue();
    }

    Set<String> joined() {
        return joined;
    }

    private Container menu(Guild server) {
        String mention = "</order crate:" + orderId + ">";
        return Container.of(
                TextDisplay.of("# %1$s Fruit\n%1$s%1$s ripe <:gone:1>\nTry %2$s, not `%2$s`"
                        .formatted(dot.getFormatted(), mention)),
                MediaGallery.of(MediaGalleryItem.fromFile(FileUpload.fromData(PlainBot.picture(600, 200), "lawn.png"))
                        .withDescription("A lawn")),
                ActionRow.of(StringSelectMenu.create("fruit")
                        .addOption("Pear", "pear")
                        .build()),
                ActionRow.of(
                        Button.primary("join", "Join").withEmoji(dot),
                        Button.secondary("form", "Form"),
                        Button.secondary("long", "Long"),
                        Button.link(
                                server.getTextChannelsByName("lounge", false)
                                        .get(0)
                                        .getJumpUrl(),
                                "Lounge")));
    }

    private ActionRow keypad() {
        return ActionRow.of(Button.secondary("key", dot), Button.primary("send", "Send"));
    }

    private Modal form(long channel) {
        return Modal.create("delivery", "Delivery")
                .addComponents(
                        TextDisplay.of(dot.getFormatted() + " Fresh today"),
                        Label.of(
                                "Fruit",
                                StringSelectMenu.create("fruit")
                                        .addOption("Pear", "pear")
                                        .addOption("Plum", "plum")
                                        .setDefaultValues("plum")
                                        .build()),
                        Label.of(
                                "Where",
                                EntitySelectMenu.create("where", EntitySelectMenu.SelectTarget.CHANNEL)
                                        .setChannelTypes(ChannelType.TEXT)
                                        .setDefaultValues(EntitySelectMenu.DefaultValue.channel(channel))
                                        .setRequired(false)
                                        .setMinValues(0)
                                        .build()),
                        Label.of(
                                "Note",
                                TextInput.create("note", TextInputStyle.SHORT)
                                        .setValue("ripe")
                                        .build()))
                .build();
    }
}
