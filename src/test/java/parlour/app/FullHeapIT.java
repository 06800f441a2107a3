package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.harness.FakeServer;
import parlour.harness.Jar;
import parlour.sandbox.world.Json;

/** The jar runs without the JVM's own flag. The errors arise on the gateway's thread, whose library swallows them. */
@Tag("process")
class FullHeapIT {
    /** JDA keeps an event about a server that it does not know yet, so many small ones fill the heap for good. */
    @ParameterizedTest
    @CsvSource({"G1, 400, 200000", "Serial, 1, 19000000"})
    void theProcessExitsWhetherOrNotTheHeapStaysFull(String collector, int events, int size, @TempDir Path folder)
            throws IOException {
        try (FakeServer fake = new FakeServer(Clock.systemUTC(), 1)) {
            Map<String, String> settings = new HashMap<>(Jar.pointedAt(fake));
            settings.put("JDK_JAVA_OPTIONS", "-Xmx48m -XX:+Use" + collector + "GC");
            try (Jar jar = new Jar(folder, settings, "run")) {
                jar.awaitOutput("Invite the bot");
                assertThat(fake.anna.slash("help").privately()).isNotEmpty();

                for (int sent = 0; sent < events; sent++) {
                    fake.discord
                            .gateway()
                            .send(0, "GUILD_ROLE_CREATE", Json.object("guild_id", "1", "role", "x".repeat(size)));
                }

                assertThat(jar.exitStatus()).as(jar.output()).isEqualTo(3);
                assertThat(jar.output()).containsOnlyOnce("ran out of memory");
            }
        }
    }
}
