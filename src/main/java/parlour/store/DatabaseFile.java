package parlour.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

/** A database file that this process has claimed for itself and brought up to date. */
record DatabaseFile(ProcessLock lock, Jdbi jdbi) implements AutoCloseable {

    /** Creates the file if there is none. A file that is refused is left as it was. */
    static DatabaseFile open(Path file) throws UnusableDatabaseException {
        Sqlite.load();
        try {
            if (Files.exists(file)) {
                Sqlite.checkHeader(file);
            }
            ProcessLock lock = ProcessLock.on(file);
            try {
                return new DatabaseFile(lock, prepare(file));
            } catch (IOException | UnusableDatabaseException | RuntimeException failure) {
                lock.close();
                throw failure;
            }
        } catch (IOException | JdbiException failure) {
            throw Sqlite.unusable(file, failure);
        }
    }

    private static Jdbi prepare(Path file) throws IOException, UnusableDatabaseException {
        PartialCopy.removeStale(Backups.folderOf(file));
        Jdbi jdbi = Jdbi.create(Sqlite.source(file)).setStatementBuilderFactory(connection -> new PreparedStatements());
        try (Handle sql = jdbi.open()) {
            Schema.upgrade(file, sql);
            sql.select("PRAGMA journal_mode = WAL").mapTo(String.class).one();
            Schema.tryWriting(sql);
        }
        return jdbi;
    }

    Handle connect() {
        return jdbi.open();
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
