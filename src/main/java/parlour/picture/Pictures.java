package parlour.picture;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The guard around all drawing. A slim runtime may lack fonts or the graphics libraries altogether. */
public final class Pictures {
    private static final Logger LOG = LoggerFactory.getLogger(Pictures.class);
    private static final AtomicBoolean WARNED = new AtomicBoolean();

    static {
        System.setProperty("java.awt.headless", "true");
    }

    private Pictures() {}

    /** The PNG that {@code drawing} makes, or nothing if this runtime cannot draw. Keep all use of AWT inside it. */
    public static Optional<byte[]> attempt(Supplier<byte[]> drawing) {
        try {
            return Optional.of(drawing.get());
        } catch (LinkageError | InternalError | RuntimeException cannotDraw) {
            if (!WARNED.getAndSet(true)) {
                LOG.warn(
                        "Sending text without pictures. To have them, install fontconfig and a font. ({})",
                        cannotDraw.toString());
            }
            return Optional.empty();
        }
    }

    /** Apart, so that the guard itself loads without AWT. */
    static final class Png {
        private Png() {}

        static byte[] of(BufferedImage image) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
                ImageIO.write(image, "png", out);
            } catch (IOException impossible) {
                throw new UncheckedIOException(impossible);
            }
            return bytes.toByteArray();
        }
    }
}
