package parlour.discord;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.game.Decision;

/**
 * What a button or a modal means, as {@code 1:feature:action:game:detail}. Old boards keep their buttons for good, so
 * this is a public format, and the 1 is its version.
 *
 * @param game the game that it belongs to, or 0
 * @param detail for a move, the turn that it was drawn for, which is what makes a double tap one move
 */
public record ComponentId(String feature, String action, long game, long detail) {
    private static final Pattern FORMAT = Pattern.compile("1:([a-z]+):([a-z-]+):(\\d+):(\\d+)");

    static Decision<ComponentId> parse(String text) {
        Matcher parts = FORMAT.matcher(text);
        try {
            return parts.matches()
                    ? Decision.accept(new ComponentId(
                            parts.group(1),
                            parts.group(2),
                            Long.parseLong(parts.group(3)),
                            Long.parseLong(parts.group(4))))
                    : Decision.refuse("bot.unknown-action");
        } catch (NumberFormatException tooLarge) {
            return Decision.refuse("bot.unknown-action");
        }
    }

    static String route(String feature, String action) {
        return feature + ":" + action;
    }

    String route() {
        return route(feature, action);
    }

    public String text() {
        return "1:" + route() + ":" + game + ":" + detail;
    }
}
