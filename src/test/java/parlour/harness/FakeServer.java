package parlour.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import parlour.sandbox.StandIn;
import parlour.sandbox.rest.Call;
import parlour.sandbox.world.Part;
import parlour.sandbox.world.Person;
import parlour.sandbox.world.Post;
import parlour.sandbox.world.Right;
import parlour.sandbox.world.Room;
import parlour.sandbox.world.Server;
import parlour.sandbox.world.World;

/** A server on the stand-in, with a few channels and members, and a record of all that the bot asked of Discord. */
public class FakeServer implements AutoCloseable {
    public final StandIn discord;
    public final World world;
    public Server server;
    public Room games;
    public Room lounge;
    public Room voice;
    public TestMember anna;
    public TestMember blanka;
    public TestMember csaba;
    public TestMember moderator;
    public final List<Call> calls = new CopyOnWriteArrayList<>();
    public final List<String> brokenRules = new CopyOnWriteArrayList<>();

    public FakeServer(Clock clock, int shards) throws IOException {
        discord = new StandIn(clock, shards);
        discord.onCall(calls::add);
        discord.onBrokenRule(brokenRules::add);
        world = discord.world();
        furnish(world.addServerOnShard("Game Club", shards - 1, shards));
    }

    /** Gives an empty server the usual channels and members, and makes it this one's. */
    final void furnish(Server empty) {
        server = empty;
        games = world.addChannel(server, Room.Kind.TEXT, "games");
        lounge = world.addChannel(server, Room.Kind.TEXT, "lounge");
        voice = world.addChannel(server, Room.Kind.VOICE, "Table");
        anna = member("Anna");
        blanka = member("Blanka");
        csaba = member("Csaba");
        moderator = member("Moderator", Right.MANAGE_MESSAGES, Right.MANAGE_SERVER);
    }

    public final TestMember member(String name, Right... rights) {
        Person person = world.addPerson(name, false);
        world.join(person, server, rights);
        return new TestMember(this, person, games);
    }

    /** Returns when the bot has done all that it will do for now, as far as that can be known. */
    public void settle() {}

    /** The messages that everyone in the room sees. */
    public List<Post> publicPosts(Room room) {
        return discord.posts().seenBy(world.bot(), room);
    }

    /** The newest public message that has buttons. */
    public Post board(Room room) {
        List<Post> boards = boards(room);
        assertThat(boards).as("boards in #" + room.name()).isNotEmpty();
        return boards.get(boards.size() - 1);
    }

    public List<Post> boards(Room room) {
        return publicPosts(room).stream()
                .filter(post -> !post.components(Part.BUTTON).isEmpty())
                .toList();
    }

    /** The newest public message in #games that says this. */
    public Post postWith(String text) {
        List<Post> posts = publicPosts(games).stream()
                .filter(post -> read(post).contains(text))
                .toList();
        assertThat(posts)
                .as("posts with " + text + " among "
                        + publicPosts(games).stream().map(this::read).toList())
                .isNotEmpty();
        return posts.get(posts.size() - 1);
    }

    /** So many more members, called Guest0, Guest1 and so on. */
    public List<TestMember> guests(int count) {
        return IntStream.range(0, count)
                .mapToObj(number -> member("Guest" + number))
                .toList();
    }

    /** The text of the board in #games. */
    public String board() {
        return read(board(games));
    }

    /** A message's text, with mentions as a member would read them. */
    public String read(Post post) {
        return Pattern.compile("<@(\\d+)>")
                .matcher(post.text().replaceAll("<(/[\\w -]+):\\d+>", "$1"))
                .replaceAll(id -> Matcher.quoteReplacement("@"
                        + world.person(Long.parseLong(id.group(1)))
                                .orElseThrow()
                                .name()));
    }

    public String download(Post post) {
        String url = post.components(Part.FILE).get(0).at("/file/url").asText();
        return new String(
                discord.uploads().at(URI.create(url).getPath()).orElseThrow().bytes(), UTF_8);
    }

    public static List<String> labels(Post post) {
        return post.components(Part.BUTTON).stream()
                .map(button -> button.path("label").asText())
                .toList();
    }

    public static List<String> enabledLabels(Post post) {
        return post.components(Part.BUTTON).stream()
                .filter(button -> !button.path("disabled").asBoolean())
                .map(button -> button.path("label").asText())
                .toList();
    }

    public static void eventually(org.awaitility.core.ThrowingRunnable assertion) {
        await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofSeconds(40))
                .untilAsserted(assertion);
    }

    @Override
    public void close() {
        discord.close();
        assertRulesWereKept();
    }

    final void assertRulesWereKept() {
        assertThat(brokenRules).as("rules of Discord that the bot broke").isEmpty();
        assertThat(calls.stream().flatMap(call -> OpenApi.objections(call).stream()))
                .as("objections of the OpenAPI file")
                .isEmpty();
    }
}
