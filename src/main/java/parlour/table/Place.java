package parlour.table;

/**
 * Where a game is played.
 *
 * @param channel a channel or a thread
 * @param parent the channel that the thread belongs to, or else the channel itself
 */
public record Place(long guild, long channel, long parent) {
    public boolean isIn(long channelOrThread) {
        return channel == channelOrThread || parent == channelOrThread;
    }
}
