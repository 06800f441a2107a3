package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an evening of its own, with the bot connected. */
abstract class EndToEnd {
    Evening evening;
    Guest anna;
    Guest blanka;
    Guest csaba;

    @BeforeEach
    void connect(@TempDir Path folder) throws IOException {
        evening = new Evening(folder, new TestClock(), shards());
        anna = evening.anna;
        blanka = evening.blanka;
        csaba = evening.csaba;
        prepare();
        evening.startBot();
    }

    @AfterEach
    void leave() {
        evening.close();
    }

    int shards() {
        return 1;
    }

    /** What has to be in place before the bot starts. */
    void prepare() throws IOException {}

    /** Anna starts a round whose code the bot makes. */
    void quickMastermind(String code, Object... options) {
        evening.chance.code(code);
        anna.slash("mastermind quick", options).publicly();
    }

    /** Anna hosts the others at three sticks each, and is to roll. */
    void superSix(Guest... others) {
        anna.slash("supersix start", "sticks", 3, "starter", anna.person());
        Arrays.stream(others).forEach(other -> other.press("Join"));
        anna.press("Start");
    }

    void roll(Guest player, int... dice) {
        evening.chance.dice(dice);
        Arrays.stream(dice)
                .forEach(die -> assertThat(player.press("Roll").posts()).isEmpty());
    }

    /** The first of them hosts a game of Super Six in their room, and wins it once each of the others has rolled. */
    void winAtDice(Guest winner, Guest... others) {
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
    void crack(Guest maker, Guest breaker) {
        maker.slash("mastermind start");
        maker.dm("ABCD");
        breaker.guess("ABCD");
    }

    int accent() {
        return evening.board(evening.games).body().findValue("accent_color").asInt();
    }
}
