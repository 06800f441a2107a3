package parlour.store;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Words a failure of a file or a database for the host. */
public final class Causes {
    private Causes() {}

    public static String describe(Exception failure) {
        Throwable cause = ExceptionUtils.getRootCause(failure);
        if (cause instanceof AccessDeniedException) {
            return "no permission for " + cause.getMessage();
        }
        if (cause instanceof FileAlreadyExistsException) {
            return cause.getMessage() + " is not a folder";
        }
        if (cause instanceof NoSuchFileException) {
            return "there is no " + cause.getMessage();
        }
        return String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
    }
}
