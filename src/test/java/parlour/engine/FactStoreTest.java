package parlour.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.games.supersix.rules.Match;
import parlour.harness.DiceInDatabase;
import parlour.members.MemberIds;
import parlour.rules.Closure;
import parlour.rules.Decision;
import parlour.rules.Fact;
import parlour.rules.Seat;
import parlour.store.StorageException;

@Tag("both")
class FactStoreTest {
    @AutoClose
    private DiceInDatabase stored;

    @BeforeEach
    void open(@TempDir Path folder) throws Exception {
        stored = new DiceInDatabase(folder);
    }

    private static Decision<Fact<Match>> join(Match match, Seat by) {
        return match.asLobby().then(lobby -> lobby.join(by));
    }

    @Test
    void aFactThatWasRolledBackIsNeverServedFromTheCache() {
        StoredGame<Match> lobby = stored.lobby(1);
        assertThatIllegalStateException()
                .isThrownBy(() -> stored.games.together(transaction -> {
                    transaction.play(lobby, 13, FactStoreTest::join);
                    throw new IllegalStateException("The transaction fails after its fact");
                }));

        stored.withOwnCache().play(lobby, 14, FactStoreTest::join);

        assertThat(stored.games.get(1).members()).containsExactly(DiceInDatabase.HOST, DiceInDatabase.GUEST, 14L);
    }

    @Test
    void anErasureInTheSameCommitAsAMoveLeavesNoIdInTheCache() {
        StoredGame<Match> lobby = stored.lobby(1);

        stored.games.together(transaction -> {
            transaction.append(lobby, stored.rules.close(Closure.ENDED));
            return stored.games.seats().erase(transaction, DiceInDatabase.GUEST);
        });

        assertThat(stored.games.get(lobby.id()).members()).containsExactly(DiceInDatabase.HOST, MemberIds.ERASED);
    }

    @Test
    void erasureReachesAnotherCacheAndRepaintsNoFinishedBoard() {
        stored.lobby(1);
        stored.games.close(1);

        Games other = stored.withOwnCache();
        other.together(transaction -> other.seats().erase(transaction, DiceInDatabase.HOST));

        assertThat(stored.games.get(1).members()).containsExactly(MemberIds.ERASED, DiceInDatabase.GUEST);
        assertThat(new ShownBoards(stored.database).lagging(Scope.EVERYWHERE)).isEmpty();
    }

    @Test
    void aReadFillsTheCacheAndLaterReadsOnlyTheNewFacts() {
        StoredGame<Match> lobby = stored.lobby(1);
        Games reader = stored.withOwnCache();
        reader.get(1);
        stored.execute("UPDATE fact SET body = 'unreadable'");

        StoredGame<Match> joined =
                stored.games.play(lobby, 13, FactStoreTest::join).game();

        assertThat(reader.get(1).state()).isEqualTo(joined.state());
    }

    @Test
    void aGameThatWasSetAsideIsListedEvenOnceItsRowsAreMended() {
        stored.lobby(1);
        stored.lobby(2);
        stored.execute("UPDATE game SET set_aside_at = 1, ended_at = 1 WHERE id = 2");

        List<Long> listed = stored.database.read(sql -> Games.damaged(sql, stored.rules));

        assertThat(listed).containsExactly(2L);
    }

    /** As after a failover to a replica that lagged. */
    private void loseLastFact() {
        stored.execute("DELETE FROM fact WHERE number = (SELECT facts FROM game)");
        stored.execute("DELETE FROM seat WHERE number = 2");
        stored.execute("UPDATE game SET facts = facts - 1, revision = revision - 1");
    }

    @Test
    void aMoveGoesOnFromTheRowWhenTheCacheIsAheadOfIt() {
        StoredGame<Match> lost =
                stored.games.play(stored.lobby(1), 13, FactStoreTest::join).game();
        loseLastFact();
        assertThat(stored.games.get(1).members()).containsExactly(DiceInDatabase.HOST, DiceInDatabase.GUEST);

        StoredGame<Match> next =
                stored.games.play(lost, 14, FactStoreTest::join).game();

        assertThat(next.revision()).as("newer than what its board shows").isGreaterThan(lost.revision());
        assertThat(List.of(next, stored.games.get(1), stored.withOwnCache().get(1)))
                .allSatisfy(game ->
                        assertThat(game.members()).containsExactly(DiceInDatabase.HOST, DiceInDatabase.GUEST, 14L));
    }

    @Test
    void afterAnOutageTheCacheIsNotTrustedEvenAtTheSameRevision() {
        StoredGame<Match> lost =
                stored.games.play(stored.lobby(1), 13, FactStoreTest::join).game();
        loseLastFact();
        stored.withOwnCache().play(lost, 14, FactStoreTest::join);
        stored.refuseWrites();
        assertThatThrownBy(() -> stored.execute("UPDATE game SET paused = FALSE"))
                .isInstanceOf(StorageException.class);

        assertThat(stored.games.get(1).members()).endsWith(14L);
    }

    @Test
    void aLostCommitIsStillNoticedIfTheMoveHasToRunAgain() throws Exception {
        StoredGame<Match> lost =
                stored.games.play(stored.lobby(1), 13, FactStoreTest::join).game();
        loseLastFact();
        CompletableFuture<Boolean> writerIsHeld = new CompletableFuture<>();
        CompletableFuture<Boolean> bothAreQueued = new CompletableFuture<>();
        var unused = stored.database.writeLater(sql -> writerIsHeld.complete(true) && bothAreQueued.join());
        writerIsHeld.join();
        CompletableFuture<StoredGame<Match>> move = CompletableFuture.supplyAsync(
                () -> stored.games.play(lost, 14, FactStoreTest::join).game());
        await().until(() -> stored.database.queuedWrites() == 1);
        var unusedFailure = stored.database.writeLater(sql -> {
            throw new IllegalStateException("Another write of the batch fails");
        });
        bothAreQueued.complete(true);

        assertThat(move.join().revision()).as("newer than what its board shows").isGreaterThan(lost.revision());
        assertThat(stored.games.get(1).members()).containsExactly(DiceInDatabase.HOST, DiceInDatabase.GUEST, 14L);
    }
}
