package parlour.discord.outbox;

/** The final outcome of a post. A failure that may pass is no outcome: the post is tried again. */
public sealed interface Delivery {
    record Sent(long message) implements Delivery {}

    /** Discord refused the post, and would do so again. {@code answer} is Discord's error code and words. */
    record Refused(String answer) implements Delivery {}

    /** The post's channel or server is gone. */
    record Gone() implements Delivery {}
}
