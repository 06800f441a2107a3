package parlour.picture;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Polygon;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** The winners' podium: the best place in the middle, the next on its left and the third on its right. */
public final class Podium {
    /** The most members that fit in the picture. */
    public static final int MOST_STEPS = 6;

    private static final int WIDTH = 720;
    private static final int MARGIN = 12;
    private static final int COLUMN = (WIDTH - 2 * MARGIN) / 3;
    private static final int LINE = 36;
    private static final int GAP = 8;
    private static final int CROWN = 76;
    private static final int FLOOR = 22;
    private static final int MOST_PLATES = 6;
    private static final int MOST_RUNNERS_UP = 3;

    /** The heights of the first, second and third blocks. */
    private static final int[] HEIGHTS = {230, 175, 130};

    private static final Color[] METALS = {new Color(0xF7C63C), new Color(0xC9CFD8), new Color(0xDB955B)};
    private static final Color NIGHT = new Color(0x1B1D21);
    private static final Color PLATE = new Color(0x383C45);
    private static final Color PALE = new Color(0xD5D8DE);

    private static final Lettering NAME = Lettering.bold(30);
    private static final Lettering SCORE = Lettering.plain(30);
    private static final Lettering PLACE = Lettering.bold(68);

    private Podium() {}

    /**
     * One player on the podium.
     *
     * @param place from 1. Players who share it stand on one block
     * @param score as it is to be shown, such as "27 points"
     */
    public record Step(int place, String name, String score) {}

    /**
     * Draws at least one step. Places after the best three are listed below the podium. A name loses the characters
     * that no installed font has, so the message should name the winners too.
     */
    public static byte[] png(List<Step> steps) {
        if (steps.isEmpty()) {
            throw new IllegalArgumentException("A podium needs a winner");
        }
        List<List<Step>> places = List.copyOf(steps.stream()
                .collect(groupingBy(Step::place, TreeMap::new, toList()))
                .values());
        List<Block> blocks = blocks(places);
        List<Step> others = places.stream()
                .skip(HEIGHTS.length)
                .flatMap(List::stream)
                .limit(MOST_RUNNERS_UP)
                .toList();
        int ground = 2 * MARGIN + blocks.stream().mapToInt(Block::height).max().orElseThrow();
        return Canvas.png(WIDTH, ground + FLOOR + others.size() * (LINE + 2 * GAP), NIGHT, pen -> {
            blocks.forEach(block -> block.draw(pen, ground));
            pen.setColor(PLATE);
            pen.fillRect(0, ground, WIDTH, FLOOR);
            pen.setColor(PALE);
            for (int at = 0; at < others.size(); at++) {
                Step step = others.get(at);
                String line = step.place() + ". " + SCORE.fit(step.name(), WIDTH / 2) + " · "
                        + SCORE.fit(step.score(), COLUMN);
                SCORE.centre(pen, line, WIDTH / 2, ground + FLOOR + at * (LINE + 2 * GAP) + LINE / 2 + GAP);
            }
        });
    }

