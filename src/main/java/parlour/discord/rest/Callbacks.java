package parlour.discord.rest;

import java.io.IOException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.interactions.callbacks.IMessageEditCallback;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.requests.Response;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.api.utils.messages.MessageEditData;
import net.dv8tion.jda.internal.interactions.InteractionHookImpl;
import net.dv8tion.jda.internal.requests.Requester;
import okhttp3.HttpUrl;
import okhttp3.Request;
import okhttp3.RequestBody;
import org.apache.commons.lang3.ThreadUtils;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Sends the two commonest answers to a press: an update of its message, and a bare acknowledgement. JDA would have
 * Discord send the whole message back each time, and read it. This asks for no body.
 *
 * @param api the address of Discord's REST API
 * @param requests the threads that wait for Discord
 */
public record Callbacks(HttpUrl api, Executor requests) {
    private static final int DEFERRED_UPDATE = 6;
    private static final int UPDATE = 7;
    private static final int TOO_MANY_REQUESTS = 429;

    /** After this, Discord takes no first answer to a press. */
    private static final int LONGEST_WAIT_SECONDS = 3;

    CompletableFuture<Boolean> acknowledge(IMessageEditCallback press) {
        return send(press, DataObject.empty().put("type", DEFERRED_UPDATE), press::deferEdit);
    }

    /**
     * Updates the pressed message. The edit must carry no file. {@code again} builds that edit for JDA, and is called
     * only if the first try fails.
     */
    CompletableFuture<Boolean> update(IMessageEditCallback press, DataObject edit, Supplier<MessageEditData> again) {
        return send(
                press, DataObject.empty().put("type", UPDATE).put("data", edit), () -> press.editMessage(again.get()));
    }

    /** Sends the answer once. After a failure that may pass, JDA takes over the retries. */
    private CompletableFuture<Boolean> send(
            IMessageEditCallback press, DataObject answer, Supplier<RestAction<?>> byJda) {
        Request request = new Request.Builder()
                .url(api.newBuilder()
                        .addPathSegment("interactions")
                        .addPathSegment(press.getId())
                        .addPathSegment(press.getToken())
                        .addPathSegment("callback")
                        .build())
                .header("User-Agent", RestConfig.USER_AGENT)
                .post(RequestBody.create(answer.toJson(), Requester.MEDIA_TYPE_JSON))
                .build();
        return CompletableFuture.supplyAsync(() -> isTaken(press, request), requests)
                .thenCompose(taken -> taken
                        ? CompletableFuture.completedFuture(true)
                        : byJda.get().map(hook -> true).submit());
    }

    /** Sends the request, and returns whether Discord took it. Throws if Discord refuses it for good. */
    private static boolean isTaken(IMessageEditCallback press, Request request) {
        try (okhttp3.Response response =
                press.getJDA().getHttpClient().newCall(request).execute()) {
            if (response.code() / 100 == 4 && response.code() != TOO_MANY_REQUESTS) {
                Response refusal = new Response(response, -1, Set.of());
                throw ErrorResponseException.create(
                        ErrorResponse.fromJSON(refusal.optObject().orElse(null)), refusal);
            }
            if (response.isSuccessful()) {
                // Otherwise JDA would hold on to the interaction for ten seconds, waiting for an answer of its own.
                ((InteractionHookImpl) press.getHook()).ready();
            }
            if (response.code() == TOO_MANY_REQUESTS) {
                // JDA has not seen this answer, and would try again at once.
                ThreadUtils.sleepQuietly(Duration.ofSeconds(
                        Math.min(LONGEST_WAIT_SECONDS, NumberUtils.toInt(response.header("Retry-After")))));
            }
            return response.isSuccessful();
        } catch (IOException broken) {
            return false;
        }
    }
}
