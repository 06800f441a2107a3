package parlour.games.mastermind.chat;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlour.harness.Answer;
import parlour.harness.OnASharedBot;
import parlour.harness.TestMember;

class StumpAndRaceTest extends OnASharedBot {
    private String table() {
        return harness.read(harness.publicPosts(harness.games).get(0));
    }

    private void race(String code, Object... options) {
        anna.slash("mastermind race", options);
        blanka.press("Join");
        csaba.press("Join");
        harness.chance.code(code);
        anna.press("Start");
    }

    @Test
    void theBotBreaksACodeGuessByGuessAcrossARestart() {
        assertThat(anna.slash("mastermind stump").publicly()).contains("Anna against the bot (perfect)");
        anna.dm("FEFE");
        assertThat(table()).contains("1,296 codes are left").doesNotContain("`01`");
        assertThat(blanka.guess("ABCD").privately()).contains("I do the guessing");

        harness.passSeconds(3);
        assertThat(table()).contains("🔴A 🔴A 🟡B 🟢C", "0 exact · 81 left").doesNotContain("`02`");
        harness.restart();
        IntStream.range(0, 4).forEach(guess -> harness.passSeconds(3));

        assertThat(table()).contains("I cracked it", "🟠F 🟣E 🟠F 🟣E");
        assertThat(blanka.press("Review").privately())
                .contains("the bot", "No guess was better")
                .doesNotContain("Best:");
        assertThat(harness.query(Boolean.class, "SELECT ranked FROM result")).containsExactly(false);
    }

    @Test
    void aBotThatRunsOutOfGuessesIsStumped() {
        anna.slash("mastermind stump", "level", "easy", "guesses", 1);
        anna.press("Set code").submit("FFFF");
        harness.chance.code("A");
        harness.passSeconds(3);

        assertThat(table()).contains("The guesses ran out", "Anna wins");
        assertThat(blanka.press("Next round").publicly()).contains("Blanka against the bot (easy)");
    }

    @Test
    void racersGuessInPrivateAndAreRankedByGuessesThenHintsThenTime() {
        race("FADE");
        assertThat(harness.moderator.slash("mastermind quick").privately()).contains("already running");
        assertThat(harness.moderator.guess("AAAA").privately()).contains("not in this race yet");

        assertThat(anna.guess("FACE").privately()).contains("3 exact");
        anna.press("Play").press("Hint").press("Confirm");
        assertThat(anna.guess("FADE").privately()).contains("Cracked");
        assertThat(anna.guess("AAAA").privately()).contains("You have finished");
        harness.passSeconds(30);
        assertThat(csaba.guess("FACE").privately()).contains("3 exact").doesNotContain("`02`");
        assertThat(table())
                .contains("Anna · **cracked in 2** (0:00) · 💡1", "Csaba · 1 guess, up to 3 exact")
                .doesNotContain("🟠F 🔴A", "FA");
        csaba.guess("FADE");
        harness.passSeconds(31);
        Answer pad = blanka.press("Play");
        pad.press("Type").submit("BBBB");
        harness.discord.posts().delete(pad.post());
        harness.passSeconds(2);
        assertThat(blanka.press("Play").privately()).contains("🟡B 🟡B 🟡B 🟡B");
        blanka.guess("FADE");

        assertThat(table())
                .containsSubsequence(
                        "Csaba wins", "1\\.** Csaba", "🟠F 🔴A 🟢C 🟣E", "2\\.** Blanka", "(1:03)", "3\\.** Anna");
        Answer review = blanka.press("Review");
        assertThat(review.privately()).contains("🟡B 🟡B 🟡B 🟡B");
        review.choose("1. Csaba (2 guesses)");
        assertThat(review.privately()).contains("Csaba").doesNotContain("Blanka");
    }

    @Test
    void aRaceClosesAfterFifteenMinutes() {
        race("FADE");
        anna.press("Give up").press("Confirm");
        harness.pass(Duration.ofMinutes(14));
        blanka.guess("FADE");
        csaba.guess("AAAA");
        harness.pass(Duration.ofMinutes(1));

        assertThat(table()).contains("Blanka wins", "Anna · gave up", "The code was");
        assertThat(harness.query(Integer.class, "SELECT place FROM result ORDER BY seat"))
                .containsExactly(2, 1, 2);
    }

    @Test
    void theLongestBoardsFitOneMessage() {
        anna.slash("mastermind race", "pegs", 6, "colours", 10);
        List<TestMember> racers = Stream.concat(
                        Stream.of(anna), IntStream.range(1, 10).mapToObj(number -> harness.member("Racer" + number)))
                .toList();
        racers.stream().skip(1).forEach(racer -> racer.press("Join"));

        harness.chance.code("JJJJBJ");
        anna.press("Start");

        for (TestMember racer : racers) {
            racer.press("Play").press("Hint").press("Confirm");
            IntStream.range(0, 20)
                    .forEach(number -> racer.guess("JJJJ" + (char) ('A' + number / 10) + (char) ('A' + number % 10)));
        }

        assertThat(table())
                .contains("🌸J🌸J🌸J🌸J🟡B🌸J ●6", "Racer9 win\n", "Press Review", "Racer9 · **cracked in 20**");
    }
}
