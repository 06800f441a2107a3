package parlour.engine;

/** Is shown every game after each fact, within that fact's transaction. So what it does happens exactly once. */
@FunctionalInterface
public interface Watcher {
    /** Returns whether it may have changed this same game. */
    boolean follow(Transaction transaction, StoredGame<?> game);
}
