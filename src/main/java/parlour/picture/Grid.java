package parlour.picture;

import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Draws a table of short texts, in which some cells are plain light or dark. A long one is set in several blocks. */
public final class Grid {
    /** Cells that are drawn as a colour. No user's text can equal them, since it holds no control characters. */
    public static final String LIGHT = "\u0001";

    public static final String DARK = "\u0002";

    private static final int ROWS_IN_A_BLOCK = 40;
    private static final int ROW = 26;
    private static final int PADDING = 7;
    private static final int GAP = 24;

    private final List<List<String>> rows;
    private final Font font = new Font(Font.SANS_SERIF, Font.PLAIN, 16);
    private final int[] widths;

    /** The first row is the header. */
    public Grid(List<List<String>> rows) {
        this.rows = rows;
        Graphics2D scratch = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
        FontMetrics metrics = scratch.getFontMetrics(font.deriveFont(Font.BOLD));
        scratch.dispose();
        widths = IntStream.range(0, rows.get(0).size())
                .map(column -> rows.stream()
                        .mapToInt(row -> metrics.stringWidth(row.get(column)) + 2 * PADDING)
                        .reduce(ROW, Math::max))
                .toArray();
    }

    public byte[] png() {
        int body = rows.size() - 1;
        int blocks = (body + ROWS_IN_A_BLOCK - 1) / ROWS_IN_A_BLOCK;
        int height = (body + blocks - 1) / blocks;
        int blockWidth = Arrays.stream(widths).sum() + GAP;
        BufferedImage image =
                new BufferedImage(blocks * blockWidth, (height + 1) * ROW + GAP, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        pen.setColor(new Color(0xD9DCE1));
        pen.fillRect(0, 0, image.getWidth(), image.getHeight());
        for (int row = 0; row < body; row++) {
            int left = row / height * blockWidth + GAP / 2;
            if (row % height == 0) {
                draw(pen, rows.get(0), left, GAP / 2, font.deriveFont(Font.BOLD));
            }
            draw(pen, rows.get(row + 1), left, (row % height + 1) * ROW + GAP / 2, font);
        }
        pen.dispose();
        return Pictures.Png.of(image);
    }

    private void draw(Graphics2D pen, List<String> cells, int left, int top, Font face) {
        pen.setFont(face);
        int x = left;
        for (int column = 0; column < widths.length; x += widths[column++]) {
            String cell = cells.get(column);
            pen.setColor(cell.equals(LIGHT) ? Color.WHITE : new Color(0x1B1D21));
            if (cell.equals(LIGHT) || cell.equals(DARK)) {
                pen.fillRect(x + 1, top + 1, widths[column] - 2, ROW - 2);
            } else {
                pen.drawString(
                        cell, x + (widths[column] - pen.getFontMetrics().stringWidth(cell)) / 2, top + ROW - PADDING);
            }
        }
    }
}
