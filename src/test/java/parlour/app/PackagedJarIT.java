package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.harness.FakeServer;
import parlour.harness.Jar;
import parlour.harness.TestMember;
import parlour.sandbox.rest.Exchange;
import parlour.sandbox.rest.Fault;
import parlour.sandbox.world.Json;

@Tag("process")
class PackagedJarIT {
    @TempDir
    Path folder;

    private FakeServer fake;

    @BeforeEach
    void open() throws IOException {
        fake = new FakeServer(Clock.systemUTC(), 1);
    }

    @AfterEach
    void close() {
        fake.close();
    }

    @Test
    void playsAllThreeGamesAcrossASigterm() throws IOException {
        TestMember anna = fake.anna;
        TestMember dice = fake.blanka.in(fake.lounge);
        try (Jar jar = Jar.connected(folder, fake)) {
            anna.slash("mastermind start").publicly();
            FakeServer.eventually(() -> anna.lastDm());
            anna.dm("ABCD");
            dice.slash("supersix start", "starter", anna.person()).publicly();
            assertThat(anna.slash("ladder solve", "from", "cold", "to", "warm").privately())
                    .contains("4 steps");

            CompletableFuture<Void> released = new CompletableFuture<>();
            fake.discord.faults().inject("POST interactions", 1, new Fault.Waits(() -> released, false));
            Exchange inHand = fake.blanka.begin("mastermind guess", "code", "AABB");
            FakeServer.eventually(
                    () -> assertThat(fake.discord.faults().areSpent()).isTrue());
            jar.terminate();
            jar.awaitOutput("Stopping");
            released.complete(null);

            assertThat(jar.exitStatus()).isIn(0, 143);
            assertThat(fake.blanka.answer(inHand).publicly()).contains("1 exact, 1 misplaced");
            assertThat(fake.boards(fake.games)).hasSize(1);
            assertThat(jar.output())
                    .contains("permissions=274879056896")
                    .doesNotContain(fake.discord.token(), "WARN", "ERROR", "\tat ");
        }
        assertThat(folder.resolve("data/parlour.db")).exists();
        try (Jar jar = Jar.connected(folder, fake)) {
            assertThat(fake.csaba.press("Guess").submit("abcd").publicly()).contains("Csaba wins");
            dice.press("Start");
            FakeServer.eventually(
                    () -> assertThat(fake.read(fake.board(fake.lounge))).contains("@Anna to roll"));
            anna.in(fake.lounge).press("Roll");
            FakeServer.eventually(
                    () -> assertThat(fake.read(fake.board(fake.lounge))).contains("Anna rolled"));
            assertThat(jar.output()).doesNotContain("WARN", "ERROR");
        }
    }

    @Test
    void aPayloadThatJdaCannotReadStaysOutOfTheLog() throws IOException {
        try (Jar jar = Jar.connected(folder, fake)) {
            fake.discord.gateway().send(0, "MESSAGE_CREATE", Json.object("content", "s3cret"));

            jar.awaitOutput("Json-parse error");
            fake.discord.gateway().send(0, "CHANNEL_DELETE", Json.object("type", List.of("s3cret")));
            jar.awaitOutput("event CHANNEL_DELETE, field type");
            fake.discord.gateway().send(0, "GUILD_DELETE", Json.object("id", "s3cret"));
            jar.awaitOutput("event GUILD_DELETE");
            assertThat(jar.output())
                    .contains("event MESSAGE_CREATE, field type")
                    .doesNotContain("s3cret", "\tat ");
        }
    }

    @Test
    void aMissingTokenIsExplained() throws IOException {
        assertThat(assertRefuses(Map.of("DISCORD_API_URL", fake.discord.api().toString()), "No bot token is set"))
                .contains(folder.toRealPath().resolve("config/parlour.env") + ", which does not exist");
    }

    @Test
    void aRejectedTokenIsExplainedAndNotPrinted() throws IOException {
        assertThat(assertRefuses(with("DISCORD_TOKEN", "not.the.token"), "Discord rejected the token"))
                .doesNotContain("not.the.token");
    }

    @Test
    void anUnusableDatabaseIsExplained() throws IOException {
        assertRefuses(with("PARLOUR_DATABASE", folder.toString()), "PARLOUR_DATABASE");
    }

    @Test
    void anUnreachableApiIsExplained() throws IOException {
        fake.discord.faults().inject("GET gateway", 100, new Fault.Resets(false));

        assertRefuses(Jar.pointedAt(fake), "Could not log in at 127.0.0.1");
    }

    @Test
    void knowsItsVersion() throws IOException {
        try (Jar jar = new Jar(folder, Map.of(), "--version")) {
            assertThat(jar.exitStatus()).isZero();
            assertThat(jar.output()).matches("Parlour \\d+\\.\\d+\\.\\d+\\s*");
        }
    }

    private Map<String, String> with(String name, String value) {
        Map<String, String> environment = new HashMap<>(Jar.pointedAt(fake));
        environment.put(name, value);
        return environment;
    }

    private String assertRefuses(Map<String, String> environment, String message) throws IOException {
        try (Jar jar = new Jar(folder, environment, "run")) {
            assertThat(jar.exitStatus()).isEqualTo(2);
            assertThat(jar.output()).contains(message).hasLineCount(1);
            return jar.output();
        }
    }

    @Test
    void hostsAHungarianEveningAndForgetsAMember() throws IOException {
        try (Jar jar = Jar.connected(folder, fake)) {
            TestMember anna = fake.anna.speaking("hu");
            fake.moderator.slash("settings language", "language", "hu").privately();
            assertThat(anna.slash("night start").publicly()).contains("Játékest");
            fake.blanka.press("Mastermind").publicly();
            FakeServer.eventually(fake.blanka::lastDm);
            fake.blanka.dm("FADE");
            assertThat(anna.guess("FADE").publicly()).contains("4 helyén van");
            FakeServer.eventually(() -> assertThat(fake.board()).contains("Anna · **10 pont"));
            assertThat(anna.slash("leaderboard").privately()).contains("Ranglista", "Anna");
            assertThat(fake.download(anna.slash("privacy export").post())).contains("FADE");

            anna.slash("privacy erase").press("Megerősítés");

            FakeServer.eventually(
                    () -> assertThat(fake.board()).contains("Blanka").doesNotContain("Anna"));
            assertThat(fake.blanka.slash("leaderboard").privately()).doesNotContain("Anna");
            assertThat(jar.output())
                    .doesNotContain("WARN", "ERROR", Long.toString(anna.person().id()));
        }
    }
}
