/*
 * Draws the bot's application emojis into src/main/resources/parlour/emoji. From the repository's root, with the
 * DejaVu fonts installed (on Debian, fonts-dejavu-core):
 *
 *     java src/emoji/DrawEmojis.java
 *
 * Discord shows an emoji at 22 px within a line, on white or on near-black. So every shape has an edge that stands out
 * from both, and no meaning rests on colour alone.
 */

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import javax.imageio.ImageIO;

public final class DrawEmojis {
    private static final Path FOLDER = Path.of("src/main/resources/parlour/emoji");
    private static final String FONT = "DejaVu Sans";
    private static final int SIZE = 128;
    private static final int MIDDLE = SIZE / 2;

    private static final Color INK = new Color(0x1B1D21);
    private static final Color MAPLE = new Color(0xF3D9A4);
    private static final Color WALNUT = new Color(0x5A3418);
    private static final Color SHADOW = new Color(0x1E1108);
    private static final Color OAK = new Color(0xB98443);

    /** In the order of {@code Colour}: red, yellow, green, blue, purple, orange, brown, white, black and pink. */
    private static final int[] PEGS = {
        0xD92632, 0xFFD630, 0x17913F, 0x1C6FE3, 0x8A3FD1, 0xFF8F1F, 0x80502B, 0xF6F6F2, 0x202227, 0xFF9CCB
    };

    /** Each face's pips, as places in a square of three by three, counted row by row. */
    private static final int[][] PIPS = {{4}, {2, 6}, {2, 4, 6}, {0, 2, 6, 8}, {0, 2, 4, 6, 8}, {0, 2, 3, 5, 6, 8}};

    private DrawEmojis() {}

    public static void main(String[] arguments) throws IOException {
        System.setProperty("java.awt.headless", "true");
        if (!new Font(FONT, Font.BOLD, 1).getFamily().equals(FONT)) {
            throw new IllegalStateException("Install the font " + FONT + " first");
        }
        Files.createDirectories(FOLDER);
        for (int at = 0; at < PEGS.length; at++) {
            Color colour = new Color(PEGS[at]);
            char letter = (char) ('A' + at);
            save("peg_" + Character.toLowerCase(letter), pen -> peg(pen, colour, letter));
        }
        for (int face = 1; face <= PIPS.length; face++) {
            int[] pips = PIPS[face - 1];
            save("die_" + face, pen -> die(pen, pips));
        }
        for (char number = '1'; number <= '5'; number++) {
            char digit = number;
            save("hole_" + digit, pen -> hole(pen, digit));
            save("taken_" + digit, pen -> taken(pen, digit));
        }
        save("exact", DrawEmojis::exact);
        save("misplaced", DrawEmojis::misplaced);
        save("stick", pen -> {
            pen.rotate(Math.toRadians(32), MIDDLE, MIDDLE);
            stick(pen, new RoundRectangle2D.Double(MIDDLE - 15, 2, 30, 124, 26, 26));
        });
    }

    private static void peg(Graphics2D pen, Color colour, char letter) {
        double brightness = 0.299 * colour.getRed() + 0.587 * colour.getGreen() + 0.114 * colour.getBlue();
        boolean isLight = brightness > 150;
        fill(pen, disc(MIDDLE, MIDDLE, 62), isLight ? mix(colour, INK, 0.42) : mix(colour, Color.WHITE, 0.42));
        fill(pen, disc(MIDDLE, MIDDLE, 56), lit(colour));
        Shape gleam = new Arc2D.Double(15, 15, 98, 98, 112, 42, Arc2D.OPEN);
        fill(pen, stroked(gleam, 5), new Color(255, 255, 255, 110));
        fill(pen, glyph(pen, letter, MIDDLE, letter == 'A' ? MIDDLE - 4 : MIDDLE, 66), isLight ? INK : Color.WHITE);
    }

    private static void exact(Graphics2D pen) {
        Color green = new Color(0x12A06A);
        fill(pen, disc(MIDDLE, MIDDLE, 44), lit(green));
        Path2D tick = new Path2D.Double();
        tick.moveTo(43, 65);
        tick.lineTo(58, 80);
        tick.lineTo(85, 49);
        fill(pen, stroked(tick, 14), Color.WHITE);
    }

    private static void misplaced(Graphics2D pen) {
        Color amber = new Color(0xF2A516);
        fill(pen, stroked(disc(MIDDLE, MIDDLE, 33), 20), mix(amber, INK, 0.45));
        fill(pen, stroked(disc(MIDDLE, MIDDLE, 33), 12), lit(amber));
    }

