package parlour.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import parlour.harness.Answer;
import parlour.harness.EndToEnd;
import parlour.harness.TestMember;

/** What one member can open, and whom they can ping, is counted over the whole server and all its threads. */
@Tag("both")
class MemberLimitsTest extends EndToEnd {
    private TestMember inANewThread(TestMember member) {
        return member.in(harness.world.addThread(harness.games, "thread"));
    }

    @Test
    void aMemberHasTwoPlansInAServer() {
        IntStream.range(0, 2)
                .forEach(plan ->
                        inANewThread(anna).slash("night start", "when", "20:00").publicly());

        assertThat(inANewThread(anna).slash("tournament start", "when", "21:00").privately())
                .contains("already planned 2", "Cancel it", "discord.com/channels");
        assertThat(inANewThread(blanka).slash("night start", "when", "20:00").publicly())
                .contains("Blanka");
    }

    @Test
    void aMemberHasFiveGamesOfAKindOpenAndAModeratorAnyNumber() {
        List<TestMember> hosts =
                Stream.generate(() -> inANewThread(anna)).limit(6).toList();
        hosts.subList(0, 5).forEach(host -> host.slash("ladder puzzle").publicly());

        assertThat(hosts.get(5).slash("ladder puzzle").privately()).contains("5 games of this kind");
        assertThat(hosts.get(5).slash("mastermind quick").publicly()).contains("guesses left");
        hosts.get(0).slash("ladder end");
        assertThat(hosts.get(5).slash("ladder puzzle").publicly()).contains("Par");
        IntStream.range(0, 6)
                .forEach(game -> inANewThread(harness.moderator)
                        .slash("mastermind quick")
                        .publicly());
    }

    private Answer challenge(TestMember opponent) {
        return inANewThread(anna).slash("duel", "opponent", opponent.person(), "game", "ladder");
    }

    @Test
    void aMemberHasOneChallengeWaitingForEachOpponentAndThreeInAll() {
        challenge(blanka).publicly();
        assertThat(challenge(blanka).privately()).contains("between you two is still waiting");

        Stream.of(csaba, harness.moderator)
                .forEach(opponent -> challenge(opponent).publicly());
        assertThat(challenge(harness.member("Dora")).privately()).contains("3 of your challenges");
    }

    @Test
    void aDeclineHoldsInEveryThreadAndAcrossARestart() {
        TestMember challenger = inANewThread(anna);
        challenger.slash("duel", "opponent", blanka.person(), "game", "ladder");
        blanka.in(challenger.room()).press("Decline");
        harness.restart();

        assertThat(challenge(blanka).privately()).contains("just said no");
        harness.pass(Duration.ofMinutes(10));
        assertThat(challenge(blanka).publicly()).contains("do you accept?");
    }

    private Answer seatBlanka(TestMember host) {
        return host.slash("supersix start", "starter", blanka.person(), "turn-seconds", 600);
    }

    @Test
    void aMemberWhoIgnoresThreeGamesIsNotSeatedOrPingedAgainThatHour() {
        for (int game = 0; game < 3; game++) {
            TestMember host = inANewThread(anna);
            seatBlanka(host);
            host.press("Start");
            host.slash("supersix end");
        }

        assertThat(seatBlanka(anna).privately()).contains("3 games", "hour");
        anna.slash("supersix start");
        blanka.press("Join");
        assertThat(harness.board()).contains("Blanka");
        harness.pass(Duration.ofHours(1));
        assertThat(seatBlanka(inANewThread(anna)).publicly()).contains("Blanka rolls first");
    }

    @Test
    void lobbiesThatNeverBeganPingedNobodyAndCountAgainstNobody() {
        for (int lobby = 0; lobby < 3; lobby++) {
            seatBlanka(anna);
            anna.slash("supersix end");
        }
        assertThat(seatBlanka(anna).publicly()).contains("Blanka rolls first");
    }

    @Test
    void aLobbyCountsForItsOpenerAfterTheyHaveLeftIt() {
        for (int lobby = 0; lobby < 5; lobby++) {
            TestMember host = inANewThread(anna);
            seatBlanka(host);
            host.press("Leave");
        }
        assertThat(anna.slash("supersix start").privately()).contains("5 games of this kind");
        assertThat(blanka.slash("supersix start").publicly()).contains("Blanka (host)");
    }

    @Test
    void aPlanIsNoWayToASixthNight() {
        for (int night = 1; night <= 5; night++) {
            inANewThread(anna).slash("night start", "when", "19:0" + night).publicly();
            harness.pass(Duration.ofMinutes(1));
        }
        assertThat(anna.slash("night start", "when", "20:00").privately()).contains("5 games of this kind");
    }

    @Test
    void erasingResetsNoLimit() {
        IntStream.range(0, 5)
                .forEach(puzzle -> inANewThread(anna).slash("ladder puzzle").publicly());
        challenge(blanka).publicly();
        anna.slash("privacy erase").press("Confirm");

        assertThat(anna.slash("ladder puzzle").privately()).contains("5 games of this kind");
        assertThat(challenge(blanka).privately()).contains("erased your data");
        assertThat(csaba.slash("ladder puzzle").publicly()).contains("Par");
        harness.pass(Duration.ofHours(1));
        assertThat(challenge(blanka).publicly()).contains("do you accept?");
    }
}
