package parlour.sandbox.world;

/**
 * A role that grants no rights.
 *
 * @param mentionable whether anyone may ping it, and not only those who may mention everyone
 */
public record Role(long id, String name, boolean mentionable) {
    public String mention() {
        return "<@&" + id + ">";
    }
}
