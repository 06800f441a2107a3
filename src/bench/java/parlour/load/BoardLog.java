package parlour.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jdbi.v3.core.Handle;
import parlour.sandbox.world.Json;
import parlour.sandbox.world.Post;

/**
 * Every version of one channel's boards, to be held against the stored facts. A fact is shown by the first board that
 * arrives after it and has counted it. Boards count players, finishers and rounds; a fact that changes none of
 * these, such as a wrong guess, is shown by the next board that has counted those before it.
 */
final class BoardLog {
    private static final Pattern ID = Pattern.compile("1:(\\w+):[\\w-]+:([1-9]\\d*):\\d+");
    private static final Pattern PLAYERS = Pattern.compile("(?:\\*\\*|-# )(\\d+) players");
    private static final Pattern GOING = Pattern.compile("(\\d+) of \\d+\\*\\* still going");
    private static final Pattern RACERS = Pattern.compile("\\d+ of (\\d+)\\*\\* still going");
    private static final Pattern ROUND = Pattern.compile("Round (\\d+) of");
    private static final Pattern PLACED = Pattern.compile("(?m)^`(\\d+|-)` ");
    private static final Pattern MORE = Pattern.compile("and (\\d+) more");
    private static final int OVER = Integer.MAX_VALUE;

    private final List<Board> all = new CopyOnWriteArrayList<>();
    private final Map<Long, Board> newest = new ConcurrentHashMap<>();

    /** One version of a board, and the time in milliseconds at which it arrived. */
    record Board(long game, String kind, Post post, String text, int progress, long at) {
        boolean isOver() {
            return progress == OVER;
        }

        boolean hasPlayButton() {
            return !isOver() && (kind.equals("ladder") || text.contains("still going"));
        }
    }

    /** How long one stored fact took to be shown. It is infinite if it never was. */
    record Lag(String what, double seconds) {}

    private record Fact(String name, JsonNode body, long at) {}

    void see(Post post) {
        String text = post.text();
        String ids = String.join(" ", post.body().findValuesAsText("custom_id"));
        Optional<MatchResult> id = ID.matcher(ids).results().findFirst();
        // Pings have no buttons, and nor has a round's puzzle once it has closed.
        if (id.isEmpty() && !text.contains("### 🪜")) {
            return;
        }
        Board puzzle = id.isPresent() ? null : newest("ladder").orElseThrow();
        long game = id.map(it -> Long.parseLong(it.group(2))).orElseGet(() -> puzzle.game());
        String kind = id.map(it -> it.group(1)).orElse("ladder");
        Board board = new Board(game, kind, post, text, progress(kind, post, text, ids), System.currentTimeMillis());
        all.add(board);
        newest.merge(game, board, (known, next) -> post.id() >= known.post().id() ? next : known);
    }

    Board of(long game) {
        return newest.get(game);
    }

    Optional<Board> newest(String kind) {
        return newest.values().stream().filter(it -> it.kind().equals(kind)).max(Comparator.comparingLong(Board::game));
    }

    List<Board> running() {
        return newest.values().stream().filter(board -> !board.isOver()).toList();
    }

    private static int progress(String kind, Post post, String text, String ids) {
        // A small lobby names its players without counting them.
        int players = number(PLAYERS, text, StringUtils.countMatches(text, "Player "));
        if (ids.contains(":start:") || (ids.contains(":join:") && !ids.contains(":finish-round:"))) {
            return players;
        }
        if (kind.equals("tournament")) {
            int begun = Entrant.button(post, "Finish now").isPresent() ? 1 : 0;
            return ids.contains(":again:") ? OVER : players + 2 * (number(ROUND, text, 0) - 1) + begun;
        } else if (kind.equals("party")) {
            return ids.contains(":dice-2:") ? 0 : OVER;
        } else if (!ids.contains(kind + ":play:")) {
            return OVER;
        }
        return kind.equals("ladder")
                ? (int) PLACED.matcher(text).results().count() + number(MORE, text, 0)
                : 1 + 2 * number(RACERS, text, 0) - number(GOING, text, 0);
    }

    private static int number(Pattern pattern, String text, int otherwise) {
        return pattern.matcher(text)
                .results()
                .findFirst()
                .map(it -> Integer.parseInt(it.group(1)))
                .orElse(otherwise);
    }

    /** Whether the fact adds one to the progress that a board shows. A member's last step in a puzzle finishes it. */
    private static boolean counts(String kind, Fact fact, List<Fact> later) {
        return switch (fact.name()) {
            case "opened", "joined" -> !kind.equals("party");
            case "race-began", "round-began", "round-ended" -> true;
            case "guessed" -> fact.body().at("/marks/exact").asInt() == 4;
            case "rungs-changed" ->
                later.stream()
                        .noneMatch(it -> it.body().path("by").equals(fact.body().required("by")));
            default -> false;
        };
    }

    /** For the games of this channel, which are all over. The facts that a game opens with count as one. */
    List<Lag> lags(Handle sql, long channel) {
        List<Lag> lags = new ArrayList<>();
        sql.select("SELECT id, kind FROM game WHERE channel_id = ?", channel)
                .map((row, context) -> Map.entry(row.getLong(1), row.getString(2)))
                .list()
                .forEach(game -> lags.addAll(lags(sql, game.getKey(), game.getValue())));
        return lags;
    }

    private List<Lag> lags(Handle sql, long game, String kind) {
        List<Fact> facts = sql.select("SELECT name, body, made_at FROM fact WHERE game_id = ? ORDER BY number", game)
                .map((row, context) ->
                        new Fact(row.getString(1), Json.parse(row.getString(2).getBytes(UTF_8)), row.getLong(3)))
                .list();
        List<Board> boards = all.stream().filter(board -> board.game() == game).toList();
        List<Lag> lags = new ArrayList<>();
        int progress = 0;
        for (int at = 0; at < facts.size(); at++) {
            Fact fact = facts.get(at);
            progress += counts(kind, fact, facts.subList(at + 1, facts.size())) ? 1 : 0;
            boolean last = at == facts.size() - 1;
            if (last || facts.get(at + 1).at() > fact.at()) {
                int needed = last ? OVER : progress;
                String what = last ? "result" : lags.isEmpty() ? "first board" : fact.name();
                double seconds = boards.stream()
                        .filter(board -> board.at() >= fact.at() && board.progress() >= needed)
                        .mapToDouble(board -> (board.at() - fact.at()) / 1e3)
                        .findFirst()
                        .orElse(Double.POSITIVE_INFINITY);
                lags.add(new Lag(kind + ", " + what, seconds));
            }
        }
        return lags;
    }

    /** The seconds between each edit of a race's board and the edit before, in its lobby or after its start. */
    double[] gapsBetweenRaceEdits(boolean begun) {
        return newest.keySet().stream()
                .map(game -> all.stream()
                        .filter(board -> board.game() == game && board.kind().equals("mastermind"))
                        .toList())
                .flatMapToDouble(boards -> IntStream.range(2, boards.size())
                        .filter(at -> boards.get(at).post().id()
                                == boards.get(at - 2).post().id())
                        .filter(at -> begun != boards.get(at).text().contains("Fewest guesses wins"))
                        .mapToDouble(
                                at -> (boards.get(at).at() - boards.get(at - 1).at()) / 1e3))
                .sorted()
                .toArray();
    }
}
