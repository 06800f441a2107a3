package parlour.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import parlour.harness.DiceInDatabase;

@Tag("both")
class DeadlinesTest {
    private static final Duration TURN = DiceInDatabase.TURN;
    private static final Duration RECHECK = Duration.ofSeconds(15);

    private Deadlines deadlines;

    @AutoClose
    private DiceInDatabase stored;

    @BeforeEach
    void open(@TempDir Path folder) throws Exception {
        stored = new DiceInDatabase(folder);
        deadlines = stored.games.deadlines(stored.chance);
        stored.begun(1);
    }

    private List<Deadlines.Woken> after(Duration time, Reach reach) {
        stored.clock.advance(time);
        return deadlines.serve(stored.clock.instant(), (game, place) -> reach);
    }

    private Countdown countdown() {
        return stored.games.get(1).countdown();
    }

    @Test
    void aPlayerIsRemindedAfterAThirdOfTheTurnAndPlayedForAtItsEnd() {
        assertThat(after(Duration.ofSeconds(19), Reach.OPEN)).isEmpty();
        assertThat(after(Duration.ofSeconds(1), Reach.OPEN)).hasSize(1);
        assertThat(countdown().reminded()).isTrue();
        assertThat(after(Duration.ofSeconds(39), Reach.OPEN)).isEmpty();

        after(Duration.ofSeconds(1), Reach.OPEN);

        assertThat(stored.facts(1)).endsWith("stepped");
    }

    @ParameterizedTest
    @EnumSource(names = {"OUTAGE", "BARRED"})
    void aTurnThatCouldNotBePlayedStartsAnew(Reach reach) {
        assertThat(after(Duration.ofHours(1), reach)).isEmpty();

        after(RECHECK, Reach.OPEN);

        assertThat(stored.facts(1)).doesNotContain("stepped");
        assertThat(countdown().deadline()).isEqualTo(stored.clock.instant().plus(TURN));
    }

    @ParameterizedTest
    @CsvSource({"BARRED, true", "OUTAGE, false"})
    void aWeekOfBeingBarredClosesAGameAndAnOutageDoesNot(Reach reach, boolean closed) {
        after(Duration.ofDays(8), reach);

        assertThat(stored.games.get(1).state().isOver()).isEqualTo(closed);
    }

    @Test
    void renewingCoversOnlyItsScope() {
        stored.begun(2);
        stored.clock.advance(TURN);

        deadlines.renew(Scope.server(1));
        after(Duration.ZERO, Reach.OPEN);

        assertThat(stored.facts(1)).doesNotContain("stepped");
        assertThat(stored.facts(2)).contains("stepped");
    }

    @Test
    void timeThatPassesWhileServingRunsOutNoTurn() {
        stored.clock.advance(TURN.dividedBy(2));

        deadlines.serve(stored.clock.instant(), (game, place) -> {
            stored.clock.advance(TURN);
            return Reach.OPEN;
        });

        assertThat(stored.facts(1)).doesNotContain("stepped");
    }

    @Test
    void aGameWhoseTimerFailsHoldsUpNoOther() {
        stored.begun(2);
        stored.failEvery("INSERT ON fact", "new.game_id = 1");

        assertThat(after(TURN, Reach.OPEN))
                .extracting(woken -> woken.game().id())
                .containsExactly(2L);
        assertThat(countdown().wakeAt()).isEqualTo(stored.clock.instant().plus(RECHECK));
    }

    @Test
    void aBugInTheRenewalAfterAnOutageStopsNoTimer() {
        stored.begun(2);
        stored.failEvery("UPDATE ON game", "new.id = 1");
        stored.refuseWrites();
        assertThat(stored.database.takesWrites(Duration.ofSeconds(30))).isFalse();

        assertThat(after(TURN, Reach.OPEN))
                .extracting(woken -> woken.game().id())
                .containsExactly(2L);
    }
}
