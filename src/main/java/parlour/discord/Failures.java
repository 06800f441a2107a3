package parlour.discord;

import java.io.IOException;
import java.util.concurrent.CompletionException;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import parlour.store.StorageException;
import parlour.text.Trace;

/** Reads what went wrong with a request. */
final class Failures {
    static final int UNKNOWN_CHANNEL = 10_003;
    static final int UNKNOWN_GUILD = 10_004;
    static final int UNKNOWN_MESSAGE = 10_008;
    static final int UNKNOWN_INTERACTION = 10_062;
    static final int TOO_MANY_EDITS_OF_OLD_MESSAGES = 30_046;
    static final int MISSING_ACCESS = 50_001;
    static final int NOT_OUR_MESSAGE = 50_005;
    static final int MISSING_PERMISSIONS = 50_013;
    static final int THREAD_ARCHIVED = 50_083;

    private Failures() {}

    /** Discord's error code, or 0 if it gave none. */
    static int code(Throwable failure) {
        ErrorResponseException answer = ExceptionUtils.throwableOfType(failure, ErrorResponseException.class);
        return answer == null ? 0 : answer.getErrorCode();
    }

    static boolean isForbidden(Throwable failure) {
        return code(failure) == MISSING_ACCESS || code(failure) == MISSING_PERMISSIONS;
    }

    /** One line for the log. */
    static String describe(Throwable failure) {
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        boolean quotesNoMember = cause instanceof ErrorResponseException
                || cause instanceof IOException
                || cause instanceof StorageException;
        return quotesNoMember ? String.valueOf(cause).lines().findFirst().orElse("") : Trace.of(failure);
    }
}
