package parlour.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.ByteOrderMark;

/** Reads text files as editors save them. */
public final class Decoding {
    private static final List<ByteOrderMark> MARKS =
            List.of(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE);

    private Decoding() {}

    /** Decodes UTF-8, or UTF-16 with a byte-order mark. Anything else is empty: a guess could misread it. */
    public static Optional<String> text(byte[] bytes) {
        for (ByteOrderMark mark : MARKS) {
            int length = mark.length();
            if (bytes.length >= length && Arrays.equals(bytes, 0, length, mark.getBytes(), 0, length)) {
                return decode(ByteBuffer.wrap(bytes, length, bytes.length - length), mark.getCharsetName());
            }
        }
        return decode(ByteBuffer.wrap(bytes), UTF_8.name());
    }

    private static Optional<String> decode(ByteBuffer bytes, String charset) {
        try {
            String text = Charset.forName(charset).newDecoder().decode(bytes).toString();
            return text.indexOf('\0') < 0 ? Optional.of(text) : Optional.empty();
        } catch (CharacterCodingException notText) {
            return Optional.empty();
        }
    }
}
