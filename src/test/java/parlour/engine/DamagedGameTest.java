package parlour.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.harness.EndToEnd;
import parlour.harness.FakeServer;
import parlour.sandbox.world.Upload;

/** A game whose record cannot be replayed costs that game, and nothing else. */
@Tag("both")
class DamagedGameTest extends EndToEnd {
    @Override
    protected void prepare() {
        harness.expectTrouble();
        harness.monitor();
    }

    private void whileStopped(String... statements) {
        harness.stopBot();
        List.of(statements).forEach(harness.stored::execute);
        harness.startBot();
    }

    private void damageFirstFactOf(String kind) {
        whileStopped(
                "UPDATE fact SET body = '{' WHERE number = 1 AND game_id = (SELECT min(id) FROM game WHERE kind = '"
                        + kind + "')");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE fact SET body = '{\"FADE' WHERE number = 2",
                "UPDATE fact SET name = 'unheard-of' WHERE number = 2",
                "UPDATE fact SET body = 'null' WHERE number = 2",
                "DELETE FROM fact WHERE number = 2",
                "DELETE FROM seat WHERE number = 1"
            })
    void itIsSetAsideWithItsRowsAndItsChannelIsFreed(String damage) {
        quickMastermind("FADE");
        blanka.guess("AABB");
        long game = harness.query(Long.class, "SELECT id FROM game").get(0);
        whileStopped(damage);
        List<String> rows = harness.facts();

        assertThat(blanka.press("Guess").privately()).contains("damaged", "start a new game");
        assertThat(anna.slash("mastermind end").privately()).contains("No game");
        harness.pass(Duration.ofDays(2));

        assertThat(harness.facts()).isEqualTo(rows);
        assertThat(anna.slash("mastermind quick").publicly()).contains("20 guesses left");
        assertThat(harness.log())
                .containsOnlyOnce("Game " + game + " cannot be replayed")
                .doesNotContain("FADE");
    }

    @Test
    void theSolverStillWorksInItsServerAndTheMetricsCountIt() throws IOException {
        anna.slash("ladder puzzle", "from", "cold", "to", "warm");
        damageFirstFactOf("ladder");

        assertThat(blanka.slash("ladder solve", "from", "cat", "to", "dog").privately())
                .contains("3 steps");
        assertThat(IOUtils.toString(URI.create("http://127.0.0.1:" + harness.monitorPort() + "/metrics"), UTF_8))
                .contains("parlour_set_aside_games{kind=\"ladder\"} 1.0", "parlour_running_games{kind=\"ladder\"} 0.0");
    }

    @Test
    void itsPlayersCanExportAndErase() {
        winAtDice(anna, blanka);
        crack(anna, blanka);
        damageFirstFactOf("supersix");

        assertThat(harness.download(blanka.slash("privacy export").post()))
                .contains("supersix", "guessed")
                .doesNotContain("stepped");
        blanka.slash("privacy erase").press("Confirm");

        assertThat(harness.query(Long.class, "SELECT member_id FROM seat"))
                .doesNotContain(blanka.person().id());
    }

    @Test
    void aDamagedNightStopsNoGameFromEnding() {
        anna.slash("night start");
        damageFirstFactOf("night");

        winAtDice(anna, blanka);

        assertThat(harness.board()).contains("Anna wins");
    }

    @Test
    void aDamagedAttemptStopsNeitherTheNextPostNorOthers() {
        harness.chance.code("ABCD");
        anna.slash("daily code").press("Type").submit("ABCD");
        damageFirstFactOf("mastermind");

        assertThat(anna.slash("daily code").privately()).contains("damaged");
        assertThat(blanka.slash("daily code").privately()).contains("10 guesses left");
        harness.pass(Duration.ofDays(1));
        harness.moderator.slash("settings daily");
        harness.settle();
        assertThat(harness.board()).contains("solved by 1", "Anna");
    }

    @Test
    void anUpgradeCountsAllTheOtherGames() {
        winAtDice(anna, blanka);
        winAtDice(blanka, anna);

        whileStopped(
                "DELETE FROM standing",
                "INSERT INTO uncounted SELECT id, FALSE FROM game",
                "UPDATE fact SET body = '{' WHERE game_id = (SELECT min(id) FROM game)");

        assertThat(csaba.slash("leaderboard").privately()).contains("Blanka · **10", "Anna · **0");
    }

    @Test
    void aDuelWhoseGameIsDamagedIsCalledOffAndItsPairCanPlayAgain() {
        anna.slash("duel", "opponent", blanka.person(), "game", "ladder");
        blanka.press("Accept");
        damageFirstFactOf("ladder");
        harness.passSeconds(2);

        assertThat(anna.slash("duel", "opponent", blanka.person(), "game", "ladder")
                        .publicly())
                .contains("do you accept?");
    }

    @Test
    void aDamagedPuzzleLosesItsList() {
        Upload list = new Upload("words.txt", "zorb\nzarb\nzarn\nzurn\n".getBytes(UTF_8));
        anna.slash("ladder puzzle", "from", "zorb", "to", "zurn", "words", list).press("Post");
        assertThat(harness.query(Long.class, "SELECT game_id FROM puzzle_list")).hasSize(1);
        damageFirstFactOf("ladder");

        FakeServer.eventually(() -> assertThat(harness.query(Long.class, "SELECT game_id FROM puzzle_list"))
                .isEmpty());
    }

    @Test
    void aRoundDoesNotWaitOutItsTimeForADamagedGame() {
        anna.slash("tournament start", "game", "ladder");
        blanka.press("Join");
        anna.press("Start");
        damageFirstFactOf("ladder");

        FakeServer.eventually(() -> assertThat(harness.facts()).contains("round-ended"));
    }
}
