package parlour.harness;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import parlour.game.Fact;
import parlour.game.Rules;
import parlour.game.Seat;
import parlour.store.Database;
import parlour.store.UnusableDatabaseException;
import parlour.supersix.odds.Tactics;
import parlour.supersix.rules.Entrant;
import parlour.supersix.rules.Event;
import parlour.supersix.rules.Match;
import parlour.supersix.rules.Seed;
import parlour.supersix.rules.SuperSixRules;
import parlour.supersix.rules.Terms;
import parlour.table.Place;
import parlour.table.Table;
import parlour.table.Tables;

/** Games of Super Six in a real database, with a controlled clock and nothing of Discord. */
public final class StoredGames implements AutoCloseable {
    public static final long HOST = 11;
    public static final long GUEST = 12;
    public static final Duration TURN = Duration.ofSeconds(Terms.USUAL.turnSeconds());

    public final TestClock clock = new TestClock();
    public final ScriptedChance chance = new ScriptedChance();
    public final Rules<Match> rules = new SuperSixRules(chance, new Tactics());
    public final Database database;
    public final Tables tables;

    public StoredGames(Path folder) throws UnusableDatabaseException {
        database = TestDatabase.in(folder).open();
        tables = withOwnCache();
    }

    /** The same games as another process would see them. */
    public Tables withOwnCache() {
        Tables other = new Tables(database, clock);
        other.add(rules);
        return other;
    }

    /** A lobby of the host and the guest. Its id is that of its server and its channel too. */
    public Table<Match> lobby(long id) {
        List<Entrant> two = List.of(Entrant.NEWCOMER, Entrant.NEWCOMER);
        Fact<Match> opened = new Event.Opened(Terms.USUAL, Seed.random(chance), two, Seat.FIRST, Seat.FIRST);
        return tables.open(rules, id, new Place(id, id, id), List.of(HOST, GUEST), List.of(opened))
                .table();
    }

    /** A game in which the host is to roll. */
    public Table<Match> begun(long id) {
        return tables.play(
                        lobby(id), HOST, (match, by) -> match.asLobby().then(it -> it.start(by, false, id, chance, 1)))
                .table();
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
