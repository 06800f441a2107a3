package parlour.supersix.rules;

/** One number, as it was played. */
public record Roll(int number, Effect effect) {}
