package parlour.table;

/**
 * Where a game is played.
 *
 * @param channel a channel or a thread
 * @param parent the channel that the thread belongs to, or else the channel itself
 */
public record Place(long guild, long channel, long parent) {
    /** The server of a game that is played in a DM. */
    public static final long NO_SERVER = 0;

    /** The place of a game that is played in private. It is in no channel, so its own id stands for one. */
    public static Place withoutBoard(long guild, long game) {
        return new Place(guild, game, 0);
    }

    public boolean hasBoard() {
        return parent != 0;
    }

    public boolean isIn(long channelOrThread) {
        return channel == channelOrThread || parent == channelOrThread;
    }
}
