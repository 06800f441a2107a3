package parlour.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PodiumTest {
    private static BufferedImage draw(String places, String name) throws IOException {
        List<Podium.Step> steps = Arrays.stream(places.split(" "))
                .map(place -> new Podium.Step(Integer.parseInt(place), name, "27 points"))
                .toList();
        return ImageIO.read(new ByteArrayInputStream(
                Pictures.attempt(() -> Podium.png(steps)).orElseThrow()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "1 2", "1 2 3", "1 1 3", "1 2 2 2", "1 2 3 4 5 6", "1 1 1 1 1 1 1 1 1 1 1 1"})
    void anyPlacesMakeAPictureThatDiscordDoesNotShrink(String places) throws IOException {
        BufferedImage image = draw(places, "W".repeat(32));

        assertThat(image.getHeight()).isLessThanOrEqualTo(image.getWidth() * 4 / 3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "🌸", "田中太郎", "مرحبا بالعالم مرحبا بالعالم", "\u202Ea\nb", "\uD83C", "\u0301"})
    void anyNameCanStandOnIt(String name) throws IOException {
        assertThat(draw("1 2 3", name)).isNotNull();
    }

    @Test
    void aLongNameIsWrappedBetweenWordsAndThenCut() {
        Lettering lettering = Lettering.bold(30);
        int width = lettering.width("Anna Maria Ko");

        assertThat(lettering.wrap("𝓐𝓷𝓷𝓪 Maria Kovács-Szabó the Third", width))
                .hasSize(2)
                .startsWith("Anna Maria")
                .allMatch(line -> lettering.width(line) <= width)
                .last()
                .asString()
                .endsWith("…");
    }
}
