package parlour.engine;

/** How a {@link Transaction} reaches the boards. Both are called on the writer, and return at once. */
public interface Boards {
    /** For games that nobody is shown. */
    Boards NONE = new Boards() {
        @Override
        public void show(StoredGame<?> game) {}

        @Override
        public void moveDown(StoredGame<?> game) {}
    };

    void show(StoredGame<?> game);

    void moveDown(StoredGame<?> game);
}
