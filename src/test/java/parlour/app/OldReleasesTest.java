package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.discord.Login;
import parlour.sandbox.Json;
import parlour.sandbox.Post;
import parlour.sandbox.Room;

/** What a release stored, drew and registered keeps working. Never edit a fixture: add one with {@link NewFixture}. */
class OldReleasesTest extends EndToEnd {
    static final Path FIXTURES = Path.of("src", "test", "resources", "releases");

    private static final Path FIRST = FIXTURES.resolve("1");

    private final Map<String, Room> rooms = new HashMap<>();
    private final Map<String, Post> oldBoards = new HashMap<>();

    /** Moves the fixture's games to this club, in the fixture's own schema, and puts their old boards back up. */
    @Override
    void prepare() throws IOException {
        JsonNode saved = Json.parse(Files.readAllBytes(FIRST.resolve("boards.json")));
        Files.copy(FIRST.resolve("parlour.db"), evening.database);
        try (Handle sql = Jdbi.open("jdbc:sqlite:" + evening.database)) {
            List<Guest> guests = List.of(anna, blanka, csaba);
            sql.execute("UPDATE seat SET member_id = -member_id");
            for (int at = 0; at < guests.size(); at++) {
                sql.execute(
                        "UPDATE seat SET member_id = ? WHERE member_id = ?",
                        guests.get(at).person().id(),
                        -saved.get("members").get(at).asLong());
            }
            sql.execute("UPDATE game SET channel_id = -channel_id");
            saved.get("boards").properties().forEach(board -> {
                Room room = evening.world.addChannel(evening.server, Room.Kind.TEXT, board.getKey());
                rooms.put(room.name(), room);
                Post post =
                        evening.discord.posts().restore(room, board.getValue().get("message"));
                sql.execute(
                        "UPDATE game SET guild_id = ?, channel_id = ?, board_id = ? WHERE channel_id = ?",
                        evening.server.id(),
                        room.id(),
                        post.id(),
                        -board.getValue().get("channel").asLong());
            });
        }
        rooms.forEach((name, room) -> oldBoards.put(name, evening.board(room)));
        evening.clock.advance(Duration.ofDays(400));
    }

    private Answer press(Guest guest, String scene, String label) {
        return guest.in(rooms.get(scene)).press(oldBoards.get(scene), label);
    }

    private String board(String scene) {
        return evening.read(evening.board(rooms.get(scene)));
    }

    @Test
    void runningGamesCarryOnFromTheirOldButtons() {
        assertThat(press(csaba, "code-awaited", "Set code").submit("ABCD").privately())
                .contains("Your code is set");
        assertThat(press(blanka, "code-running", "Hint").privately()).contains("256 codes");
        assertThat(press(blanka, "code-running", "Keypad").privately()).contains("1 exact");
        assertThat(press(csaba, "code-running", "Guess").submit("FADE").publicly())
                .contains("1 exact · @Blanka", "@Csaba wins");

        assertThat(press(blanka, "code-race", "Play").privately()).contains("0 exact, 2 misplaced");
        press(csaba, "code-race", "Give up");
        assertThat(board("code-race")).contains("@Anna · gave up", "1 hint", "@Csaba · gave up");

        assertThat(press(blanka, "ladder-open", "Play")
                        .press("Add word")
                        .submit("card ward")
                        .exchange()
                        .replies())
                .isEmpty();
        assertThat(board("ladder-open")).contains("@Blanka · 4 steps · 💡2");

        press(anna, "dice-choosing", "1 & 6 (−2)");
        assertThat(board("dice-choosing")).contains("@Anna **4**", "Good bot to roll");

        assertThat(press(anna, "dice-lobby", "Add computer").privately()).contains("computer");
        press(csaba, "dice-lobby", "Join");
        press(anna, "dice-lobby", "Start");
        assertThat(board("dice-lobby")).contains("@Csaba **6**", "@Blanka to roll");

        evening.chance.dice(2);
        press(blanka, "dice-running", "Roll");
        press(csaba, "dice-running", "Leave");
        assertThat(board("dice-running"))
                .contains("@Anna **4**", "@Blanka **7**", "In the cylinder: 7", "@Anna to roll");
    }

