package parlour.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PointsTest {
    private static List<Integer> points(int... places) {
        List<Result> field = IntStream.range(0, places.length)
                .mapToObj(at -> new Result(new Seat(at), "player", places[at], 0, 0, true))
                .toList();
        return field.stream()
                .map(result -> Points.among(field).applyAsInt(result))
                .toList();
    }

    @Test
    void pointsAreTheShareOfTheOthersBeaten() {
        assertThat(points(1, 2)).containsExactly(10, 0);
        assertThat(points(1, 2, 3, 4)).containsExactly(10, 7, 3, 0);
        assertThat(points(1, 2, 2)).containsExactly(10, 2, 2);
        assertThat(points(1, 1, 1)).containsExactly(5, 5, 5);
        assertThat(points(1)).containsExactly(5);
        assertThat(points(2)).containsExactly(0);
    }

    @Test
    void everyTablePaysFiveAPlayerToWithinRounding() {
        Random random = new Random(1);
        for (int table = 0; table < 500; table++) {
            int size = 2 + random.nextInt(11);
            assertThat(points(random.ints(size, 1, size + 1).toArray()).stream()
                            .mapToInt(it -> it)
                            .average()
                            .orElseThrow())
                    .isBetween(4.5, 5.5);
        }
    }
}
