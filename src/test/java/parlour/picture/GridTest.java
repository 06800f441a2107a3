package parlour.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class GridTest {
    /** As wide as a simulation's table gets: eight players, each with ten sticks or more at some time. */
    private static List<List<String>> widest(int rows) {
        List<String> row = new ArrayList<>(List.of("100", "W", "6"));
        row.addAll(Collections.nCopies(9, "10"));
        row.addAll(Collections.nCopies(5, Grid.DARK));
        List<List<String>> table = new ArrayList<>(Collections.nCopies(rows, row));
        table.add(0, Collections.nCopies(row.size(), "A rather long heading"));
        return table;
    }

    private static BufferedImage image(Supplier<byte[]> drawing) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(Pictures.attempt(drawing).orElseThrow()));
    }

    @Test
    void aPartOfTheWidestTableIsLegibleOnAPhone() throws IOException {
        BufferedImage part = image(() -> new Grid(widest(101)).png(0, Grid.ROWS_ON_A_PHONE));

        // Type of 23 px comes out at 11 px when this width is shown at 270.
        assertThat(part.getWidth()).isLessThanOrEqualTo(564);
        assertThat(part.getHeight()).isLessThanOrEqualTo(part.getWidth() * 4 / 3);
    }

    @Test
    void aWholeLongTableIsSetInBlocks() throws IOException {
        assertThat(image(() -> new Grid(widest(101)).png()).getWidth())
                .isEqualTo(3 * image(() -> new Grid(widest(1)).png()).getWidth());
    }
}
