package parlour.games.mastermind.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CensusTest {
    @ParameterizedTest
    @CsvSource({"3, 2, true", "4, 6, true", "4, 7, false", "5, 6, true", "6, 6, false"})
    void itCountsTheCodesThatAllowEveryClue(int pegs, int colours, boolean repeats) {
        Shape shape = new Shape(pegs, colours, repeats);
        List<Code> all = IntStream.range(0, (int) Math.pow(colours, pegs))
                .mapToObj(number -> Code.of(StringUtils.leftPad(Integer.toString(number, colours), pegs, '0')
                        .chars()
                        .mapToObj(digit -> Colour.of(digit - '0'))
                        .toList()))
                .filter(code -> repeats || !code.hasRepeats())
                .toList();
        Random random = new Random(1);
        for (int game = 0; game < 10; game++) {
            Code secret = shape.random(random::nextInt);
            List<Clue> clues = new ArrayList<>();
            for (List<Code> left = all; clues.size() < 5; ) {
                Code guess = shape.random(random::nextInt);
                Clue clue = new Clue(guess, secret.mark(guess));
                clues.add(clue);
                left = left.stream().filter(clue::allows).toList();

                assertThat(Census.of(shape, clues)).isEqualTo(left.size());
            }
        }
    }
}
