package parlour.text;

import java.util.regex.Pattern;

/** Makes a user's text fit to be shown within a line of ours. */
public final class Plain {
    private static final Pattern BREAKS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]+");
    private static final Pattern DIRECTION_MARKS =
            Pattern.compile("[\\u061C\\u200E\\u200F\\u202A-\\u202E\\u2066-\\u2069]");

    private Plain() {}

    /** Turns line breaks and control characters into spaces, and drops marks that would reorder the line. */
    public static String line(String text) {
        return DIRECTION_MARKS.matcher(BREAKS.matcher(text).replaceAll(" ")).replaceAll("");
    }

    /** Cuts the text to at most {@code limit} UTF-16 units, never within a character, and marks the cut. */
    public static String shorten(String text, int limit) {
        if (text.length() <= limit) {
            return text;
        }
        int end = Character.isLowSurrogate(text.charAt(limit - 1)) ? limit - 2 : limit - 1;
        return text.substring(0, end) + "…";
    }
}
