package parlour.games.mastermind.chat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.harness.Answer;
import parlour.harness.EndToEnd;
import parlour.harness.FakeServer;
import parlour.sandbox.world.Pings;
import parlour.sandbox.world.Post;

class MastermindPlayTest extends EndToEnd {
    @Test
    void theMakerSendsTheCodeByDmAndTheChannelCracksIt() {
        assertThat(anna.slash("mastermind start").publicly())
                .contains("@Anna, reply to my DM", "4 pegs, and colours can repeat");
        assertThat(anna.lastDm().text()).contains("<#" + harness.games.id() + ">");

        assertThat(anna.dm("f a a c").text())
                .contains(
                        "🟠F 🔴A 🔴A 🟢C",
                        "/" + harness.games.id() + "/"
                                + harness.board(harness.games).id());
        assertThat(harness.board()).contains("20 guesses left");
        int running = accent();

        assertThat(blanka.guess("abac").publicly()).contains("🔴A 🟡B 🔴A 🟢C ●●○\n↳ 2 exact, 1 misplaced · Blanka");
        assertThat(csaba.guess("DDDD").publicly()).contains("0 exact").doesNotContain("0 misplaced");
        assertThat(blanka.guess("FAAC").publicly())
                .contains("🟠F 🔴A 🔴A 🟢C ●●●●", "4 exact · Blanka", "Blanka wins", "The code was\n🟠F 🔴A 🔴A 🟢C");
        assertThat(accent()).isNotEqualTo(running);
        assertThat(harness.publicPosts(harness.games))
                .hasSize(1)
                .allMatch(post -> post.pings().equals(Pings.NONE));
        assertThat(harness.query(String.class, "SELECT role || ' ' || place FROM result ORDER BY seat"))
                .containsExactly("maker 2", "breaker 1", "breaker 2");
    }

    @Test
    void theSecretAppearsOnlyInTheMakersConfirmationUntilTheEnd() {
        anna.slash("mastermind start");
        anna.dm("FEEF");
        blanka.guess("ABCD");
        blanka.press("Guess");

        assertThat(harness.calls.stream()
                        .filter(call ->
                                call.body().toString().replaceAll("[^A-Z]", "").contains("FEEF")))
                .singleElement()
                .matches(call -> call.path().contains(Long.toString(anna.dms().id())));
        assertThat(harness.log()).doesNotContainIgnoringCase("FEEF");
        assertThat(anna.slash("mastermind end").publicly()).contains("The code was\n🟠F 🟣E 🟣E 🟠F");
    }

    @Test
    void anInvalidCodeGetsItsReasonAndAnotherTry() {
        anna.slash("mastermind start", "repeats", false);

        assertThat(anna.dm("ABC").text()).contains("4 pegs here, and that has 3");
        assertThat(anna.dm("ABCZ").text()).contains("“Z” is not a colour", "A to F");
        assertThat(anna.dm("ABCA").text()).contains("no repeats");
        assertThat(anna.dm("ABCD").text()).contains("Your code is set");
        assertThat(blanka.guess("AABB").privately()).contains("no repeats");
    }

    @Test
    void theButtonServesWhenDmsAreClosed() {
        harness.world.closeDms(anna.person());

        List<Post> answer = anna.slash("mastermind start").posts();

        assertThat(answer.get(answer.size() - 1))
                .matches(Post::isPrivate)
                .matches(post -> post.text().contains("Set code"));
        assertThat(blanka.press("Set code").privately()).contains("Only the code maker, Anna");
        assertThat(blanka.guess("ABCD").privately()).contains("Anna has not set the code");
        assertThat(anna.press("Set code").submit("AB").privately()).contains("4 pegs");
        assertThat(anna.press("Set code").submit("ABBA").privately())
                .contains("Your code is set", "discord.com/channels");
        assertThat(FakeServer.labels(harness.board(harness.games)))
                .containsExactly("Guess", "Keypad", "Hint", "How to play");
    }

