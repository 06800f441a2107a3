package parlour.store.internal;

import java.nio.file.Path;

/** Where the database is. As text it never holds a password. */
public sealed interface DatabaseAddress permits DatabaseAddress.File, PostgresAddress {
    /** An SQLite file. */
    record File(Path path) implements DatabaseAddress {
        @Override
        public String toString() {
            return path.toString();
        }
    }
}
