package parlour.discord.rest;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.requests.ErrorResponse;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Reads Discord's error out of a failed request. */
public final class RestErrors {
    private RestErrors() {}

    public static boolean isAny(Throwable failure, ErrorResponse... errors) {
        return answerOf(failure)
                .map(ErrorResponseException::getErrorResponse)
                .filter(List.of(errors)::contains)
                .isPresent();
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

    /** How long Discord asks to wait, if it refused an edit for its quota on old messages. */
    public static Optional<Duration> editQuotaWait(Throwable failure) {
        return answerOf(failure)
                .filter(answer -> answer.getErrorResponse() == ErrorResponse.MAX_OLD_MESSAGE_EDITS)
                .flatMap(answer -> answer.getResponse().optObject())
                .filter(body -> body.hasKey("retry_after"))
                .map(body -> Duration.ofMillis((long) Math.ceil(1_000 * body.getDouble("retry_after"))));
    }

    /** Discord's code and words, if it refused the request. A network failure or a server error is no refusal. */
    public static Optional<String> refusal(Throwable failure) {
        return answerOf(failure)
                .filter(answer -> answer.getResponse().code / 100 == 4)
                .map(answer -> answer.getErrorCode() + ": " + answer.getMeaning());
    }

    /** The HTTP status, if Discord itself failed. */
    public static Optional<String> serverError(Throwable failure) {
        return answerOf(failure)
                .map(answer -> answer.getResponse().code)
                .filter(code -> code >= 500)
                .map(code -> "HTTP " + code);
    }

    private static Optional<ErrorResponseException> answerOf(Throwable failure) {
        return Optional.ofNullable(ExceptionUtils.throwableOfType(failure, ErrorResponseException.class));
    }
}
