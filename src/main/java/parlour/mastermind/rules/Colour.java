package parlour.mastermind.rules;

/** The colours of the pegs. Each is named by a letter, so that a board reads in greyscale and aloud. */
public enum Colour {
    A("🔴", "red_circle"),
    B("🟡", "yellow_circle"),
    C("🟢", "green_circle"),
    D("🔵", "blue_circle"),
    E("🟣", "purple_circle"),
    F("🟠", "orange_circle"),
    G("🟤", "brown_circle"),
    H("⚪", "white_circle"),
    I("⚫", "black_circle"),
    // There are only nine coloured circles.
    J("🌸", "cherry_blossom");

    private final String emoji;
    private final String shortcode;

    Colour(String emoji, String name) {
        this.emoji = emoji;
        this.shortcode = ":" + name + ":";
    }

    public static Colour of(int number) {
        return valueOf(Character.toString('A' + number));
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
