package parlour.supersix.rules;

/**
 * One roll and all that followed from it. Players are numbered from 0, in their order at the table.
 *
 * @param next who rolls next
 */
public record Roll(int player, int die, Effect effect, int next, boolean wins) {}
