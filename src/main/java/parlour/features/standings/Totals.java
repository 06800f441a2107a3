package parlour.features.standings;

import java.time.LocalDate;
import java.util.List;
import org.jdbi.v3.core.Handle;
import parlour.engine.Finished;
import parlour.rules.Result;
import parlour.settings.Settings;
import parlour.store.Statements;

/**
 * Gathers what one game adds to the running totals that leaderboards and statistics are read from. Nothing is stored
 * before {@link #write}.
 */
record Totals(Handle sql, Finished game, LocalDate date, Statements statements) {
    Totals(Handle sql, Finished game) {
        this(sql, game, Settings.read(sql, game.place().guild()).dateAt(game.at()), new Statements());
    }

    void addToCareer(Result result) {
        long guild = game.place().guild();
        long member = game.member(result);
        int wins = result.won() ? 1 : 0;
        statements.add("""
                INSERT INTO career (guild_id, member_id, kind, role, won, score, games, chance)
                VALUES (?, ?, ?, ?, ?, ?, 1, ?)
                ON CONFLICT (member_id, guild_id, kind, role, won, score)
                DO UPDATE SET games = career.games + 1, chance = career.chance + excluded.chance
                """, guild, member, game.kind(), result.role(), result.won(), result.score(), result.chance());
        statements.add("""
                INSERT INTO streak (guild_id, member_id, kind, wins, best) VALUES (?, ?, ?, ?, ?)
                ON CONFLICT (member_id, guild_id, kind) DO UPDATE SET
                    wins = (streak.wins + 1) * excluded.wins,
                    best = streak.best + CASE WHEN streak.wins = streak.best THEN excluded.wins ELSE 0 END
                """, guild, member, game.kind(), wins, wins);
    }

    /**
     * Adds the points to every current leaderboard, and deletes the member's weekly and monthly rows that began before
     * last month.
     */
    void pay(Result result, int points) {
        for (String kind : List.of(game.kind(), Leaderboard.ALL_GAMES)) {
            Period.CURRENT.forEach(period -> add(kind, period, result, points));
        }
        statements.add(
                "DELETE FROM standing WHERE member_id = ? AND guild_id = ? AND since > 0 AND since < ?",
                game.member(result),
                game.place().guild(),
                Period.LAST_MONTH.since(date));
        note(result, points);
    }

    /**
     * Puts an already counted game back into the weekly and monthly totals that were overwritten by an earlier release,
     * which kept only a member's latest week and month.
     */
    void restore(Result result, int points) {
        String later = "SELECT count(*) FROM standing WHERE member_id = ? AND guild_id = ?"
                + " AND kind = ? AND period = ? AND since > ?";
        for (String kind : List.of(game.kind(), Leaderboard.ALL_GAMES)) {
            Period.CURRENT.stream()
                    .filter(period -> sql.select(
                                            later,
                                            game.member(result),
                                            game.place().guild(),
                                            kind,
                                            period.stored(),
                                            period.since(date))
                                    .mapTo(Integer.class)
                                    .one()
                            > 0)
                    .forEach(period -> add(kind, period, result, points));
        }
        note(result, points);
    }

    /** Records why the result got less than its place is worth. */
    void explain(Result result, String why) {
        statements.add(
                "UPDATE result SET unpaid = ? WHERE game_id = ? AND seat = ?",
                why,
                game.id(),
                result.seat().number());
    }

    void write() {
        statements.runOn(sql);
    }

    private void note(Result result, int points) {
        statements.add(
                "UPDATE result SET paid = ? WHERE game_id = ? AND seat = ?",
                points,
                game.id(),
                result.seat().number());
    }

    private void add(String kind, Period period, Result result, int points) {
        statements.add(
                """
                INSERT INTO standing (guild_id, kind, period, member_id, since, points, games, wins)
                VALUES (?, ?, ?, ?, ?, ?, 1, ?)
                ON CONFLICT (member_id, guild_id, kind, period, since) DO UPDATE SET
                    points = standing.points + excluded.points,
                    games = standing.games + 1,
                    wins = standing.wins + excluded.wins
                """,
                game.place().guild(),
                kind,
                period.stored(),
                game.member(result),
                period.since(date),
                points,
                result.won() ? 1 : 0);
    }
}
