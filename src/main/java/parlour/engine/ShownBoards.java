package parlour.engine;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import parlour.store.Database;

/** Remembers what each channel shows, so that a restart knows which boards to repaint. */
public final class ShownBoards {
    private final Database database;

    public ShownBoards(Database database) {
        this.database = database;
    }

    public Shown of(long game) {
        return database.read(sql -> sql.select(
                        "SELECT board_id, shown_revision, reminder_id, reminder_turn FROM game WHERE id = ?", game)
                .map((row, context) -> new Shown(row.getLong(1), row.getInt(2), row.getLong(3), row.getInt(4)))
                .one());
    }

    public CompletableFuture<?> save(long game, Shown shown) {
        return database.writeLater(sql -> sql.execute(
                "UPDATE game SET board_id = ?, shown_revision = ?, reminder_id = ?, reminder_turn = ? WHERE id = ?",
                shown.board(),
                shown.revision(),
                shown.reminder(),
                shown.reminderTurn(),
                game));
    }

    /** The games in these places whose boards lag behind them. */
    public List<Long> lagging(Scope places) {
        return database.read(sql -> places.games(sql, database.shards(), "shown_revision < revision")
                .map(GameRow::id)
                .toList());
    }
}
