package parlour.discord;

import java.time.Instant;
import java.util.regex.Pattern;
import net.dv8tion.jda.api.utils.TimeFormat;
import parlour.game.Refusal;
import parlour.text.Language;
import parlour.text.Plain;

/** Discord's markup, for the things that our sentences mention. */
public final class Markup {
    private static final Pattern SYNTAX = Pattern.compile("[\\\\*_~`|<>#\\[\\]():.+@-]");

    private Markup() {}

    /**
     * A user's text, made to show as typed. JDA's sanitizer would leave headings, lists, links and mentions. A
     * backslash does not stop every client from highlighting {@code @everyone}, so a zero-width space follows each at
     * sign.
     */
    public static String escape(String text) {
        return SYNTAX.matcher(Plain.line(text)).replaceAll("\\\\$0").replace("@", "@\u200B");
    }

    /** A mention. It pings only if the message allows it, and none does by default. */
    public static String member(long id) {
        return "<@" + id + ">";
    }

    public static String channel(long id) {
        return "<#" + id + ">";
    }

    /** Reads as "in 40 seconds", and counts down without edits. */
    public static String countdown(Instant to) {
        return TimeFormat.RELATIVE.format(to);
    }

    /** The refusal as a sentence. Its strings are escaped, and its members and times become markup. */
    public static String refusal(Refusal refusal, Language language) {
        return language.say(
                refusal.key(),
                refusal.arguments().stream().map(Markup::argument).toArray());
    }

    private static Object argument(Object value) {
        if (value instanceof String text) {
            return escape(text);
        }
        if (value instanceof Instant time) {
            return countdown(time);
        }
        return value instanceof Trusted markup ? markup.text() : value;
    }

    /** Markup of our own making, to go into a refusal as it is. */
    public record Trusted(String text) {}
}
