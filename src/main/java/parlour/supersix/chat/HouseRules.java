package parlour.supersix.chat;

import java.util.Map;
import net.dv8tion.jda.api.interactions.commands.CommandInteractionPayload;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import parlour.discord.Definitions;
import parlour.game.Decision;
import parlour.settings.ServerSettings;
import parlour.supersix.rules.Terms;

/** The terms that a match has in one server where its options give none. */
public final class HouseRules {
    private static final String RULES = "supersix-rules";
    private static final String TURN = "supersix-turn-seconds";

    private HouseRules() {}

    public static Terms of(ServerSettings settings) {
        return new Terms(
                Definitions.constant(settings.get(RULES).orElse(""), Terms.USUAL.variant()),
                Terms.USUAL.sticks(),
                settings.get(TURN).map(Integer::valueOf).orElse(Terms.USUAL.turnSeconds()));
    }

    /** The server's terms, with those that the command gives in their place. */
    public static Decision<Terms> changedBy(CommandInteractionPayload command, ServerSettings settings) {
        Terms usual = of(settings);
        return Terms.of(
                Definitions.chosen(command, "rules", usual.variant()),
                command.getOption("sticks", usual.sticks(), OptionMapping::getAsInt),
                command.getOption("turn-seconds", usual.turnSeconds(), OptionMapping::getAsInt));
    }

    public static Map<String, String> stored(Terms terms) {
        return Map.of(RULES, Definitions.valueOf(terms.variant()), TURN, Integer.toString(terms.turnSeconds()));
    }
}
