package parlour.store;

import java.nio.file.Path;

/** The database cannot be opened. The message is for the host, and says what to do. */
public final class UnusableDatabaseException extends Exception {
    private static final long serialVersionUID = 1L;

    UnusableDatabaseException(Path file, String problem) {
        this("The database " + file + " " + problem);
    }

    UnusableDatabaseException(String message) {
        super(message);
    }
}