    @Test
    void finishedGamesKeepTheirResultsAndTheirButtons() {
        assertThat(evening.query(
                        String.class,
                        "SELECT role || place || score FROM result JOIN game ON id = game_id"
                                + " WHERE board_id <> 0 ORDER BY game_id, seat"))
                .containsExactly("player10", "player29", "left30", "breaker22", "breaker12");
        assertThat(press(anna, "code-won", "Review").privately()).contains("216 → ");
        assertThat(press(anna, "code-won", "Next round").publicly()).contains("3 pegs");
        assertThat(press(anna, "code-ended", "Next round").publicly()).contains("4 pegs");
        assertThat(press(anna, "dice-won", "Review").privately()).contains("turned the game");
        assertThat(press(anna, "dice-won", "Rematch").publicly())
                .contains("@Blanka rolls first")
                .doesNotContain("@Csaba");
    }

    @Test
    void oldResultsCountInTheStandingsOnce() {
        evening.restart();

        assertThat(csaba.slash("stats").privately())
                .contains("Cracked 1, in 2.0 guesses", "**Super Six** · won 0 of 1");
        assertThat(anna.slash("leaderboard", "game", "supersix").privately())
                .contains("@Anna · **10 points", "@Blanka · **0");
    }

    static Stream<Path> releases() {
        return Arrays.stream(FIXTURES.toFile().listFiles()).map(File::toPath);
    }

    @ParameterizedTest
    @MethodSource("releases")
    void everyOldCommandCanStillBeSentAsItWas(Path release) throws IOException {
        assertStillOffered(
                Json.parse(Files.readAllBytes(release.resolve("commands.json"))),
                evening.discord.catalogue().commands());
    }

    @ParameterizedTest
    @MethodSource("releases")
    void everyOldGameReplaysAndEveryResultIsCounted(Path release, @TempDir Path folder) throws Exception {
        Path file = Files.copy(release.resolve("parlour.db"), folder.resolve("old.db"));
        try (Bot bot =
                new Bot(new Login("", evening.discord.api()), file, evening.clock, evening.chance, evening.chance)) {
            Function<String, List<Long>> query = select -> bot.database()
                    .read(sql -> sql.select(select).mapTo(Long.class).list());

            assertThat(query.apply("SELECT id FROM game"))
                    .filteredOn(id -> bot.chat().tables().get(id).state().isOver())
                    .isNotEmpty()
                    .containsExactlyInAnyOrderElementsOf(query.apply("SELECT id FROM game WHERE ended_at IS NOT NULL"));
            assertThat(query.apply("SELECT sum(games) FROM career"))
                    .isEqualTo(query.apply("SELECT count(*) FROM result WHERE role <> 'computer'"));
        }
    }

    private static void assertStillOffered(JsonNode before, JsonNode now) {
        Map<String, JsonNode> offered =
                now.valueStream().collect(Collectors.toMap(it -> it.path("name").asText(), it -> it));
        for (JsonNode old : before) {
            JsonNode current = offered.remove(old.path("name").asText());
            assertThat(current).as(old.path("name").asText()).isNotNull();
            assertThat(current.path("type")).isEqualTo(old.path("type"));
            assertThat(!current.path("required").asBoolean()
                            || old.path("required").asBoolean())
                    .isTrue();
            assertThat(current.path("min_value").asLong(Long.MIN_VALUE))
                    .isLessThanOrEqualTo(old.path("min_value").asLong(Long.MIN_VALUE));
            Stream.of("max_value", "max_length")
                    .forEach(limit -> assertThat(current.path(limit).asLong(Long.MAX_VALUE))
                            .isGreaterThanOrEqualTo(old.path(limit).asLong(Long.MAX_VALUE)));
            assertThat(current.path("choices").findValuesAsText("value"))
                    .containsAll(old.path("choices").findValuesAsText("value"));
            assertThat(current.path("contexts").valueStream().toList())
                    .containsAll(old.path("contexts").valueStream().toList());
            assertStillOffered(old.path("options"), current.path("options"));
        }
        assertThat(offered.values())
                .as("new options")
                .noneMatch(option -> option.path("required").asBoolean());
    }
}
