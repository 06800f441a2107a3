package parlour.features.standings;

import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jdbi.v3.core.Handle;
import parlour.engine.Finished;
import parlour.engine.Pay;
import parlour.engine.Reaction;
import parlour.engine.Transaction;
import parlour.members.MemberIds;
import parlour.members.PersonalData;
import parlour.rules.Points;
import parlour.rules.Result;

/** Decides what each finished game pays, and adds it to the totals. */
final class Scorer implements Reaction {

    static void declare(PersonalData data) {
        OpponentWinCap.declare(data);
        data.ofServers("standing", "career", "streak", "pairing")
                .withDates("standing.since", "pairing.day")
                .ofMembers("standing", "member_id", "standings", "kind, period, since, points, games, wins")
                .ofMembers("career", "member_id", "careers", "kind, role, won, score, games, chance")
                .ofMembers("streak", "member_id", "streaks", "kind, wins, best")
                .ofMembers("pairing", "maker_id", "last_counted_as_maker", "kind, day")
                .ofMembers("pairing", "winner_id", "last_counted_as_winner", "kind, day")
                // Otherwise a maker could erase after each round, and hand a friend one win after another.
                .beforeErasing((sql, member) -> sql.execute("""
                        INSERT INTO pairing SELECT guild_id, kind, ?, winner_id, day FROM pairing WHERE maker_id = ?
                        ON CONFLICT (guild_id, kind, maker_id, winner_id) DO UPDATE SET day = excluded.day
                        WHERE pairing.day < excluded.day
                        """, MemberIds.ERASED, member));
    }

    /** An opponent who erased their data during the game was still beaten. */
    @Override
    public void afterResults(Transaction transaction, Finished game) {
        count(transaction.sql(), game);
    }

    static void count(Handle sql, Finished game) {
        Totals totals = new Totals(sql, game);
        game.ofMembers().forEach(totals::addToCareer);
        List<Result> field = game.results().stream().filter(Result::ranked).toList();
        List<Result> ranked = game.ofMembers().stream().filter(Result::ranked).toList();
        if (ranked.isEmpty()) {
            return;
        }
        if (!game.place().hasBoard()) {
            ranked.forEach(result -> totals.pay(result, Points.forDaily(result)));
        } else if (isFirstOfItsPair(sql, game, ranked, totals.date())) {
            pay(totals, field, ranked);
        } else {
            ranked.forEach(result -> totals.explain(result, Pay.SAME_MAKER));
        }
    }

    private static void pay(Totals totals, List<Result> field, List<Result> ranked) {
        Finished game = totals.game();
        Set<Long> banned = totals.sql()
                .select(
                        "SELECT member_id FROM ban WHERE guild_id = ? AND (ends_at IS NULL OR ends_at > ?)",
                        game.place().guild(),
                        game.at().toEpochMilli())
                .mapTo(Long.class)
                .set();
        ToIntFunction<Result> worth = Points.among(field);
        OpponentWinCap winCap = new OpponentWinCap(totals.sql(), game, field, totals.date());
        for (Result result : ranked) {
            int points = winCap.limit(result).orElseGet(() -> worth.applyAsInt(result));
            if (banned.contains(game.member(result))) {
                totals.explain(result, Pay.MODERATED);
            } else {
                totals.pay(result, points);
                if (points < worth.applyAsInt(result)) {
                    totals.explain(result, field.size() == 1 ? Pay.NO_OPPONENT : Pay.SAME_OPPONENT);
                }
            }
        }
        winCap.add();
    }

    /**
     * A maker can tell a friend the answer, so the same maker and winner count once a day. A maker may be both, and one
     * who has been erased may be anyone.
     */
    static boolean isFirstOfItsPair(Handle sql, Finished game, List<Result> ranked, LocalDate date) {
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
                        MemberIds.ERASED)
                > 0;
    }
}
