package parlour.discord.ui;

/** The colour down the side of a board. It always repeats something that the board says in words. */
public enum Accent {
    WAITING(0xE8A317),
    RUNNING(0x5865F2),
    WON(0x2FA866),
    CLOSED(0x80848E);

    final int rgb;

    Accent(int rgb) {
        this.rgb = rgb;
    }
}
