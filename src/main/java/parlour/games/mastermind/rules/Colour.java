package parlour.games.mastermind.rules;

import java.util.Optional;
import java.util.stream.Stream;

/** The colours of the pegs. Each is named by a letter, so that a board reads in greyscale and aloud. */
public enum Colour {
    A("🔴", "red_circle", "red piros voros"),
    B("🟡", "yellow_circle", "yellow sarga citromsarga citrom"),
    C("🟢", "green_circle", "green zold"),
    D("🔵", "blue_circle", "blue kek"),
    E("🟣", "purple_circle", "purple violet lilac lila ibolya bibor"),
    F("🟠", "orange_circle", "orange narancssarga narancs narancsszin"),
    G("🟤", "brown_circle", "brown barna"),
    H("⚪", "white_circle", "white feher"),
    I("⚫", "black_circle", "black fekete"),
    // There are only nine coloured circles.
    J("🌸", "cherry_blossom", "pink rose rozsaszin rozsaszinu rozsa");

    private final String emoji;
    private final String shortcode;
    private final String names;

    /**
     * @param names in English and Hungarian, without accents. None may consist of the letters A to J alone, like
     *     "beige", since that is a code
     */
    Colour(String emoji, String name, String names) {
        this.names = " " + names + " ";
        this.emoji = emoji;
        this.shortcode = ":" + name + ":";
    }

    public static Colour of(int number) {
        return valueOf(Character.toString('A' + number));
    }

    /** The colour that one word names, given in small letters without accents. */
    static Optional<Colour> named(String word) {
        String whole = " " + word + " ";
        return Stream.of(values())
                .filter(colour -> colour.names.contains(whole))
                .findFirst();
    }

    public int number() {
        return name().charAt(0) - 'A';
    }

    public String emoji() {
        return emoji;
    }

    /** What the emoji becomes when it is copied from Discord's desktop client. */
    String shortcode() {
        return shortcode;
    }
}
