package parlour.discord;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.harness.EndToEnd;
import parlour.harness.FakeServer;
import parlour.sandbox.world.Part;
import parlour.sandbox.world.Post;
import parlour.sandbox.world.Right;

/** A game's end is seen. */
class ResultsTest extends EndToEnd {
    private Post chatter() {
        return csaba.client().say(harness.games, "What is for dinner?");
    }

    private void assertResultIsBelow(Post chatter, String winner, String next) {
        List<Post> posts = harness.publicPosts(harness.games);
        assertThat(posts).hasSize(2).first().extracting(Post::id).isEqualTo(chatter.id());
        assertThat(posts.get(1).text()).startsWith("## 🏆 " + winner);
        assertThat(FakeServer.labels(posts.get(1))).contains(next, "Other games");
    }

    @Test
    void aWinningRollBringsTheResultDown() {
        superSix(blanka);
        roll(anna, 1);
        roll(blanka, 1);
        assertThat(harness.board()).contains("👑 Anna leads", "# 1\uFE0F\u20E3 Bad luck!");
        Post chatter = chatter();

        roll(anna, 6, 6);

        assertResultIsBelow(chatter, "Anna wins", "Rematch");
        assertThat(blanka.press("Other games").privately()).contains("What shall we play?");
    }

    @Test
    void soDoesATimer() {
        anna.slash("ladder puzzle", "from", "cold", "to", "warm");
        blanka.slash("ladder answer", "ladder", "cord card ward");
        Post chatter = chatter();

        harness.pass(Duration.ofMinutes(10));

        assertResultIsBelow(chatter, "Blanka wins", "Next puzzle");
        assertThat(csaba.press("Next puzzle").publicly()).contains("Press **Play**");
    }

    @Test
    void soDoesARacersLastGuessAndEachIsToldTheirPlace() {
        anna.slash("mastermind race");
        blanka.press("Join");
        harness.chance.code("ABCD");
        anna.press("Start");
        Post chatter = chatter();
        anna.guess("AAAA");

        assertThat(anna.guess("ABCD").privately())
                .contains(
                        "so far: **1 of 2**", "/" + harness.board(harness.games).id());
        assertThat(blanka.guess("ABCD").privately())
                .contains("Your place: **1 of 2**")
                .endsWith("/" + harness.games.id());
        assertResultIsBelow(chatter, "Blanka wins", "Next round");
    }

    @Test
    void aResultThatMayNotBePostedIsShownWhereTheBoardStands() {
        harness.expectTrouble();
        anna.slash("mastermind race");
        harness.chance.code("ABCD");
        anna.press("Start");
        harness.world.denyBot(harness.games, Right.SEND_MESSAGES);

        anna.guess("ABCD");
        harness.passSeconds(1);

        assertThat(harness.board()).contains("Anna wins");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aNightEndsWithAPodiumPictureWhereFilesAreAllowed(boolean allowed) {
        if (!allowed) {
            harness.world.denyBot(harness.games, Right.ATTACH_FILES);
        }
        anna.slash("night start");
        winAtDice(blanka, anna);

        Post podium = anna.slash("night end").post();

        assertThat(podium.text()).startsWith("## 🏆 Blanka wins the night");
        assertThat(podium.components(Part.GALLERY))
                .hasSize(allowed ? 1 : 0)
                .allMatch(picture -> picture.findValue("description").asText().contains("1. Blanka, 10 points"));
        assertThat(csaba.press(podium, "New night").publicly()).contains("Pick a game");
    }
}
