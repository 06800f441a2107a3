package parlour.discord.outbox;

/** How a post ended. One that met any other failure has not ended, and is tried again. */
public sealed interface Delivery {
    record Sent(long message) implements Delivery {}

    /** Discord would refuse it again. The answer is Discord's code and words. */
    record Refused(String answer) implements Delivery {}

    /** Its channel or its server is gone. */
    record Gone() implements Delivery {}
}
