package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EnvFileTest {
    @Test
    void aLongRunOfSpacesWithinAValueIsKept() throws ConfigurationException {
        String value = "a" + " ".repeat(1_000_000) + "b";

        Map<String, String> settings = EnvFile.parse("NAME=" + value + "  # why", Path.of("parlour.env"));

        assertThat(settings.equals(Map.of("NAME", value))).isTrue();
    }
}