    /** Lays the blocks out. If there is no third place, those who share the second stand on both sides. */
    private static List<Block> blocks(List<List<Step>> places) {
        if (places.size() == 1) {
            return List.of(new Block(places.get(0), 0, WIDTH / 2, 2 * COLUMN));
        }
        List<Step> second = places.get(1);
        int onTheLeft = places.size() > 2 ? second.size() : (second.size() + 1) / 2;
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block(places.get(0), 0, WIDTH / 2, COLUMN));
        blocks.add(new Block(second.subList(0, onTheLeft), 1, WIDTH / 2 - COLUMN, COLUMN));
        if (places.size() > 2) {
            blocks.add(new Block(places.get(2), 2, WIDTH / 2 + COLUMN, COLUMN));
        } else if (onTheLeft < second.size()) {
            blocks.add(new Block(second.subList(onTheLeft, second.size()), 1, WIDTH / 2 + COLUMN, COLUMN));
        }
        return blocks;
    }

    /** A player's name, and their score unless the block shows it. */
    private record Plate(List<String> name, String score) {
        int height() {
            return Math.max(1, name.size() + (score.isEmpty() ? 0 : 1)) * LINE + 2 * GAP;
        }

        void draw(Graphics2D pen, int centre, int top, int width) {
            pen.setColor(PLATE);
            pen.fillRoundRect(centre - width / 2, top, width, height(), 22, 22);
            int middle = top + GAP + LINE / 2;
            pen.setColor(Color.WHITE);
            for (String line : name) {
                NAME.centre(pen, line, centre, middle);
                middle += LINE;
            }
            pen.setColor(PALE);
            SCORE.centre(pen, score, centre, middle);
        }
    }

    /** One block, with the plates of those who stand on it. */
    private static final class Block {
        private final List<Plate> plates = new ArrayList<>();
        private final int place;
        private final int rank;
        private final int centre;
        private final int width;
        private final String score;

        Block(List<Step> steps, int rank, int centre, int width) {
            this.place = steps.get(0).place();
            this.rank = rank;
            this.centre = centre;
            this.width = width;
            int room = width - 2 * GAP;
            boolean oneScore = steps.stream().map(Step::score).distinct().count() == 1;
            score = oneScore ? SCORE.fit(steps.get(0).score(), room) : "";
            int named = steps.size() > MOST_PLATES ? MOST_PLATES - 1 : steps.size();
            for (Step step : steps.subList(0, named)) {
                List<String> name = NAME.wrap(step.name(), room);
                plates.add(
                        new Plate(name.isEmpty() ? List.of("…") : name, oneScore ? "" : SCORE.fit(step.score(), room)));
            }
            if (named < steps.size()) {
                plates.add(new Plate(List.of("+" + (steps.size() - named)), ""));
            }
        }

        int height() {
            return HEIGHTS[rank]
                    + plates.stream().mapToInt(plate -> plate.height() + GAP).sum()
                    + (rank == 0 ? CROWN : 0);
        }

        void draw(Graphics2D pen, int ground) {
            // After a shared first place, the second rank is the third place, and bronze.
            Color metal = METALS[Math.max(1, Math.min(place, METALS.length)) - 1];
            int top = ground - HEIGHTS[rank];
            int left = centre - width / 2 + 2;
            pen.setColor(metal);
            pen.fillRoundRect(left, top, width - 4, HEIGHTS[rank] + FLOOR, 20, 20);
            pen.setColor(new Color(255, 255, 255, 110));
            pen.fillRoundRect(left, top, width - 4, 14, 20, 20);
            pen.setColor(NIGHT);
            int middle = top + HEIGHTS[rank] / 2 + 6;
            PLACE.centre(pen, Integer.toString(place), centre, score.isEmpty() ? middle : middle - 20);
            SCORE.centre(pen, score, centre, middle + 32);

            int y = ground - height();
            if (rank == 0) {
                drawCrown(pen, y);
                y += CROWN;
            }
            for (Plate plate : plates) {
                plate.draw(pen, centre, y, width - GAP);
                y += plate.height() + GAP;
            }
        }

        private void drawCrown(Graphics2D pen, int top) {
            Polygon crown =
                    new Polygon(new int[] {-36, -46, -20, 0, 20, 46, 36}, new int[] {54, 18, 36, 8, 36, 18, 54}, 7);
            crown.translate(centre, top);
            pen.setColor(METALS[0]);
            pen.fill(crown);
            pen.fillRoundRect(centre - 36, top + 58, 72, 8, 6, 6);
            for (int tip = 1; tip < crown.npoints; tip += 2) {
                pen.fillOval(crown.xpoints[tip] - 7, crown.ypoints[tip] - 7, 14, 14);
            }
        }
    }
}
