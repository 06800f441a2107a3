package parlour.store;

import org.apache.commons.lang3.exception.ExceptionUtils;

/** The database was locked, full, read-only or broken. Nothing of the work that failed was stored. */
public final class StorageException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    StorageException(Throwable cause) {
        super(ExceptionUtils.getRootCause(cause).getMessage(), cause);
    }
}
