package parlour.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Optional;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/** Reads text files as editors save them. */
public final class Decoding {
    private Decoding() {}

    /** Decodes UTF-8, or UTF-16 with a byte-order mark. Anything else is empty, as is text with a NUL in it. */
    public static Optional<String> text(byte[] bytes) {
        try (BOMInputStream in = BOMInputStream.builder()
                .setByteArray(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            Reader strict = new InputStreamReader(
                    in, Charsets.toCharset(in.getBOMCharsetName(), UTF_8).newDecoder());
            return Optional.of(IOUtils.toString(strict)).filter(text -> !text.contains("\0"));
        } catch (IOException notText) {
            return Optional.empty();
        }
    }
}
