package parlour.harness;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import parlour.engine.Games;
import parlour.engine.NewGame;
import parlour.engine.Place;
import parlour.engine.StoredGame;
import parlour.games.supersix.odds.Tactics;
import parlour.games.supersix.rules.Entrant;
import parlour.games.supersix.rules.Event;
import parlour.games.supersix.rules.Match;
import parlour.games.supersix.rules.Seed;
import parlour.games.supersix.rules.SuperSixRules;
import parlour.games.supersix.rules.Terms;
import parlour.rules.Fact;
import parlour.rules.Rules;
import parlour.rules.Seat;
import parlour.store.Database;
import parlour.store.UnusableDatabaseException;

/** Games of Super Six in a real database, with a controlled clock and nothing of Discord. */
public final class DiceInDatabase implements AutoCloseable {
    public static final long HOST = 11;
    public static final long GUEST = 12;
    public static final Duration TURN = Duration.ofSeconds(Terms.USUAL.turnSeconds());

    public final TestClock clock = new TestClock();
    public final ScriptedChance chance = new ScriptedChance();
    public final Rules<Match> rules = new SuperSixRules(chance, new Tactics());
    public final Database database;
    public final Games games;

    public DiceInDatabase(Path folder) throws UnusableDatabaseException {
        database = TestDatabase.in(folder).open();
        games = withOwnCache();
    }

    /** The stored games as another process would see them, with nothing cached yet. */
    public Games withOwnCache() {
        Games other = new Games(database, clock);
        other.add(rules);
        return other;
    }

    /** A lobby of the host and the guest. Its id is that of its server and its channel too. */
    public StoredGame<Match> lobby(long id) {
        List<Entrant> two = List.of(Entrant.NEWCOMER, Entrant.NEWCOMER);
        Fact<Match> opened = new Event.Opened(Terms.USUAL, Seed.random(chance), two, Seat.FIRST, Seat.FIRST);
        NewGame<Match> lobby = new NewGame<>(rules, List.of(HOST, GUEST), List.of(opened));
        return games.together(transaction -> transaction.arrange(lobby, id, new Place(id, id, id)))
                .orThrow();
    }

    /** A game in which the host is to roll. */
    public StoredGame<Match> begun(long id) {
        return games.play(
                        lobby(id), HOST, (match, by) -> match.asLobby().then(it -> it.start(by, false, id, chance, 1)))
                .game();
    }

    public List<String> facts(long game) {
        return database.read(sql -> sql.select("SELECT name FROM fact WHERE game_id = ? ORDER BY number", game)
                .mapTo(String.class)
                .list());
    }

    /** Has the writer's connection refuse its next write, as a disk that has turned read-only would. */
    public void refuseWrites() {
        execute(TestDatabase.ON_POSTGRES ? "SET default_transaction_read_only = on" : "PRAGMA query_only = TRUE");
    }

    /** Has such statements fail as a bug would, as in {@code failEvery("UPDATE ON game", "new.id = 1")}. */
    public void failEvery(String statement, String when) {
        if (TestDatabase.ON_POSTGRES) {
            execute("CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE EXCEPTION ''bad''; END'");
        }
        execute("CREATE TRIGGER bad BEFORE %s FOR EACH ROW WHEN (%s) %s"
                .formatted(
                        statement,
                        when,
                        TestDatabase.ON_POSTGRES ? "EXECUTE FUNCTION fail()" : "BEGIN SELECT RAISE(ABORT, ''); END"));
    }

    public void execute(String statement) {
        database.write(sql -> sql.execute(statement));
    }

    @Override
    public void close() {
        database.close();
    }
}
