package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import parlour.Inputs;

/** Any text gives settings that read back when quoted, or an error that quotes none of it, since it may be a token. */
public final class EnvFileFuzzer {
    private static final Path FILE = Path.of("parlour.env");

    private EnvFileFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) throws ConfigurationException {
        Map<String, String> settings;
        try {
            settings = EnvFile.parse(Inputs.text(bytes), FILE);
        } catch (ConfigurationException refused) {
            assertThat(refused.getMessage().replaceFirst("\\d+", "N"))
                    .isEqualTo("Line N of parlour.env is not a setting. Write it as NAME=value, or start it with #.");
            return;
        }
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            if (!setting.getValue().contains("\"")) {
                assertThat(EnvFile.parse("%s=\"%s\" # again".formatted(setting.getKey(), setting.getValue()), FILE))
                        .containsExactly(setting);
            }
        }
    }
}
