package parlour.discord;

import java.util.List;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.utils.messages.MessageCreateBuilder;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import net.dv8tion.jda.api.utils.messages.MessageEditBuilder;
import net.dv8tion.jda.api.utils.messages.MessageEditData;

/** Builds what the bot sends. JDA would let every mention ping, {@code @everyone} too; these let none. */
public final class Messages {
    private Messages() {}

    public static MessageCreateData text(String content) {
        return silent().setContent(content).build();
    }

    public static MessageCreateData card(Container card) {
        return silent().useComponentsV2().setComponents(card).build();
    }

    /** The one kind of message that pings, and then only that member. */
    static MessageCreateData ping(long member, String content) {
        return silent().setContent(content).mentionUsers(member).build();
    }

    static MessageEditData asEdit(MessageCreateData message) {
        if (!message.isUsingComponentsV2()) {
            return MessageEditData.fromCreateData(message);
        }
        return new MessageEditBuilder()
                .useComponentsV2()
                .setComponents(message.getComponents())
                .setAllowedMentions(List.of())
                .build();
    }

    private static MessageCreateBuilder silent() {
        return new MessageCreateBuilder().setAllowedMentions(List.of());
    }
}
