package parlour.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.transaction.TransactionIsolationLevel;
import parlour.sandbox.world.Json;
import parlour.sandbox.world.Part;
import parlour.sandbox.world.Post;

/** Holds stored tournaments to playing each round once. It is for those that nobody ends early or abandons. */
public final class TournamentAudit {
    private static final Pattern FINISH = Pattern.compile("1:tournament:finish-round:(\\d+):(\\d+)");

    /** The highest round that each tournament's board has shown as being on. */
    private final Map<Long, Integer> shown = new ConcurrentHashMap<>();

    private record Fact(String name, JsonNode body) {}

    public void see(Post post) {
        post.components(Part.BUTTON).stream()
                .filter(button -> !button.path("disabled").asBoolean())
                .flatMap(button ->
                        FINISH.matcher(button.path("custom_id").asText()).results())
                .forEach(id -> shown.merge(Long.valueOf(id.group(1)), Integer.valueOf(id.group(2)), Math::max));
    }

    /** Reads one snapshot, since the bot's timers run meanwhile. */
    public void assertEachRoundPlayedOnce(Handle connection) {
        Map<Long, Integer> seen = Map.copyOf(shown);
        // At PostgreSQL's usual level, each query would have a snapshot of its own.
        connection.useTransaction(TransactionIsolationLevel.SERIALIZABLE, sql -> {
            List<Long> tournaments = ids(sql, "kind = 'tournament'");
            Set<Long> over = Set.copyOf(ids(sql, "ended_at IS NOT NULL"));
            List<Long> named = new ArrayList<>();
            assertThat(tournaments).as("stored tournaments").containsAll(seen.keySet());
            for (long id : tournaments) {
                List<List<Long>> rounds = rounds(sql, id, over);
                assertThat(rounds).as("rounds of %d", id).hasSizeGreaterThanOrEqualTo(seen.getOrDefault(id, 0));
                rounds.forEach(named::addAll);
            }
            assertThat(named)
                    .as("games that a round names")
                    .containsExactlyInAnyOrderElementsOf(ids(sql, "occasion = 'tournament'"));
        });
    }

    /** Checks the order of one tournament's facts, and gives the games of each round that has begun. */
    private static List<List<Long>> rounds(Handle sql, long id, Set<Long> over) {
        List<Fact> facts = sql.select("SELECT name, body FROM fact WHERE game_id = ? ORDER BY number", id)
                .map((row, context) ->
                        new Fact(row.getString(1), Json.parse(row.getString(2).getBytes(UTF_8))))
                .list();
        JsonNode kinds = facts.get(0).body().at("/terms/kinds");
        List<List<Long>> rounds = new ArrayList<>();
        Set<Long> running = new HashSet<>();
        int ended = 0;
        for (Fact fact : facts) {
            String where = "%s after %d rounds of %d".formatted(fact, ended, id);
            switch (fact.name()) {
                case "round-began" -> {
                    assertThat(rounds).as(where).hasSize(ended);
                    List<Long> games = fact.body()
                            .path("games")
                            .valueStream()
                            .map(JsonNode::asLong)
                            .toList();
                    assertThat(games.stream().map(game -> kindOf(sql, game)))
                            .as(where)
                            .containsOnly(kinds.path(ended).asText());
                    rounds.add(games);
                    running.addAll(games);
                }
                case "game-ended" -> {
                    long game = fact.body().path("game").asLong();
                    assertThat(running.remove(game)).as(where).isTrue();
                    assertThat(over).as(where).contains(game);
                }
                case "round-ended" -> {
                    assertThat(running).as(where).isEmpty();
                    assertThat(rounds).as(where).hasSize(++ended);
                }
                default -> {}
            }
        }
        assertThat(running).as("games that %d has not scored", id).noneMatch(over::contains);
        assertThat(running.isEmpty()).as("%d is between rounds", id).isEqualTo(ended == rounds.size());
        assertThat(over.contains(id))
                .as("%d is over, after %d of %d rounds", id, ended, kinds.size())
                .isEqualTo(ended == kinds.size());
        return rounds;
    }

    private static String kindOf(Handle sql, long game) {
        return sql.select("SELECT kind FROM game WHERE id = ?", game)
                .mapTo(String.class)
                .one();
    }

    /** The games that meet a condition in SQL. */
    public static List<Long> ids(Handle sql, String condition) {
        return sql.select("SELECT id FROM game WHERE " + condition)
                .mapTo(Long.class)
                .list();
    }
}
