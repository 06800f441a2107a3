package parlour.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Statement;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import parlour.sandbox.world.Json;
import parlour.sandbox.world.Post;
import parlour.sandbox.world.Room;

/**
 * A server in the middle of an evening, as a release's packaged jar left it: its database, and a channel of boards for
 * each scene. The server is always built at {@link #BUILT_AT}, which gives it the same ids every time, so the saved
 * rows need no renumbering and the hashes of an erased member still match.
 */
public final class SavedEvening {
    public static final Instant BUILT_AT = Instant.parse("2026-01-01T00:00:00Z");
    public static final Path FOLDER = Path.of("src/test/resources/evenings");

    private static final List<String> SCENES = List.of(
            "code-awaited", "code-running", "race", "dice", "ladder", "night", "tournament", "duel", "plan", "daily");

    public final TestMember erased;
    public final TestMember banned;

    private final FakeServer fake;
    private final Map<String, Room> rooms = new LinkedHashMap<>();
    private final Map<String, Post> oldBoards = new LinkedHashMap<>();

    /** Adds the evening's members and channels to a new server whose clock stands at {@link #BUILT_AT}. */
    public SavedEvening(FakeServer fake) {
        this.fake = fake;
        erased = fake.member("Flora");
        banned = fake.member("Gabor");
        SCENES.forEach(scene -> rooms.put(scene, fake.world.addChannel(fake.server, Room.Kind.TEXT, scene)));
    }

    public static Stream<Path> releases() {
        return Arrays.stream(FOLDER.toFile().listFiles()).map(File::toPath).sorted();
    }

    /** The folder of a release's fixture for the kind of database that the tests are running on. */
    public static Path folderOf(Path release) {
        return release.resolve(TestDatabase.ON_POSTGRES ? "postgres" : "sqlite");
    }

    public Room room(String scene) {
        return rooms.get(scene);
    }

    /** The text of the scene's newest board. */
    public String board(String scene) {
        return fake.read(fake.board(room(scene)));
    }

    /** Presses a button as the release drew it, whatever has become of that message since. */
    public Answer pressOld(TestMember member, String scene, String label) {
        return member.in(room(scene)).press(oldBoards.get(scene + "/" + label), label);
    }

    /** The code of the race that is running in the scene. */
    public String secretIn(String scene, TestDatabase stored) {
        String query = "SELECT body FROM fact JOIN game ON id = game_id"
                + " WHERE channel_id = ? AND ended_at IS NULL AND name = 'race-began'";
        String body = stored.query(String.class, query, room(scene).id()).get(0);
        return Json.parse(body.getBytes(UTF_8)).get("code").asText();
    }

    /** When the wait of the scene's one running game runs out. */
    public Instant deadlineOf(String scene, TestDatabase stored) {
        String query = "SELECT deadline FROM game WHERE channel_id = ? AND ended_at IS NULL";
        return Instant.ofEpochMilli(
                stored.query(Long.class, query, room(scene).id()).get(0));
    }

    /** Every public message, for {@link #restore}. */
    public ObjectNode boards() {
        ObjectNode boards = Json.object();
        rooms.forEach((scene, room) -> boards.set(
                scene,
                Json.array(fake.publicPosts(room).stream()
                        .map(post -> Json.object("channel", room.id(), "id", post.id(), "message", post.body())))));
        return Json.object("saved_at", Instant.now().toString(), "boards", boards);
    }

    /** Puts the release's database in place and its boards back up, and gives the time at which they were saved. */
    public Instant restore(Path release, TestDatabase stored) throws Exception {
        Path folder = folderOf(release);
        loadDatabase(folder, stored);
        JsonNode saved = Json.parse(Files.readAllBytes(folder.resolve("boards.json")));
        try (Handle sql = stored.connect()) {
            saved.get("boards").forEachEntry((scene, posts) -> posts.forEach(post -> repost(sql, scene, post)));
        }
        return Instant.parse(saved.get("saved_at").asText());
    }

    private static void loadDatabase(Path folder, TestDatabase stored) throws Exception {
        if (!TestDatabase.ON_POSTGRES) {
            Files.copy(folder.resolve("parlour.db"), Path.of(stored.setting()));
            return;
        }
        try (Handle sql = TestDatabase.onPostgres().connect();
                Statement dump = sql.getConnection().createStatement()) {
            dump.execute(Files.readString(folder.resolve("parlour.sql")));
        }
    }

    /** The stand-in gives the message a new id, so the rows that name the old one follow. */
    private void repost(Handle sql, String scene, JsonNode saved) {
        assertThat(room(scene).id())
                .as("the channel's id")
                .isEqualTo(saved.get("channel").asLong());
        Post post = fake.discord.posts().restore(room(scene), saved.get("message"));
        FakeServer.labels(post).forEach(label -> oldBoards.put(scene + "/" + label, post));
        for (String update : List.of(
                "UPDATE game SET board_id = ? WHERE board_id = ?",
                "UPDATE game SET reminder_id = ? WHERE reminder_id = ?",
                "UPDATE daily_message SET message_id = ? WHERE message_id = ?")) {
            sql.execute(update, post.id(), saved.get("id").asLong());
        }
    }
}
