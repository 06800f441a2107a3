package parlour.events.duel;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlour.harness.EndToEnd;
import parlour.sandbox.world.Post;

class DuelsTest extends EndToEnd {
    private Post card() {
        return harness.postWith("⚔️ Duel");
    }

    @Test
    void aDuelIsForItsPairRunsBesideTheChannelsGameAndKeepsItsScore() {
        quickMastermind("FFFF");
        assertThat(anna.slash("duel", "opponent", anna.person()).privately()).contains("Pick another");
        anna.slash("duel", "opponent", blanka.person(), "game", "mastermind");
        harness.settle();
        assertThat(harness.postWith("you are challenged").pings().people())
                .containsExactly(blanka.person().id());
        assertThat(blanka.slash("duel", "opponent", anna.person(), "game", "ladder")
                        .privately())
                .contains("between you two is still waiting");
        Stream.of(anna, csaba)
                .forEach(other -> assertThat(other.press(card(), "Accept").privately())
                        .containsAnyOf("Only Blanka", "not in this game"));
        harness.chance.code("ABCD");
        blanka.press(card(), "Accept");
        harness.restart();
        assertThat(csaba.press("Play").privately()).contains("not in this game");
        assertThat(anna.slash("duel", "opponent", blanka.person(), "game", "ladder")
                        .privately())
                .contains("already have a duel");
        assertThat(csaba.guess("AAAA").publicly()).contains("19 guesses left");

        blanka.guess("ABCD").press("Duel");
        anna.press(harness.postWith("Mastermind race"), "Give up").press("Confirm");
        harness.passSeconds(2);

        assertThat(harness.board()).contains("Anna **0 – 1** Blanka");
        assertThat(csaba.press("Rematch").privately()).contains("not in this game");
        assertThat(blanka.press("Rematch").publicly()).contains("Blanka **1 – 0** Anna", "@Anna, do you accept?");
        anna.press("Decline");
        assertThat(harness.read(card())).contains("Anna said no");
        assertThat(blanka.slash("duel", "opponent", anna.person(), "game", "ladder")
                        .privately())
                .contains("just said no");
    }

    @Test
    void theContextMenuAsksForTheGame() {
        anna.answer(anna.client().userCommand(harness.games, "Challenge", blanka.person()))
                .press("Word ladder");

        blanka.press("Accept");

        assertThat(harness.board()).contains("## Duel", "Par", "2 still climbing");
    }

    @Test
    void aSlowTurnIsPingedAtOnceAndNearItsEnd() {
        List<Long> pinged = new CopyOnWriteArrayList<>();
        anna.slash("supersix start", "turn-seconds", 36_000, "starter", blanka.person());
        harness.pass(Duration.ofHours(9));
        harness.discord.onCall(call -> {
            if (call.line().startsWith("POST channels")) {
                call.body().at("/allowed_mentions/users").forEach(id -> pinged.add(id.asLong()));
            }
        });
        anna.press("Start");
        harness.settle();
        roll(blanka, 6);
        harness.settle();
        assertThat(pinged).containsExactly(blanka.person().id());

        roll(blanka, 1);
        harness.pass(Duration.ofHours(7));
        assertThat(pinged).containsExactly(blanka.person().id(), anna.person().id());
        harness.pass(Duration.ofHours(2));
        harness.restart();

        assertThat(pinged)
                .containsExactly(
                        blanka.person().id(), anna.person().id(), anna.person().id());
    }
}
