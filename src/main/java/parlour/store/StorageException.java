package parlour.store;

import java.util.concurrent.RejectedExecutionException;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** The database failed. If that was in a write, nothing of the write was stored. */
public final class StorageException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean reading;

    StorageException(Throwable cause, boolean reading) {
        super(ExceptionUtils.getRootCause(cause).getMessage(), cause);
        this.reading = reading;
    }

    /** Whether a read failed, which says nothing about the writes that came before it. */
    public boolean isFromRead() {
        return reading;
    }

    /** Whether the database is locked, read-only, full, broken, away or closed. If not, the statement has a bug. */
    public boolean isOutage() {
        return Sqlite.isOutage(this) || Postgres.isOutage(this) || getCause() instanceof RejectedExecutionException;
    }
}
