package parlour.table;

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
import parlour.harness.StoredGames;

@Tag("both")
class DeadlinesTest {
    private static final Duration TURN = StoredGames.TURN;
    private static final Duration RECHECK = Duration.ofSeconds(15);

    private Deadlines deadlines;

    @AutoClose
    private StoredGames games;

    @BeforeEach
    void open(@TempDir Path folder) throws Exception {
        games = new StoredGames(folder);
        deadlines = games.tables.deadlines(games.chance);
        games.begun(1);
    }

    private List<Deadlines.Woken> after(Duration time, Reach reach) {
        games.clock.advance(time);
        return deadlines.serve(games.clock.instant(), (game, place) -> reach);
    }

    private Countdown countdown() {
        return games.tables.get(1).countdown();
    }

    @Test
    void aPlayerIsRemindedAfterAThirdOfTheTurnAndPlayedForAtItsEnd() {
        assertThat(after(Duration.ofSeconds(19), Reach.OPEN)).isEmpty();
        assertThat(after(Duration.ofSeconds(1), Reach.OPEN)).hasSize(1);
        assertThat(countdown().reminded()).isTrue();
        assertThat(after(Duration.ofSeconds(39), Reach.OPEN)).isEmpty();

        after(Duration.ofSeconds(1), Reach.OPEN);

        assertThat(games.facts(1)).endsWith("stepped");
    }

    @ParameterizedTest
    @EnumSource(names = {"OUTAGE", "BARRED"})
    void aTurnThatCouldNotBePlayedStartsAnew(Reach reach) {
        assertThat(after(Duration.ofHours(1), reach)).isEmpty();

        after(RECHECK, Reach.OPEN);

        assertThat(games.facts(1)).doesNotContain("stepped");
        assertThat(countdown().deadline()).isEqualTo(games.clock.instant().plus(TURN));
    }

    @ParameterizedTest
    @CsvSource({"BARRED, true", "OUTAGE, false"})
    void aWeekOfBeingBarredClosesAGameAndAnOutageDoesNot(Reach reach, boolean closed) {
        after(Duration.ofDays(8), reach);

        assertThat(games.tables.get(1).state().isOver()).isEqualTo(closed);
    }

    @Test
    void renewingCoversOnlyItsScope() {
        games.begun(2);
        games.clock.advance(TURN);

        deadlines.renew(Scope.server(1));
        after(Duration.ZERO, Reach.OPEN);

        assertThat(games.facts(1)).doesNotContain("stepped");
        assertThat(games.facts(2)).contains("stepped");
    }

    @Test
    void timeThatPassesWhileServingRunsOutNoTurn() {
        games.clock.advance(TURN.dividedBy(2));

        deadlines.serve(games.clock.instant(), (game, place) -> {
            games.clock.advance(TURN);
            return Reach.OPEN;
        });

        assertThat(games.facts(1)).doesNotContain("stepped");
    }

    @Test
    void aGameWhoseTimerFailsHoldsUpNoOther() {
        games.begun(2);
        games.failEvery("INSERT ON fact", "new.game_id = 1");

        assertThat(after(TURN, Reach.OPEN))
                .extracting(woken -> woken.table().id())
                .containsExactly(2L);
        assertThat(countdown().wakeAt()).isEqualTo(games.clock.instant().plus(RECHECK));
    }

    @Test
    void aBugInTheRenewalAfterAnOutageStopsNoTimer() {
        games.begun(2);
        games.failEvery("UPDATE ON game", "new.id = 1");
        games.refuseWrites();
        assertThat(games.database.takesWrites(Duration.ofSeconds(30))).isFalse();

        assertThat(after(TURN, Reach.OPEN))
                .extracting(woken -> woken.table().id())
                .containsExactly(2L);
    }
}
