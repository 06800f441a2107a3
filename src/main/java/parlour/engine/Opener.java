package parlour.engine;

/** The member who asks for a new game. A moderator may have any number open. */
public record Opener(long member, boolean isModerator) {}
