package parlour.discord;

import java.util.Arrays;
import java.util.Locale;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.commands.CommandInteractionPayload;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.Commands;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import net.dv8tion.jda.api.interactions.commands.build.SubcommandData;
import parlour.text.Language;

/** Starts command definitions, with the descriptions that the bundle holds under {@code command.}. */
public final class Definitions {
    private final String command;

    public Definitions(String command) {
        this.command = command;
    }

    public SlashCommandData anywhere() {
        return Commands.slash(command, describe(command))
                .setContexts(InteractionContextType.GUILD, InteractionContextType.BOT_DM);
    }

    public SlashCommandData inServers() {
        return anywhere().setContexts(InteractionContextType.GUILD);
    }

    public SubcommandData subcommand(String name, OptionData... options) {
        return new SubcommandData(name, describe(command + "." + name)).addOptions(options);
    }

    public OptionData option(OptionType type, String name) {
        return new OptionData(type, name, describe(command + ".option." + name));
    }

    public OptionData number(String name, int least, int most) {
        return option(OptionType.INTEGER, name).setRequiredRange(least, most);
    }

    public OptionData text(String name, int longest) {
        return option(OptionType.STRING, name).setMaxLength(longest);
    }

    /** An option whose values are the constants' names, in small letters and with hyphens. */
    public OptionData choice(String name, Enum<?>[] constants) {
        OptionData option = option(OptionType.STRING, name);
        Arrays.stream(constants).map(Definitions::valueOf).forEach(value -> option.addChoice(value, value));
        return option;
    }

    public static <E extends Enum<E>> E chosen(CommandInteractionPayload event, String name, E usual) {
        String value = event.getOption(name, "", OptionMapping::getAsString);
        return Arrays.stream(usual.getDeclaringClass().getEnumConstants())
                .filter(it -> valueOf(it).equals(value))
                .findFirst()
                .orElse(usual);
    }

    public static String valueOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static String describe(String path) {
        return Language.ENGLISH.say("command." + path);
    }
}
