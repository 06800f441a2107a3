package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.harness.Jar;

/** Neither command connects, so it needs no server. */
@Tag("process")
class BackupOnPostgresIT {
    @ParameterizedTest
    @ValueSource(strings = {"backup", "restore"})
    void pointsToPgDumpInOneLineWithoutThePassword(String command, @TempDir Path folder) throws IOException {
        Map<String, String> settings = Map.of("PARLOUR_DATABASE", "postgres://anna:secret@127.0.0.1:9/games");
        try (Jar jar = new Jar(folder, settings, command, "copy.db")) {
            assertThat(jar.exitStatus()).isEqualTo(2);
            assertThat(jar.output().lines())
                    .singleElement()
                    .asString()
                    .contains("pg_dump")
                    .doesNotContain("secret");
        }
    }
}
