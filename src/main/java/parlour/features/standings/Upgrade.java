package parlour.features.standings;

import java.time.LocalDate;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import parlour.engine.Finished;
import parlour.engine.Games;
import parlour.members.MemberIds;
import parlour.rules.Points;
import parlour.rules.Result;
import parlour.rules.Seat;
import parlour.store.Database;

/**
 * Adds to the totals the games that a migration listed in {@code uncounted}. They ended under an earlier release, so
 * they are paid by their stored results and by that release's rules: the share of the ranked seats that were beaten,
 * once a day for each maker and winner.
 */
record Upgrade(Database database, Games storedGames) {
    private static final int GAMES_AT_ONCE = 200;

    /** Counts the listed games, oldest first. Damaged games stay uncounted. */
    void catchUp() {
        List<Map.Entry<Long, Boolean>> games =
                database.read(sql -> sql.select("SELECT id, is_in_totals FROM uncounted JOIN game ON id = game_id"
                                + " WHERE set_aside_at IS NULL AND "
                                + database.shards().condition() + " ORDER BY ended_at, id")
                        .map((row, context) -> Map.entry(row.getLong(1), row.getBoolean(2)))
                        .list());
        // Pairs are tracked here, because the pairing table keeps only each pair's latest day.
        Set<List<Object>> pairs = new HashSet<>();
        for (int at = 0; at < games.size(); at += GAMES_AT_ONCE) {
            List<Map.Entry<Long, Boolean>> some = games.subList(at, Math.min(games.size(), at + GAMES_AT_ONCE));
            // A write may be run twice, so its pairs are added only once it is stored.
            pairs.addAll(database.write(sql -> {
                Set<List<Object>> fresh = new HashSet<>();
                Predicate<List<Object>> isNew = pair -> !pairs.contains(pair) && fresh.add(pair);
                some.forEach(game -> storedGames
                        .findFinished(sql, game.getKey())
                        .ifPresent(finished -> count(sql, asStored(sql, finished), game.getValue(), isNew)));
                return fresh;
            }));
        }
    }

    private static void count(Handle sql, Finished game, boolean isInTotals, Predicate<List<Object>> isNew) {
        Totals totals = new Totals(sql, game);
        List<Result> field = game.results().stream().filter(Result::ranked).toList();
        List<Result> ranked = game.ofMembers().stream().filter(Result::ranked).toList();
        ToDoubleFunction<Result> beaten = Points.beatenAmong(field);
        ToIntFunction<Result> points = result -> Points.share(beaten.applyAsDouble(result), result, field.size());
        if (!isInTotals) {
            game.ofMembers().forEach(totals::addToCareer);
            if (!ranked.isEmpty() && Scorer.isFirstOfItsPair(sql, game, ranked, totals.date())) {
                ranked.forEach(result -> totals.pay(result, points.applyAsInt(result)));
            }
        } else if (!ranked.isEmpty() && wasFirstOfItsPair(game, field, totals.date(), isNew)) {
            ranked.forEach(result -> totals.restore(result, points.applyAsInt(result)));
        }
        totals.write();
        sql.execute("DELETE FROM uncounted WHERE game_id = ?", game.id());
    }

    /**
     * Whether this was the day's first game of its maker and winner. Erased members cannot be told apart, so a game
     * with an erased maker or winner always counts.
     */
    private static boolean wasFirstOfItsPair(
            Finished game, List<Result> field, LocalDate date, Predicate<List<Object>> isNew) {
        long winner = game.member(Collections.min(field, Points.BETTER));
        return game.maker()
                .filter(maker -> maker != MemberIds.ERASED && winner != MemberIds.ERASED)
                .map(maker -> isNew.test(List.of(game.place().guild(), game.kind(), maker, winner, date)))
                .orElse(true);
    }

    /**
     * Replaces a replayed game's results with the stored ones, since a replay ranks by today's rules. Only the chances
     * come from the replay, because early formats did not store them.
     */
    private static Finished asStored(Handle sql, Finished replayed) {
        Map<Seat, Double> chances = replayed.results().stream().collect(Collectors.toMap(Result::seat, Result::chance));
        List<Result> results = sql.select(
                        "SELECT seat, role, place, score, credit, ranked FROM result"
                                + " WHERE game_id = ? ORDER BY place, seat",
                        replayed.id())
                .map((row, context) -> new Result(
                        new Seat(row.getInt(1)),
                        row.getString(2),
                        row.getInt(3),
                        row.getInt(4),
                        row.getInt(5),
                        row.getBoolean(6),
                        chances.getOrDefault(new Seat(row.getInt(1)), 0.0)))
                .list();
        return new Finished(
                replayed.kind(),
                replayed.place(),
                replayed.at(),
                replayed.members(),
                replayed.maker(),
                results,
                replayed.parts(),
                replayed.id());
    }
}
