package parlour.discord.message;

import static org.assertj.core.api.Assertions.assertThat;

import parlour.Inputs;

/** Any text is an id or is not. An id is written as it was read, but for leading zeros, and reads back. */
public final class ComponentIdFuzzer {
    private ComponentIdFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        String text = Inputs.text(bytes);
        ComponentId.parse(text).ifPresent(id -> {
            assertThat(Math.min(id.game(), id.detail())).isNotNegative();
            assertThat(id.text().replace("0", "")).isEqualTo(text.replace("0", ""));
            assertThat(ComponentId.parse(id.text())).contains(id);
        });
    }
}
