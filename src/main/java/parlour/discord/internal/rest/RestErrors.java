package parlour.discord.internal.rest;

import java.util.List;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.requests.ErrorResponse;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Reads Discord's error out of a failed request. */
public final class RestErrors {
    private RestErrors() {}

    public static boolean isAny(Throwable failure, ErrorResponse... errors) {
        ErrorResponseException answer = ExceptionUtils.throwableOfType(failure, ErrorResponseException.class);
        return answer != null && List.of(errors).contains(answer.getErrorResponse());
    }

    public static boolean isForbidden(Throwable failure) {
        return isAny(failure, ErrorResponse.MISSING_ACCESS, ErrorResponse.MISSING_PERMISSIONS);
    }

    public static boolean isChannelGone(Throwable failure) {
        return isAny(failure, ErrorResponse.UNKNOWN_CHANNEL, ErrorResponse.UNKNOWN_GUILD);
    }

    /** Whether an edit failed in a way that posting anew gets round. */
    public static boolean needsNewMessage(Throwable failure) {
        return isAny(
                failure,
                ErrorResponse.UNKNOWN_MESSAGE,
                ErrorResponse.MAX_OLD_MESSAGE_EDITS,
                ErrorResponse.INVALID_AUTHOR_EDIT,
                ErrorResponse.ILLEGAL_OPERATION_ARCHIVED_THREAD);
    }
}
