package parlour.store;

import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;

/** What differs between SQLite and PostgreSQL. All but {@link #read} and {@link #sizes} is for the writer's thread. */
public interface Engine extends AutoCloseable {
    /** Gives it the writer's thread, for work between transactions. */
    default void start(Executor writer) {}

    <T> T read(Function<Handle, T> queries);

    /**
     * Begins a transaction. No other process writes to this one's servers until it ends.
     *
     * @param alone whether no other process may write at all
     */
    Handle begin(boolean alone);

    /**
     * Returns if the transaction is on disk, and throws if it is not.
     *
     * @param whileUnsure runs again and again while it cannot be found out which
     */
    void commit(Runnable whileUnsure);

    /** Ends a transaction that has failed, if one was begun. */
    void abandon();

    /** Has another process told of a change, once this transaction is committed. */
    default void notify(int shard, String topic, long key) {}

    /** A statement that changes nothing, and fails if the database takes no writes. */
    void tryWriting(Handle sql);

    /**
     * Removes what deleted rows have left in a log, where that can be done. Returns false if it has to be tried again.
     */
    default boolean emptyLog() {
        return true;
    }

    /** In bytes, by part. */
    Map<String, Long> sizes();

    /** How often a connection was lost or refused, whether or not a commit failed by it. */
    default long lostConnections() {
        return 0;
    }

    /** Whether the failure is about the database as a whole, and not about one statement. Any thread may ask. */
    boolean isOutage(Throwable failure);

    Cluster cluster();

    /** Called before the writer's last work, from any thread. Nothing may wait for the database from then on. */
    default void stopWaiting() {}

    @Override
    void close();
}
