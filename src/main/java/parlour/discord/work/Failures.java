package parlour.discord.work;

import java.io.IOException;
import java.util.concurrent.CompletionException;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.store.StorageException;
import parlour.text.Trace;

/** How failures in the background are contained and logged. */
public final class Failures {
    private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

    private Failures() {}

    /** Logs a bug, so that the caller goes on. Only a database outage is thrown, since that is worth a retry. */
    public static void containBugs(Runnable work) {
        containBugs("the background", work);
    }

    /** The same, naming the work in the log. */
    public static void containBugs(String where, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | Error failure) {
            if (failure instanceof StorageException storage && storage.isOutage()) {
                throw storage;
            }
            LOG.error("Bug in {}: {}", where, Trace.of(failure));
        }
    }

    /** One line for the log. It has the message only if that cannot quote a member. */
    public static String describe(Throwable failure) {
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        boolean safe = cause instanceof ErrorResponseException
                || cause instanceof IOException
                || cause instanceof StorageException;
        return safe ? String.valueOf(cause).lines().findFirst().orElse("") : Trace.of(failure);
    }
}
