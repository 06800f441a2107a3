package parlour.supersix.rules;

import com.fasterxml.jackson.annotation.JsonProperty;

/** The rule sets. */
public enum Variant {
    /** One roll a turn, and another after a six. */
    @JsonProperty("luck")
    LUCK,
    /** After a first round of single rolls, a player rolls on until they stop or take a stick. */
    @JsonProperty("risk")
    RISK,
    /** One throw of two dice a turn, and a choice of how to play them. */
    @JsonProperty("two-dice")
    TWO_DICE
}
