package parlour.discord.internal.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.discord.Languages;
import parlour.discord.internal.rest.MessageRequests;
import parlour.discord.internal.rest.RequestBudget;
import parlour.discord.internal.rest.RichText;
import parlour.discord.internal.work.Lane;
import parlour.discord.internal.work.PendingWork;
import parlour.discord.internal.work.Scheduler;
import parlour.discord.internal.work.WorkerPools;
import parlour.harness.StoredGames;
import parlour.harness.TestClock;
import parlour.settings.Settings;
import parlour.store.StorageException;
import parlour.store.internal.Cluster;
import parlour.table.Deadlines;
import parlour.table.Reach;
import parlour.table.Scope;
import parlour.table.ShownBoards;

/**
 * The loop is ticked by hand, so that things happen at exact points of a tick. No board is sent: there is no budget.
 */
class DeadlineLoopTest {
    private final TestClock wallClock = new TestClock();
    private final Scheduler scheduler = new Scheduler(wallClock);
    private DeadlineLoop loop;

    @AutoClose
    private StoredGames games;

    @BeforeEach
    void open(@TempDir Path folder) throws Exception {
        games = new StoredGames(folder);
        PendingWork pending = new PendingWork();
        RequestBudget spent = new RequestBudget(neverRun -> {}, Cluster.ALONE);
        Deadlines deadlines = games.tables.deadlines(games.chance);
        BoardPublisher publisher = new BoardPublisher(
                games.tables,
                new Languages(new Settings(games.database), guild -> Optional.empty()),
                new BoardPublisher.Services(
                        new MessageRequests(new RichText()),
                        spent,
                        new ShownBoards(games.database),
                        deadlines,
                        pending,
                        games.clock));
        loop = new DeadlineLoop(
                deadlines, publisher, new WorkerPools(pending).of(Lane.SOLVER), scheduler::wasSuspended, games.clock);
        games.begun(1);
        games.execute("UPDATE game SET board_id = 1, shown_revision = revision");
    }

    private void tickAnd(Runnable meanwhile) {
        loop.tick(true, place -> {
            meanwhile.run();
            return Reach.OPEN;
        });
    }

    private void tick() {
        tickAnd(() -> {});
    }

    @Test
    void aSuspensionInTheMiddleOfATickCostsNoTurn() {
        games.clock.advance(StoredGames.TURN.dividedBy(2));

        tickAnd(() -> Stream.of(games.clock, wallClock).forEach(clock -> clock.advance(Duration.ofHours(1))));
        tick();
        tick();

        assertThat(games.facts(1)).doesNotContain("stepped");
        assertThat(games.tables.get(1).countdown().deadline())
                .isEqualTo(games.clock.instant().plus(StoredGames.TURN));
    }

    @Test
    void aChannelDeletedElsewhereDuringATickPausesNoGame() {
        games.clock.advance(StoredGames.TURN);

        tickAnd(() -> loop.close(Scope.within(2, place -> place.isIn(2))));

        assertThat(games.facts(1)).contains("stepped");
    }

    @Test
    void aServerThatComesBackDuringATickKeepsItsTurns() {
        games.clock.advance(StoredGames.TURN);

        tickAnd(() -> loop.reopen(Scope.server(1)));
        tick();

        assertThat(games.facts(1)).doesNotContain("stepped");
        assertThat(games.tables.get(1).countdown().paused()).isFalse();
    }

    @Test
    void aChoreWaitsOutAnOutage() {
        loop.close(Scope.server(1));
        games.refuseWrites();

        assertThatThrownBy(this::tick).isInstanceOf(StorageException.class);
        tick();

        assertThat(games.facts(1)).endsWith("closed");
    }

    @Test
    void noTurnRunsOutWhileItsBoardWaits() {
        games.clock.advance(Duration.ofMinutes(5));
        loop.reopen(Scope.EVERYWHERE);

        for (int turns = 0; turns < 10; turns++) {
            tick();
            games.clock.advance(StoredGames.TURN);
        }

        assertThat(games.facts(1)).doesNotContain("stepped");
    }
}
