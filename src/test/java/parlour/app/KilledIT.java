package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.harness.FakeServer;
import parlour.harness.Jar;
import parlour.harness.TestMember;
import parlour.sandbox.rest.Fault;

/** The packaged jar, killed at the moments that matter. */
@Tag("process")
class KilledIT {
    @TempDir
    Path folder;

    @Test
    void everyGameCarriesOnFromWhereItWas() throws IOException {
        try (FakeServer fake = new FakeServer(Clock.systemUTC(), 1)) {
            TestMember anna = fake.anna;
            TestMember inLounge = anna.in(fake.lounge);
            TestMember inVoice = anna.in(fake.voice);
            CompletableFuture<Void> never = new CompletableFuture<>();
            try (Jar jar = Jar.connected(folder, fake)) {
                anna.slash("mastermind start").publicly();
                inLounge.slash("supersix start", "starter", fake.blanka.person())
                        .publicly();
                inVoice.slash("supersix start", "starter", fake.csaba.person()).publicly();
                inVoice.press("Start");
                FakeServer.eventually(
                        () -> assertThat(fake.read(fake.board(fake.voice))).contains("@Csaba to roll"));

                // The roll is committed, and its answer never reaches Discord.
                fake.discord.faults().inject("POST interactions", 1, new Fault.Waits(() -> never, false));
                fake.csaba.in(fake.voice).tap(fake.board(fake.voice), "Roll");
                FakeServer.eventually(
                        () -> assertThat(fake.discord.faults().areSpent()).isTrue());
                assertThat(jar.output()).doesNotContain("WARN");
            }
            try (Jar jar = Jar.connected(folder, fake);
                    Jar second = new Jar(folder, Jar.pointedAt(fake), "run")) {
                assertThat(second.exitStatus()).isEqualTo(2);
                assertThat(second.output())
                        .contains("in use by another Parlour")
                        .hasLineCount(1);

                FakeServer.eventually(
                        () -> assertThat(fake.read(fake.board(fake.voice))).containsOnlyOnce("Csaba rolled"));
                assertThat(anna.dm("ABCD").text()).contains("Your code is set");
                inLounge.press("Start");
                FakeServer.eventually(
                        () -> assertThat(fake.read(fake.board(fake.lounge))).contains("@Blanka to roll"));
                assertThat(jar.output()).doesNotContain("WARN");
            }
        }
    }

    @Test
    void aProcessThatWasSuspendedGivesTheTurnAgain() throws Exception {
        try (FakeServer fake = new FakeServer(Clock.systemUTC(), 1);
                Jar jar = Jar.connected(folder, fake)) {
            fake.anna.slash("supersix start", "starter", fake.blanka.person()).publicly();
            fake.anna.press("Start");
            FakeServer.eventually(() -> assertThat(fake.board()).contains("@Blanka to roll"));
            String before = fake.board();

            jar.signal("STOP");
            await().pollDelay(Duration.ofSeconds(6)).until(() -> true);
            jar.signal("CONT");

            FakeServer.eventually(() -> assertThat(fake.board())
                    .isNotEqualTo(before)
                    .contains("@Blanka to roll")
                    .doesNotContain("rolled"));
        }
    }
}
