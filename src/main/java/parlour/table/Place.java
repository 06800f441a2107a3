package parlour.table;

/** The channel or thread where a game is played. */
public record Place(long guild, long channel) {}
