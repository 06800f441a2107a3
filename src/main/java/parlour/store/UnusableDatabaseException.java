package parlour.store;

import java.nio.file.Path;
import parlour.store.internal.DatabaseAddress;

/** The database cannot be opened. The message is for the host, and says what to do. */
public final class UnusableDatabaseException extends Exception {
    private static final long serialVersionUID = 1L;

    private boolean outage;

    UnusableDatabaseException(Path file, String problem) {
        this("The database " + file + " " + problem);
    }

    UnusableDatabaseException(DatabaseAddress address, String problem) {
        this("The database " + address + " " + problem);
    }

    UnusableDatabaseException(String message) {
        super(message);
    }

    /** Notes that the server could not be reached, or was not ready. */
    UnusableDatabaseException asOutage() {
        outage = true;
        return this;
    }

    /** Whether it may pass by itself. */
    public boolean isOutage() {
        return outage;
    }
}
