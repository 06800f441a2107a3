package parlour.ladder.words;

/** How readily the bot offers a word. */
public enum Grade {
    /** Known to everyone, and fit to be a puzzle's end. Every word of a member's own list counts as this. */
    FAMILIAR(0),
    /** Everyday, but only a rung: it is less used, or would make a poor heading. */
    COMMON(1),
    RARE(1_000),
    /** A slur or an obscenity: accepted when typed, and never offered. */
    BLOCKED(0);

    private final int cost;

    Grade(int cost) {
        this.cost = cost;
    }

    /** Of equally short ladders, the one whose rungs cost least is shown. */
    int cost() {
        return cost;
    }

    public boolean isEveryday() {
        return this == FAMILIAR || this == COMMON;
    }

    boolean isOffered() {
        return this != BLOCKED;
    }
}
