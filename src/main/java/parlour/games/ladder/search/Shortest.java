package parlour.games.ladder.search;

import java.math.BigInteger;

/** A shortest ladder, and how many different ladders are that short. Dense lists outgrow a {@code long}. */
public record Shortest(Ladder ladder, BigInteger count) {}
