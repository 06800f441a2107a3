package parlour.standings;

import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jdbi.v3.core.Handle;
import parlour.discord.Definitions;
import parlour.game.Points;
import parlour.game.Result;
import parlour.settings.Settings;
import parlour.store.Database;
import parlour.store.internal.PersonalData;
import parlour.table.Aftermath;
import parlour.table.Finished;
import parlour.table.Table;
import parlour.table.Tables;

/** Adds each finished game to the totals. */
final class Scorer implements Aftermath {
    private static final int OLD_GAMES_AT_ONCE = 200;

    static void declare(PersonalData data) {
        data.ofServers("standing", "career", "streak", "pairing")
                .ofMembers("standing", "member_id", "standings", "kind, period, since, points, games, wins")
                .ofMembers("career", "member_id", "careers", "kind, role, won, score, games, chance")
                .ofMembers("streak", "member_id", "streaks", "kind, wins, best")
                .ofMembers("pairing", "maker_id", "last_counted_as_maker", "kind, day")
                .ofMembers("pairing", "winner_id", "last_counted_as_winner", "kind, day")
                // Otherwise a maker could erase after each round, and hand a friend one win after another.
                .beforeErasing((sql, member) -> sql.execute("""
                        INSERT INTO pairing SELECT guild_id, kind, ?, winner_id, day FROM pairing WHERE maker_id = ?
                        ON CONFLICT (guild_id, kind, maker_id, winner_id) DO UPDATE SET day = max(day, excluded.day)
                        """, Table.ERASED, member));
    }

    @Override
    public void follow(Handle sql, Finished game) {
        game.ofMembers().forEach(result -> addToCareer(sql, game, result));
        List<Result> ranked = game.ofMembers().stream().filter(Result::ranked).toList();
        if (ranked.isEmpty()) {
            return;
        }
        LocalDate date = Settings.read(sql, game.place().guild()).dateAt(game.at());
        if (isFirstOfItsPair(sql, game, ranked, date)) {
            ToIntFunction<Result> points = Points.among(ranked);
            ranked.forEach(result -> addToStandings(sql, game, result, points.applyAsInt(result), date));
        }
    }

    /** Adds the games that ended before there were totals, the oldest first. Damaged ones stay uncounted. */
    void catchUp(Database database, Tables tables) {
        Function<Handle, List<Long>> next = sql -> sql.select(
                        "SELECT id FROM uncounted JOIN game ON id = game_id WHERE set_aside_at IS NULL"
                                + " ORDER BY game_id LIMIT ?",
                        OLD_GAMES_AT_ONCE)
                .mapTo(Long.class)
                .list();
        while (!database.read(next).isEmpty()) {
            database.write(sql -> {
                for (long game : next.apply(sql)) {
                    tables.findFinished(sql, game).ifPresent(finished -> {
                        follow(sql, finished);
                        sql.execute("DELETE FROM uncounted WHERE game_id = ?", game);
                    });
                }
                return true;
            });
        }
    }

    /**
     * A maker can tell a friend the answer, so the same maker and winner count once a day. A maker may be both, and one
     * who has been erased may be anyone.
     */
    private static boolean isFirstOfItsPair(Handle sql, Finished game, List<Result> ranked, LocalDate date) {
        if (game.maker().isEmpty()) {
            return true;
        }
        long winner = game.member(Collections.min(ranked, Points.BETTER));
        return sql.execute(
                        """
            INSERT INTO pairing (guild_id, kind, maker_id, winner_id, day)
            SELECT * FROM (SELECT ? AS guild_id, ? AS kind, ? AS maker_id, ? AS winner_id, ? AS day) AS this
            WHERE NOT EXISTS (SELECT 1 FROM pairing AS last
                WHERE (last.guild_id, last.kind, last.winner_id) = (this.guild_id, this.kind, this.winner_id)
                AND last.maker_id IN (this.maker_id, ?) AND last.day >= this.day)
            ON CONFLICT (guild_id, kind, maker_id, winner_id) DO UPDATE SET day = excluded.day
            """,
                        game.place().guild(),
                        game.kind(),
                        game.maker().get(),
                        winner,
                        date.toEpochDay(),
                        Table.ERASED)
                > 0;
    }

    private static void addToCareer(Handle sql, Finished game, Result result) {
        long guild = game.place().guild();
        long member = game.member(result);
        int wins = result.won() ? 1 : 0;
        sql.execute("""
                INSERT INTO career (guild_id, member_id, kind, role, won, score, games, chance)
                VALUES (?, ?, ?, ?, ?, ?, 1, ?)
                ON CONFLICT (member_id, guild_id, kind, role, won, score)
                DO UPDATE SET games = career.games + 1, chance = career.chance + excluded.chance
                """, guild, member, game.kind(), result.role(), result.won(), result.score(), result.chance());
        sql.execute("""
                INSERT INTO streak (guild_id, member_id, kind, wins, best) VALUES (?, ?, ?, ?, ?)
                ON CONFLICT (member_id, guild_id, kind) DO UPDATE SET
                    wins = (streak.wins + 1) * excluded.wins,
                    best = max(streak.best, (streak.wins + 1) * excluded.wins)
                """, guild, member, game.kind(), wins, wins);
    }

    private static void addToStandings(Handle sql, Finished game, Result result, int points, LocalDate date) {
        for (String kind : List.of(game.kind(), Leaderboard.ALL_GAMES)) {
            for (Period period : Period.values()) {
                Object[] row = {
                    game.place().guild(),
                    kind,
                    Definitions.valueOf(period),
                    game.member(result),
                    period.since(date),
                    points,
                    result.won() ? 1 : 0
                };
                sql.execute("""
                        INSERT INTO standing (guild_id, kind, period, member_id, since, points, games, wins)
                        VALUES (?, ?, ?, ?, ?, ?, 1, ?)
                        ON CONFLICT (member_id, guild_id, kind, period) DO UPDATE SET
                            points = excluded.points + CASE WHEN since < excluded.since THEN 0 ELSE points END,
                            games = 1 + CASE WHEN since < excluded.since THEN 0 ELSE games END,
                            wins = excluded.wins + CASE WHEN since < excluded.since THEN 0 ELSE wins END,
                            since = max(since, excluded.since)
                        """, row);
            }
        }
    }
}
