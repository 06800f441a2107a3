package parlour.discord;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.interactions.Interaction;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.requests.restaction.interactions.InteractionCallbackAction.ResponseType;
import net.dv8tion.jda.api.utils.TimeUtil;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.api.utils.data.SerializableData;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import net.dv8tion.jda.internal.JDAImpl;
import net.dv8tion.jda.internal.handle.GuildSetupController;
import net.dv8tion.jda.internal.interactions.InteractionHookImpl;
import net.dv8tion.jda.internal.requests.RestActionImpl;

/**
 * Sends, edits and deletes messages by id. JDA's own methods start from a cached channel, which an archived thread
 * lacks, and build and parse much that nobody needs. This uses JDA's internal classes.
 */
final class Wire {
    private final JDA jda;

    Wire(JDA jda) {
        this.jda = jda;
    }

    /** Also true of a server that was down at login, which JDA's public lists leave out. */
    static boolean isMemberOf(long guild, JDA shard) {
        GuildSetupController setup = ((JDAImpl) shard).getGuildSetupController();
        return setup.isKnown(guild) || shard.getGuildById(guild) != null;
    }

    /** For a few minutes, Discord answers a repeated nonce with the first message instead of posting another. */
    CompletableFuture<Long> post(long channel, MessageCreateData message, String nonce) {
        return send(
                Route.Messages.SEND_MESSAGE.compile(Long.toString(channel)),
                message.toData().put("nonce", nonce).put("enforce_nonce", true));
    }

    /** The JSON of the first hundred messages since about then. A minute is allowed for clocks that differ. */
    CompletableFuture<String> historySince(long channel, Instant time) {
        String after =
                Long.toString(TimeUtil.getDiscordTimestamp(time.minusSeconds(60).toEpochMilli()));
        Route.CompiledRoute route = Route.Messages.GET_MESSAGE_HISTORY
                .compile(Long.toString(channel))
                .withQueryParams("limit", "100", "after", after);
        return new RestActionImpl<String>(
                        jda, route, (response, request) -> response.getArray().toString())
                .submit();
    }

    CompletableFuture<?> edit(long channel, long id, Container board) {
        return send(Route.Messages.EDIT_MESSAGE.compile(Long.toString(channel), Long.toString(id)), bodyOf(board));
    }

    CompletableFuture<?> edit(Token token, Container board) {
        return send(token.route(Route.Interactions.EDIT_FOLLOWUP, jda), bodyOf(board));
    }

    /** Acknowledges a press by replacing its board. Unlike JDA, it does not ask to have the message sent back. */
    CompletableFuture<Void> answerWith(Interaction press, Container board) {
        return callback(press, ResponseType.MESSAGE_UPDATE, bodyOf(board)).submit();
    }

    /** Replaces the board of a press that has been acknowledged. */
    CompletableFuture<Void> editSource(Interaction press, Container board) {
        return edit(new Token(press.getToken(), Token.SOURCE, Instant.MAX), board)
                .thenRun(() -> {});
    }

    /** Acknowledges with a private line. It blocks, and so waits in no queue. */
    static CompletableFuture<?> tellAtOnce(Interaction interaction, String text) {
        DataObject body =
                DataObject.empty().put("content", text).put("flags", Message.MessageFlag.EPHEMERAL.getValue());
        return callback(interaction, ResponseType.CHANNEL_MESSAGE_WITH_SOURCE, body)
                .submit(false);
    }

    /** Otherwise JDA keeps the interaction in memory for 10 seconds, unless it has seen the answer go out. */
    static void release(IReplyCallback interaction) {
        ((InteractionHookImpl) interaction.getHook()).ready();
    }

    private static RestAction<Void> callback(Interaction interaction, ResponseType type, DataObject data) {
        return new RestActionImpl<>(
                interaction.getJDA(),
                Route.Interactions.CALLBACK.compile(interaction.getId(), interaction.getToken()),
                DataObject.empty().put("type", type.getRaw()).put("data", data));
    }

    private static DataObject bodyOf(Container board) {
        return DataObject.empty()
                .put("flags", Message.MessageFlag.IS_COMPONENTS_V2.getValue())
                .put("components", DataArray.empty().add(((SerializableData) board).toData()))
                .put("allowed_mentions", DataObject.empty().put("parse", DataArray.empty()));
    }

    CompletableFuture<Void> delete(long channel, long id) {
        return delete(Route.Messages.DELETE_MESSAGE.compile(Long.toString(channel), Long.toString(id)));
    }

    CompletableFuture<Void> delete(Token token) {
        return delete(token.route(Route.Interactions.DELETE_FOLLOWUP, jda));
    }

    private CompletableFuture<Long> send(Route.CompiledRoute route, DataObject body) {
        return new RestActionImpl<Long>(
                        jda,
                        route,
                        body,
                        (response, request) -> response.getObject().getLong("id"))
                .submit();
    }

    private CompletableFuture<Void> delete(Route.CompiledRoute route) {
        return new RestActionImpl<Void>(jda, route).submit();
    }

    /** An interaction's token, which reaches one message and is not counted in Discord's global rate limit. */
    record Token(String secret, String message, Instant expiry) {
        /** Discord allows 15 minutes; the rest is for requests that wait in a queue. */
        private static final Duration LIFE = Duration.ofMinutes(14);

        private static final String SOURCE = "@original";

        static Token forSource(Responder responder, Instant now) {
            return new Token(responder.interaction().getToken(), SOURCE, now.plus(LIFE));
        }

        static Token forReply(Responder responder, long message, Instant now) {
            return new Token(responder.interaction().getToken(), Long.toString(message), now.plus(LIFE));
        }

        private Route.CompiledRoute route(Route route, JDA jda) {
            return route.compile(jda.getSelfUser().getApplicationId(), secret, message);
        }

        @Override
        public String toString() {
            return "Token for " + message;
        }
    }
}
