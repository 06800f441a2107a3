package parlour.store;

import java.util.concurrent.RejectedExecutionException;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** The database failed. If that was in a write, nothing of the write was stored. */
public final class StorageException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean reading;
    private final boolean outage;

    StorageException(Throwable cause, boolean reading, Engine engine) {
        super(ExceptionUtils.getRootCause(cause).getMessage(), cause);
        this.reading = reading;
        this.outage = engine.isOutage(cause) || cause instanceof RejectedExecutionException;
    }

    /** Whether a read failed, which says nothing about the writes that came before it. */
    public boolean isFromRead() {
        return reading;
    }

    /** Whether the database is locked, read-only, full, broken, away or closed. If not, the statement has a bug. */
    public boolean isOutage() {
        return outage;
    }
}
