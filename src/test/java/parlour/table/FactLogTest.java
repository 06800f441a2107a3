package parlour.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.game.Closure;
import parlour.game.Decision;
import parlour.game.Fact;
import parlour.game.Seat;
import parlour.harness.StoredGames;
import parlour.store.internal.MemberIds;
import parlour.supersix.rules.Match;

@Tag("both")
class FactLogTest {
    @AutoClose
    private StoredGames games;

    @BeforeEach
    void open(@TempDir Path folder) throws Exception {
        games = new StoredGames(folder);
    }

    private static Decision<Fact<Match>> join(Match match, Seat by) {
        return match.asLobby().then(lobby -> lobby.join(by));
    }

    @Test
    void aFactThatWasRolledBackIsNeverServedFromTheCache() {
        Table<Match> lobby = games.lobby(1);
        assertThatIllegalStateException()
                .isThrownBy(() -> games.database.write(sql -> {
                    games.tables.amend(
                            sql,
                            games.rules,
                            1,
                            List.of(13L),
                            seats -> join(lobby.state(), seats.apply(13L)).orThrow(),
                            table -> {});
                    throw new IllegalStateException("The transaction fails after its fact");
                }));

        games.withOwnCache().play(lobby, 14, FactLogTest::join);

        assertThat(games.tables.get(1).members()).containsExactly(StoredGames.HOST, StoredGames.GUEST, 14L);
    }

    @Test
    void anErasureInTheSameCommitAsAMoveLeavesNoIdInTheCache() {
        Table<Match> lobby = games.lobby(1);

        games.database.write(sql -> {
            games.tables.amend(sql, games.rules, 1, List.of(), seats -> games.rules.close(Closure.ENDED), table -> {});
            return games.tables.seats().erase(sql, StoredGames.GUEST);
        });

        assertThat(games.tables.get(lobby.id()).members()).containsExactly(StoredGames.HOST, MemberIds.ERASED);
    }

    @Test
    void erasureReachesAnotherCacheAndRepaintsNoFinishedBoard() {
        games.lobby(1);
        games.tables.close(1);

        games.database.write(sql -> games.withOwnCache().seats().erase(sql, StoredGames.HOST));

        assertThat(games.tables.get(1).members()).containsExactly(MemberIds.ERASED, StoredGames.GUEST);
        assertThat(new ShownBoards(games.database).lagging(Scope.EVERYWHERE)).isEmpty();
    }

    @Test
    void aReadFillsTheCacheAndLaterReadsOnlyTheNewFacts() {
        Table<Match> lobby = games.lobby(1);
        Tables reader = games.withOwnCache();
        reader.get(1);
        games.execute("UPDATE fact SET body = 'unreadable'");

        Table<Match> joined = games.tables.play(lobby, 13, FactLogTest::join).table();

        assertThat(reader.get(1).state()).isEqualTo(joined.state());
    }

    @Test
    void aGameThatWasSetAsideIsListedEvenOnceItsRowsAreMended() {
        games.lobby(1);
        games.lobby(2);
        games.execute("UPDATE game SET set_aside_at = 1, ended_at = 1 WHERE id = 2");

        List<Long> listed = games.database.read(sql -> Tables.damaged(sql, games.rules));

        assertThat(listed).containsExactly(2L);
    }
}
