package parlour.discord.gateway;

/** Whether the bot is in a server. */
public enum Membership {
    /** Also while that server has an outage. */
    MEMBER,
    REMOVED,

    /** The server's shard is not connected. */
    UNKNOWN
}
