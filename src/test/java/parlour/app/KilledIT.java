package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.sandbox.Fault;

/** The packaged jar, killed at the moments that matter. */
class KilledIT {
    @TempDir
    Path folder;

    @Test
    void everyGameCarriesOnFromWhereItWas() throws IOException {
        try (Club club = new Club(Clock.systemUTC(), 1)) {
            Guest anna = club.anna;
            Guest inLounge = anna.in(club.lounge);
            Guest inVoice = anna.in(club.voice);
            CompletableFuture<Void> never = new CompletableFuture<>();
            try (Jar jar = Jar.connected(folder, club)) {
                anna.slash("mastermind start").publicly();
                inLounge.slash("supersix start", "starter", club.blanka.person())
                        .publicly();
                inVoice.slash("supersix start", "starter", club.csaba.person()).publicly();
                inVoice.press("Start");
                Club.eventually(
                        () -> assertThat(club.read(club.board(club.voice))).contains("@Csaba to roll"));

                // The roll is committed, and its answer never reaches Discord.
                club.discord.faults().inject("POST interactions", 1, new Fault.Waits(() -> never, false));
                club.csaba.in(club.voice).tap(club.board(club.voice), "Roll");
                Club.eventually(
                        () -> assertThat(club.discord.faults().areSpent()).isTrue());
                assertThat(jar.output()).doesNotContain("WARN");
            }
            try (Jar jar = Jar.connected(folder, club);
                    Jar second = new Jar(folder, Jar.pointedAt(club), "run")) {
                assertThat(second.exitStatus()).isEqualTo(2);
                assertThat(second.output())
                        .contains("in use by another Parlour")
                        .hasLineCount(1);

                Club.eventually(
                        () -> assertThat(club.read(club.board(club.voice))).containsOnlyOnce("@Csaba rolled"));
                assertThat(anna.dm("ABCD").text()).contains("Your code is set");
                inLounge.press("Start");
                Club.eventually(
                        () -> assertThat(club.read(club.board(club.lounge))).contains("@Blanka to roll"));
                assertThat(jar.output()).doesNotContain("WARN");
            }
        }
    }

    @Test
    void aProcessThatWasSuspendedGivesTheTurnAgain() throws Exception {
        try (Club club = new Club(Clock.systemUTC(), 1);
                Jar jar = Jar.connected(folder, club)) {
            club.anna.slash("supersix start", "starter", club.blanka.person()).publicly();
            club.anna.press("Start");
            Club.eventually(() -> assertThat(club.board()).contains("@Blanka to roll"));
            String before = club.board();

            jar.signal("STOP");
            await().pollDelay(Duration.ofSeconds(6)).until(() -> true);
            jar.signal("CONT");

            Club.eventually(() -> assertThat(club.board())
                    .isNotEqualTo(before)
                    .contains("@Blanka to roll")
                    .doesNotContain("rolled"));
        }
    }
}
