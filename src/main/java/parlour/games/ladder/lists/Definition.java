package parlour.games.ladder.lists;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line taken as a headword, after any bullet or number, and the rest. */
record Definition(String headword, String rest) {
    private static final Pattern HEADWORD = Pattern.compile(
            "[\\s\\p{Z}\\p{Cf}•*-]*+(?:\\d++[.):]?\\s++)?[*\"“„]*+" + "(\\p{L}[\\p{L}\\p{M}\\p{N}'’-]*+)[*\"”]*+");
    private static final Pattern OPENING = Pattern.compile("\\h*+[:(\\[]|\\h++[/<]");

    /** These may as well stand between all the words of a line, so they set off a headword only if they come once. */
    private static final Pattern DASH = Pattern.compile("\\h?(?:[=–—]|\\h-+\\h)");

    private static final Pattern GAP = Pattern.compile("\\h{2,}+|\\t");

    static Optional<Definition> of(Line line) {
        Matcher head = HEADWORD.matcher(line.text());
        return head.lookingAt()
                ? Optional.of(new Definition(
                        head.group(1), line.text().substring(head.end()).stripTrailing()))
                : Optional.empty();
    }

    /** Whether capitals or a mark set the headword off from the rest, which shows that the line is a definition. */
    boolean isSetOff() {
        return (headword.length() > 1 && isInCapitals() && rest.codePoints().anyMatch(Character::isLowerCase))
                || OPENING.matcher(rest).lookingAt()
                || comesOnlyFirst(DASH)
                || (comesOnlyFirst(GAP) && new Line(rest).isPhrase());
    }

    /** Among definitions, less will do. What fails is a phrase, or the second line of a long definition. */
    boolean isEntry() {
        return isInCapitals()
                || OPENING.matcher(rest).lookingAt()
                || DASH.matcher(rest).lookingAt()
                || GAP.matcher(rest).lookingAt()
                || !new Line(rest).hasWord();
    }

    /** A word before a colon may instead name the group of words after it. */
    boolean mayBeLabel() {
        return rest.startsWith(":");
    }

    private boolean isInCapitals() {
        return Character.isUpperCase(headword.codePointAt(0))
                && headword.codePoints().noneMatch(Character::isLowerCase);
    }

    private boolean comesOnlyFirst(Pattern mark) {
        Matcher found = mark.matcher(rest);
        return found.find() && found.start() == 0 && !found.find();
    }
}
