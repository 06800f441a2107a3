package parlour.features.standings;

import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import parlour.engine.Finished;
import parlour.engine.Pay;
import parlour.engine.Reaction;
import parlour.engine.Transaction;
import parlour.members.Bans;
import parlour.members.MemberIds;
import parlour.members.PersonalData;
import parlour.rules.Participation;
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
                // Keeps the pairings anonymously, or a maker could hand a friend wins by erasing after each round.
                .beforeErasing((sql, member) -> sql.execute("""
                        INSERT INTO pairing SELECT guild_id, kind, ?, winner_id, day FROM pairing WHERE maker_id = ?
                        ON CONFLICT (guild_id, kind, maker_id, winner_id) DO UPDATE SET day = excluded.day
                        WHERE pairing.day < excluded.day
                        """, MemberIds.ERASED, member));
    }

    /** Scores a finished game. An opponent who erased their data during the game still counts as beaten. */
    @Override
    public void afterResults(Transaction transaction, Finished game) {
        count(transaction.sql(), game);
    }

    static void count(Handle sql, Finished game) {
        Totals totals = new Totals(sql, game);
        gather(sql, game, totals);
        totals.write();
    }

    private static void gather(Handle sql, Finished game, Totals totals) {
        if (sql.select("SELECT visited FROM game WHERE id = ?", game.id())
                .mapTo(Boolean.class)
                .findOne()
                .orElse(false)) {
            game.ofMembers().forEach(result -> totals.explain(result, Pay.VISITED));
            return;
        }
        game.ofMembers().forEach(totals::addToCareer);
        List<Result> ranked = game.ofMembers().stream().filter(Result::ranked).toList();
        if (ranked.isEmpty()) {
            return;
        }
        if (!game.place().hasBoard()) {
            ranked.forEach(result -> totals.pay(result, Points.forDaily(result)));
        } else if (!isFirstOfItsPair(sql, game, ranked, totals.date())) {
            ranked.forEach(result -> totals.explain(result, Pay.SAME_MAKER));
        } else if (!isFirstWalkover(sql, game, totals.date())) {
            ranked.forEach(result -> totals.explain(result, Pay.SAME_LEAVER));
        } else {
            pay(totals, ranked);
        }
    }

    private static void pay(Totals totals, List<Result> ranked) {
        Finished game = totals.game();
        Set<Long> banned = totals.sql()
                .select(Bans.MEMBERS, game.place().guild(), game.at().toEpochMilli())
                .mapTo(Long.class)
                .set();
        Map<Result, Integer> field = game.rankedPoints();
        OpponentWinCap winCap = new OpponentWinCap(totals.sql(), game, List.copyOf(field.keySet()), totals.date());
        for (Result result : ranked) {
            int worth = field.getOrDefault(result, 0);
            int points = Math.min(worth, winCap.limit(result).orElse(worth));
            if (banned.contains(game.member(result))) {
                totals.explain(result, Pay.MODERATED);
            } else {
                totals.pay(result, points);
                if (points < worth) {
                    totals.explain(result, field.size() == 1 ? Pay.NO_OPPONENT : Pay.SAME_OPPONENT);
                }
            }
        }
        winCap.addTo(totals.statements());
    }

    /**
     * Records the game's maker and winner, and returns whether this is that pair's first game today. Only the first
     * pays, because a maker can tell a friend the answer. The maker may also be the winner, and an erased maker matches
     * every maker.
     */
    static boolean isFirstOfItsPair(Handle sql, Finished game, List<Result> ranked, LocalDate date) {
        if (game.maker().isEmpty()) {
            return true;
        }
        long winner = game.member(Collections.min(ranked, Points.BETTER));
        return isFirstToday(sql, game, game.kind(), game.maker().get(), winner, date);
    }

    /**
     * Records a walkover, a game that all but one member left, and returns whether it is the first today between that
     * member and each leaver, whichever of the two left. Only the first pays, because leaving takes no time. True for
     * any other game.
     */
    private static boolean isFirstWalkover(Handle sql, Finished game, LocalDate date) {
        Map<Boolean, List<Long>> byLeaving = game.results().stream()
                .filter(result -> game.member(result) != MemberIds.COMPUTER
                        && game.parts().apply(result.seat()) != Participation.NONE)
                .collect(Collectors.partitioningBy(
                        result -> result.role().equals(Result.LEFT),
                        Collectors.mapping(game::member, Collectors.toList())));
        List<Long> stayed = byLeaving.getOrDefault(false, List.of());
        String kind = game.kind() + "-left";
        boolean isFirst = true;
        boolean pays = game.rankedPoints().values().stream().anyMatch(points -> points > 0);
        if (stayed.size() == 1 && pays) {
            for (long leaver : Set.copyOf(byLeaving.getOrDefault(true, List.of()))) {
                isFirst &= isFirstToday(sql, game, kind, leaver, stayed.get(0), date);
                isFirstToday(sql, game, kind, stayed.get(0), leaver, date);
            }
        }
        return isFirst;
    }

    /** Notes that one member has given the other a win today, and tells whether that is new. */
    private static boolean isFirstToday(
            Handle sql, Finished game, String kind, long giver, long winner, LocalDate date) {
        return sql.execute("""
                INSERT INTO pairing (guild_id, kind, maker_id, winner_id, day)
                SELECT * FROM (SELECT ? AS guild_id, ? AS kind, ? AS maker_id, ? AS winner_id, ? AS day) AS this
                WHERE NOT EXISTS (SELECT 1 FROM pairing AS last
                    WHERE (last.guild_id, last.kind, last.winner_id) = (this.guild_id, this.kind, this.winner_id)
                    AND last.maker_id IN (this.maker_id, ?) AND last.day >= this.day)
                ON CONFLICT (guild_id, kind, maker_id, winner_id) DO UPDATE SET day = excluded.day
                """, game.place().guild(), kind, giver, winner, date.toEpochDay(), MemberIds.ERASED) > 0;
    }
}
