package parlour.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jdbi.v3.core.Handle;
import parlour.sandbox.world.Json;
import parlour.sandbox.world.Post;
import parlour.sandbox.world.Room;

/** Notes every board that members were shown, and holds each against what the database says happened. */
public final class ShownBoardAudit {
    private static final Pattern BUTTON = Pattern.compile("\"1:(\\w+):([\\w-]+):(\\d+):(\\d+)\"");
    private static final Pattern ROW = Pattern.compile("(?m)^`\\d\\d` (.*)$");
    private static final Pattern HAND = Pattern.compile("(?m)^\\S+ \\*\\*(\\d+)\\*\\*");

    private final Set<Sight> sights = ConcurrentHashMap.newKeySet();

    /**
     * What one board showed.
     *
     * @param moves how many guesses or rolls had been made, or -1 for a finished Super Six game
     */
    private record Sight(long game, String kind, int moves, List<String> details) {}

    public void see(Post post) {
        sight(post).ifPresent(sights::add);
    }

    public int boardsSeen() {
        return sights.size();
    }

    /** Everything that was ever shown is stored, and no guess is stored twice. */
    public void assertAllStored(Handle sql) {
        List<Sight> seen = List.copyOf(sights);
        Map<Long, List<JsonNode>> moves = moves(sql);
        Set<Long> finished = sql.select("SELECT id FROM game WHERE ended_at IS NOT NULL")
                .mapTo(Long.class)
                .set();
        for (Sight sight : seen) {
            assertThat(moves).as("stored games").containsKey(sight.game());
            if (sight.moves() < 0) {
                assertThat(finished).contains(sight.game());
            } else {
                assertThat(moves.get(sight.game())).as("stored moves").hasSizeGreaterThanOrEqualTo(sight.moves());
                assertThat(sight.details())
                        .isEqualTo(details(sight.kind(), moves.get(sight.game()).subList(0, sight.moves())));
            }
        }
        // Two racers may hit on the same code. In a shared round, no guess is made twice by anyone.
        Set<Long> races = sql.select("SELECT game_id FROM fact WHERE name = 'race-began'")
                .mapTo(Long.class)
                .set();
        moves.forEach((game, made) -> assertThat(made.stream()
                        .filter(move -> move.has("guess"))
                        .map(move -> (races.contains(game) ? move.path("by") : "")
                                + move.path("guess").asText()))
                .doesNotHaveDuplicates());
    }

    /** The room has a board that shows all that is stored of its running game, if it has one. */
    public void assertUpToDate(Handle sql, FakeServer fake, Room room) {
        for (long game : sql.select("SELECT id FROM game WHERE channel_id = ? AND ended_at IS NULL", room.id())
                .mapTo(Long.class)
                .list()) {
            int stored = moves(sql).get(game).size();
            assertThat(fake.boards(room))
                    .anyMatch(post -> post.body().toString().contains(":" + game + ":")
                            && sight(post).map(Sight::moves).orElse(0) == stored);
        }
    }

    private static Optional<Sight> sight(Post post) {
        Matcher button = BUTTON.matcher(post.body().toString());
        if (!button.find()) {
            return Optional.empty();
        }
        long game = Long.parseLong(button.group(3));
        if (button.group(1).equals("mastermind")) {
            List<String> rows = ROW.matcher(unicode(post.text()))
                    .results()
                    .map(row -> row.group(1).replaceAll("[^A-J]", "") + StringUtils.countMatches(row.group(1), '●'))
                    .toList();
            return Optional.of(new Sight(game, "mastermind", rows.size(), rows));
        }
        List<String> hands =
                HAND.matcher(post.text()).results().map(hand -> hand.group(1)).toList();
        return switch (button.group(2)) {
            case "roll" -> Optional.of(new Sight(game, "supersix", Integer.parseInt(button.group(4)) - 1, hands));
            case "join" -> Optional.empty();
            default -> Optional.of(new Sight(game, "supersix", -1, List.of()));
        };
    }

    /** As far as it matters here, the same text before the bot's own emojis were uploaded. */
    private static String unicode(String text) {
        return Pattern.compile("<:(?:peg_(.)|(exact)|\\w+):\\d+>")
                .matcher(text)
                .replaceAll(emoji -> emoji.group(2) != null
                        ? "●"
                        : Objects.toString(emoji.group(1), "").toUpperCase(Locale.ROOT));
    }

    /** Works out, without the bot's code, what a board shows after these moves: rows, or two hands of three. */
    private static List<String> details(String kind, List<JsonNode> moves) {
        if (kind.equals("mastermind")) {
            return moves.stream()
                    .map(move -> move.path("guess").asText() + move.at("/marks/exact"))
                    .toList();
        }
        int[] hands = {3, 3};
        moves.forEach(move -> hands[move.findValue("player").asInt()] +=
                move.findValue("effect").asText().equals("take") ? 1 : -1);
        return Arrays.stream(hands).mapToObj(String::valueOf).toList();
    }

    private static Map<Long, List<JsonNode>> moves(Handle sql) {
        Map<Long, List<JsonNode>> moves = new HashMap<>();
        sql.select("SELECT game_id, name, body FROM fact ORDER BY game_id, number")
                .mapToMap()
                .forEach(fact -> {
                    List<JsonNode> game =
                            moves.computeIfAbsent(((Number) fact.get("game_id")).longValue(), id -> new ArrayList<>());
                    if (Set.of("guessed", "stepped").contains(fact.get("name").toString())) {
                        game.add(Json.parse(fact.get("body").toString().getBytes(UTF_8)));
                    }
                });
        return moves;
    }
}