    private static void die(Graphics2D pen, int[] pips) {
        fill(pen, tile(3), new Color(0x686D78));
        fill(pen, tile(8), new GradientPaint(0, 30, Color.WHITE, 0, SIZE, new Color(0xE2E1DC)));
        for (int place : pips) {
            Shape pip = disc(MIDDLE + 31 * (place % 3 - 1), MIDDLE + 31 * (place / 3 - 1), pips.length == 1 ? 19 : 12);
            fill(pen, pip, pips.length == 1 ? new Color(0xC4202B) : INK);
        }
    }

    /** A piece of the lid, seen from above, with the number in its empty hole. */
    private static void hole(Graphics2D pen, char digit) {
        fill(pen, tile(3), OAK);
        fill(pen, tile(7), lit(MAPLE));
        fill(pen, disc(MIDDLE, MIDDLE + 3, 46), new Color(0xFFF4D9));
        fill(pen, disc(MIDDLE, MIDDLE, 46), new GradientPaint(0, 20, SHADOW, 0, 130, WALNUT));
        fill(pen, glyph(pen, digit, MIDDLE, MIDDLE, 56), Color.WHITE);
    }

    /** A hole with a stick, seen from the front so that its outline differs from an empty one's. */
    private static void taken(Graphics2D pen, char digit) {
        fill(pen, new RoundRectangle2D.Double(3, 76, 122, 49, 36, 36), OAK);
        fill(pen, new RoundRectangle2D.Double(7, 80, 114, 41, 28, 28), lit(MAPLE));
        fill(pen, new Ellipse2D.Double(17, 85, 94, 31), SHADOW);
        Area standing = new Area(new RoundRectangle2D.Double(31, 3, 66, 70, 44, 44));
        standing.add(new Area(new Rectangle2D.Double(31, 40, 66, 58)));
        standing.add(new Area(new Ellipse2D.Double(31, 87, 66, 22)));
        stick(pen, standing);
        fill(pen, glyph(pen, digit, MIDDLE, 55, 56), SHADOW);
    }

    private static void stick(Graphics2D pen, Shape outline) {
        Rectangle2D box = outline.getBounds2D();
        fill(
                pen,
                outline,
                new GradientPaint(
                        (float) box.getMinX(), 0, new Color(0xFFE9A8), (float) box.getMaxX(), 0, new Color(0xF0A92E)));
        fill(pen, stroked(outline, 5), new Color(0x7A4A16));
    }

    /** The character's outline, centred by its ink. A bare I would be only a bar, so I and J come with serifs. */
    private static Shape glyph(Graphics2D pen, char character, double x, double y, double height) {
        Font font = new Font(character == 'I' || character == 'J' ? FONT + " Mono" : FONT, Font.BOLD, 100);
        Shape outline = font.createGlyphVector(pen.getFontRenderContext(), String.valueOf(character))
                .getOutline();
        Rectangle2D box = outline.getBounds2D();
        AffineTransform place = AffineTransform.getTranslateInstance(x, y);
        place.scale(height / box.getHeight(), height / box.getHeight());
        place.translate(-box.getCenterX(), -box.getCenterY());
        return place.createTransformedShape(outline);
    }

    private static Shape disc(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    private static Shape tile(int inset) {
        int corner = 52 - 2 * inset;
        return new RoundRectangle2D.Double(inset, inset, SIZE - 2 * inset, SIZE - 2 * inset, corner, corner);
    }

    private static Shape stroked(Shape line, float width) {
        return new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND).createStrokedShape(line);
    }

    /** The colour under a light from above. */
    private static Paint lit(Color colour) {
        return new GradientPaint(0, 0, mix(colour, Color.WHITE, 0.14), 0, SIZE, mix(colour, Color.BLACK, 0.12));
    }

    private static Color mix(Color base, Color added, double share) {
        return new Color(
                (int) (base.getRed() + share * (added.getRed() - base.getRed())),
                (int) (base.getGreen() + share * (added.getGreen() - base.getGreen())),
                (int) (base.getBlue() + share * (added.getBlue() - base.getBlue())));
    }

    private static void fill(Graphics2D pen, Shape shape, Paint paint) {
        pen.setPaint(paint);
        pen.fill(shape);
    }

    private static void save(String name, Consumer<Graphics2D> drawing) throws IOException {
        BufferedImage image = new BufferedImage(SIZE, SIZE, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        drawing.accept(pen);
        pen.dispose();
        ImageIO.write(image, "png", FOLDER.resolve(name + ".png").toFile());
    }
}
