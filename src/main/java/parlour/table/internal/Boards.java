package parlour.table.internal;

import parlour.table.Table;

/** How a {@link Transaction} reaches the boards. Both are called on the writer, and return at once. */
public interface Boards {
    /** For games that nobody is shown. */
    Boards NONE = new Boards() {
        @Override
        public void show(Table<?> game) {}

        @Override
        public void moveDown(Table<?> game) {}
    };

    void show(Table<?> game);

    void moveDown(Table<?> game);
}
