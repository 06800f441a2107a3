package parlour.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import parlour.sandbox.world.Post;

/** Gives each test a fake server and a database of its own, with the bot connected. */
@Tag("slow")
public abstract class EndToEnd {
    protected BotHarness harness;
    protected TestMember anna;
    protected TestMember blanka;
    protected TestMember csaba;

    @BeforeEach
    void connect(@TempDir Path folder) throws Exception {
        use(new BotHarness(folder, clock(), shards()));
        prepare();
        harness.startBot();
    }

    final void use(BotHarness given) {
        harness = given;
        anna = given.anna;
        blanka = given.blanka;
        csaba = given.csaba;
    }

    @AfterEach
    void leave() {
        harness.close();
    }

    protected TestClock clock() {
        return new TestClock();
    }

    protected int shards() {
        return 1;
    }

    /** What has to be in place before the bot starts. */
    protected void prepare() throws Exception {}

    /** Anna starts a round whose code the bot makes. */
    protected void quickMastermind(String code, Object... options) {
        harness.chance.code(code);
        anna.slash("mastermind quick", options).publicly();
    }

    /** Anna hosts the others at three sticks each, and is to roll. */
    protected void superSix(TestMember... others) {
        anna.slash("supersix start", "sticks", 3, "starter", anna.person());
        Arrays.stream(others).forEach(other -> other.press("Join"));
        anna.press("Start");
    }

    protected void roll(TestMember player, int... dice) {
        harness.chance.dice(dice);
        Arrays.stream(dice)
                .forEach(die ->
                        assertThat(player.press("Roll").posts()).as("refusals").noneMatch(Post::isPrivate));
    }

    /** The first of them hosts a game of Super Six in their room, and wins it once each of the others has rolled. */
    protected void winAtDice(TestMember winner, TestMember... others) {
        winner.slash("supersix start", "sticks", 3, "starter", winner.person());
        Arrays.stream(others).forEach(other -> other.press("Join"));
        winner.press("Start");
        roll(winner, 1);
        for (int at = 0; at < others.length; at++) {
            roll(others[at], at + 2);
        }
        roll(winner, 6, 6);
    }

    /** A round of Mastermind that is cracked at the first guess. */
    protected void crack(TestMember maker, TestMember breaker) {
        maker.slash("mastermind start");
        maker.dm("ABCD");
        breaker.guess("ABCD");
    }

    protected int accent() {
        return harness.board(harness.games).body().findValue("accent_color").asInt();
    }
}