    @Test
    void aMakerAwaitedInTwoChannelsIsAskedWhich() {
        anna.slash("mastermind start");
        anna.in(harness.lounge).slash("mastermind start");

        Post question = anna.dm("CAFE");
        assertThat(FakeServer.labels(question)).containsExactly("#lounge · Game Club", "#games · Game Club");
        assertThat(question.body().toString()).doesNotContain("CAFE");
        harness.restart();
        anna.press(question, "#lounge · Game Club");

        assertThat(anna.lastDm().text()).contains("Your code is set");
        assertThat(harness.board()).contains("reply to my DM");
        assertThat(blanka.in(harness.lounge).guess("CAFE").publicly()).contains("Blanka wins");
        assertThat(anna.dm("BEEF").text()).contains("Your code is set", "/" + harness.games.id());
    }

    @Test
    void aDmWhenNothingIsAwaitedGetsAPointer() {
        assertThat(anna.dm("hello").text()).contains("/practice");
    }

    @Test
    void aBadGuessIsRefusedInPrivateAndCostsNothing() {
        anna.slash("mastermind start");
        anna.dm("ABCD");
        blanka.guess("AAAA");

        assertThat(anna.guess("ABCD").privately()).contains("You are the code maker");
        assertThat(anna.press("Guess").privately()).contains("You are the code maker");
        assertThat(blanka.guess("AAAAA").privately()).contains("that has 5");
        assertThat(blanka.guess("AAAG").privately()).contains("“G”");
        assertThat(csaba.guess("a,a,a,a").privately()).contains("already tried, as guess 1");
        assertThat(harness.board()).contains("19 guesses left");
    }

    @Test
    void theGuessModalRepeatsTheCluesAndIsAnsweredInPublic() {
        quickMastermind("ABCD");
        anna.guess("AABB");

        Answer form = blanka.press("Guess");

        assertThat(form.modal().toString()).contains("🔴A 🔴A 🟡B 🟡B", "1 exact, 1 misplaced");
        assertThat(form.submit("🔴🟡🔵🟢").publicly()).contains("2 exact, 2 misplaced");
        assertThat(harness.boards(harness.games)).hasSize(1);
    }

    @Test
    void onceTwoHaveGuessedTheLatestGuesserWaits() {
        quickMastermind("ABCD");
        anna.guess("AAAA").publicly();
        anna.guess("BBBB").publicly();
        blanka.guess("CCCC").publicly();

        harness.passSeconds(19);
        assertThat(blanka.guess("DDDD").privately()).contains("Give the others a chance");
        harness.passSeconds(1);
        blanka.guess("DDDD").publicly();
        anna.guess("EEEE").publicly();
        assertThat(blanka.guess("FFFF").publicly()).contains("14 guesses left");
    }

    @Test
    void aRightLastGuessWinsAndAWrongOneRevealsTheCode() {
        quickMastermind("ABA", "pegs", 3, "colours", 2, "guesses", 1);
        assertThat(anna.guess("ABA").publicly()).contains("Anna wins");

        blanka.press("Next round").publicly();
        blanka.dm("BBB");
        assertThat(anna.guess("AAA").publicly())
                .contains("The guesses ran out", "Blanka wins", "The code was\n🟡B 🟡B 🟡B");
    }

    @Test
    void anImpossibleMixIsRefused() {
        assertThat(anna.slash("mastermind start", "pegs", 5, "colours", 4, "repeats", false)
                        .privately())
                .contains("5 pegs need at least 5 colours");
        assertThat(harness.facts()).isEmpty();
    }

    @Test
    void oldButtonsCarryOnAfterARestart() {
        anna.slash("mastermind start");
        harness.restart();
        anna.dm("ABCD");
        blanka.guess("ABCC");
        Post board = harness.board(harness.games);
        harness.restart();

        assertThat(csaba.press(board, "Guess").submit("ABCD").publicly()).contains("●●●\n", "Csaba wins");
        assertThat(harness.publicPosts(harness.games)).hasSize(1);
    }
}
