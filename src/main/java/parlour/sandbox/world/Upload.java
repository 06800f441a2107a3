package parlour.sandbox.world;

/** A file on its way to or from Discord. */
public final class Upload {
    private final String name;
    private final byte[] bytes;

    public Upload(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes.clone();
    }

    public String name() {
        return name;
    }

    public int size() {
        return bytes.length;
    }

    public byte[] bytes() {
        return bytes.clone();
    }

    /** Only pictures are given a type that a browser would show. */
    public String contentType() {
        return name.endsWith(".png") ? "image/png" : "application/octet-stream";
    }
}
