package parlour.features.standings;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import parlour.engine.Finished;
import parlour.members.MemberIds;
import parlour.members.PersonalData;
import parlour.rules.Participation;
import parlour.rules.Points;
import parlour.rules.Result;
import parlour.store.Statements;

/**
 * Limits a member to five paid wins a day against any one opponent. It applies only to games of up to three players,
 * which friends could repeat at will. Larger games are not limited, and do not count towards the limit.
 */
final class OpponentWinCap {
    private static final int MOST_WINS_A_DAY = 5;
    private static final int LARGEST_FIELD = 3;

    /** The position of a game's only ranked player. Such games are limited as if they were against one opponent. */
    private static final int ALONE = -1;

    private final Handle sql;
    private final Finished game;
    private final List<Result> field;
    private final long day;

    /**
     * Whether the game has too many players for the limit to apply. Players who left or never moved are not counted,
     * since anyone could bring those along.
     */
    private final boolean isLarge;

    /** By member, their position in each of today's earlier games. */
    private final Map<Long, Map<Long, Integer>> earlier = new HashMap<>();

    OpponentWinCap(Handle sql, Finished game, List<Result> field, LocalDate date) {
        this.sql = sql;
        this.game = game;
        this.field = field;
        this.day = date.toEpochDay();
        this.isLarge = field.stream()
                        .filter(result -> game.parts().apply(result.seat()) == Participation.PLAYED)
                        .count()
                > LARGEST_FIELD;
    }

    static void declare(PersonalData data) {
        data.ofServers("bout")
                .ofMembers("bout", "member_id", "last_days_games", "day, game_id, position")
                .withDates("bout.day")
                // Keeps the games anonymously, or a loser could reset the limit by erasing their data.
                .beforeErasing((sql, member) -> sql.execute("""
                        INSERT INTO bout SELECT guild_id, ?, day, game_id, position FROM bout WHERE member_id = ?
                        ON CONFLICT DO NOTHING
                        """, MemberIds.ERASED, member));
    }

    /**
     * The result's points, leaving out opponents whom the member has beaten too often today. Empty if the limit cannot
     * apply yet.
     */
    OptionalInt limit(Result result) {
        Map<Long, Integer> own = isLarge ? Map.of() : gamesOf(game.member(result));
        if (own.size() < MOST_WINS_A_DAY) {
            return OptionalInt.empty();
        }
        if (field.size() == 1) {
            return Collections.frequency(own.values(), ALONE) < MOST_WINS_A_DAY
                    ? OptionalInt.empty()
                    : OptionalInt.of(0);
        }
        // An erased member could be any of today's opponents, so wins over them count against every opponent.
        long overErased = wins(own, gamesOf(MemberIds.ERASED));
        double beaten = field.stream()
                .filter(other -> !other.equals(result) && Points.BETTER.compare(other, result) >= 0)
                .filter(other -> overErased
                                + (game.member(other) == MemberIds.ERASED ? 0 : wins(own, gamesOf(game.member(other))))
                        < MOST_WINS_A_DAY)
                .mapToDouble(other -> Points.BETTER.compare(other, result) == 0 ? 0.5 : 1)
                .sum();
        return OptionalInt.of(Points.forBeating(beaten, result, field.size()));
    }

    /**
     * Counts the games in which {@code own} beat or tied with {@code other}. Ties count because they earn points too.
     */
    private static long wins(Map<Long, Integer> own, Map<Long, Integer> other) {
        return own.entrySet().stream()
                .filter(bout -> other.containsKey(bout.getKey()) && other.get(bout.getKey()) >= bout.getValue())
                .count();
    }

    private Map<Long, Integer> gamesOf(long member) {
        return earlier.computeIfAbsent(
                member,
                id -> sql.select(
                                "SELECT game_id, position FROM bout WHERE member_id = ? AND guild_id = ? AND day = ?",
                                id,
                                game.place().guild(),
                                day)
                        .map((row, context) -> Map.entry(row.getLong(1), row.getInt(2)))
                        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    /**
     * Records this game for all its players, including any erased during it, and deletes their records of earlier days.
     */
    void addTo(Statements statements) {
        if (isLarge) {
            return;
        }
        Map<Result, Integer> positions = new TreeMap<>(Points.BETTER);
        field.stream().sorted(Points.BETTER).forEach(result -> positions.putIfAbsent(result, positions.size()));

        long guild = game.place().guild();
        String forget = "DELETE FROM bout WHERE member_id = ? AND guild_id = ? AND day < ?";
        statements.add(forget, MemberIds.ERASED, guild, day);
        for (Result result : field) {
            statements.add(forget, game.member(result), guild, day);
            statements.add(
                    "INSERT INTO bout (guild_id, member_id, day, game_id, position) VALUES (?, ?, ?, ?, ?)"
                            + " ON CONFLICT (member_id, guild_id, day, game_id)"
                            + " DO UPDATE SET position = excluded.position WHERE bout.position < excluded.position",
                    guild,
                    game.member(result),
                    day,
                    game.id(),
                    field.size() == 1 ? ALONE : requireNonNull(positions.get(result)));
        }
    }
}
