package parlour.discord.outbox;

import java.util.function.BiConsumer;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import org.jdbi.v3.core.Handle;

/**
 * A row's message, as it is to be sent now.
 *
 * @param nonce the same at every try. For a few minutes, Discord answers a repeat with the first message
 * @param ownId a component id that no other message has, by which an earlier try is found after that
 * @param afterwards runs in the write that takes the row out of the outbox
 */
public record Draft(MessageCreateData message, String nonce, String ownId, BiConsumer<Handle, Delivery> afterwards) {
    /** For a post of which nothing more is kept. */
    public static Draft of(MessageCreateData message, String nonce, String ownId) {
        return new Draft(message, nonce, ownId, (sql, delivery) -> {});
    }
}
