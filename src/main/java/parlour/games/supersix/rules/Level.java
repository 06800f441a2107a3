package parlour.games.supersix.rules;

import parlour.rules.Keyed;

/** How well a computer seat chooses. */
public enum Level implements Keyed {
    EASY("easy"),
    GOOD("good"),
    STRONG("strong");

    private final String key;

    Level(String key) {
        this.key = key;
    }

    @Override
    public String key() {
        return key;
    }
}
