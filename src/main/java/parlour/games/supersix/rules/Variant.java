package parlour.games.supersix.rules;

import parlour.rules.Keyed;

/** The rule sets. */
public enum Variant implements Keyed {
    /** One roll a turn, and another after a six. */
    LUCK("luck"),
    /** After a first round of single rolls, a player rolls on until they stop or take a stick. */
    RISK("risk"),
    /** One throw of two dice a turn, and a choice of how to play them. */
    TWO_DICE("two-dice");

    private final String key;

    Variant(String key) {
        this.key = key;
    }

    @Override
    public String key() {
        return key;
    }
}
