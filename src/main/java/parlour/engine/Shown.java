package parlour.engine;

/**
 * What a game's channel is known to show. Ids are those of messages, and 0 stands for none.
 *
 * @param revision the revision of the game that the board shows
 * @param reminderTurn the turn that the last reminder was for
 */
public record Shown(long board, int revision, long reminder, int reminderTurn) {
    public Shown withBoard(long message, int shownRevision) {
        return new Shown(message, shownRevision, reminder, reminderTurn);
    }

    public Shown withReminder(long message, int turn) {
        return new Shown(board, revision, message, turn);
    }
}
