package parlour.store.sqlite;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import parlour.store.DatabaseAddress;
import parlour.store.Engine;
import parlour.store.Shards;
import parlour.store.UnusableDatabaseException;

/** An SQLite database, which one process uses at a time. */
public record SqliteFile(Path path) implements DatabaseAddress {
    @Override
    public Engine open(Shards shards) throws UnusableDatabaseException {
        return SqliteEngine.open(path);
    }

    @Override
    public String check(Shards shards) throws UnusableDatabaseException {
        return SqliteCheckup.of(path);
    }

    @Override
    public <T> Optional<T> inspect(Function<Handle, T> queries) throws UnusableDatabaseException {
        return SqliteCheckup.read(path, queries);
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
