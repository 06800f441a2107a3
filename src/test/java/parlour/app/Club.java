package parlour.app;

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
import parlour.sandbox.Call;
import parlour.sandbox.Part;
import parlour.sandbox.Person;
import parlour.sandbox.Post;
import parlour.sandbox.Right;
import parlour.sandbox.Room;
import parlour.sandbox.Server;
import parlour.sandbox.StandIn;
import parlour.sandbox.World;

/** A server on the stand-in, with a few channels and members, and a record of all that the bot asked of Discord. */
class Club implements AutoCloseable {
    final StandIn discord;
    final World world;
    final Server server;
    final Room games;
    final Room lounge;
    final Room voice;
    final Guest anna;
    final Guest blanka;
    final Guest csaba;
    final Guest moderator;
    final List<Call> calls = new CopyOnWriteArrayList<>();
    final List<String> brokenRules = new CopyOnWriteArrayList<>();

    Club(Clock clock, int shards) throws IOException {
        discord = new StandIn(clock, shards);
        discord.onCall(calls::add);
        discord.onBrokenRule(brokenRules::add);
        world = discord.world();
        server = world.addServerOnShard("Game Club", shards - 1, shards);
        games = world.addChannel(server, Room.Kind.TEXT, "games");
        lounge = world.addChannel(server, Room.Kind.TEXT, "lounge");
        voice = world.addChannel(server, Room.Kind.VOICE, "Table");
        anna = guest("Anna");
        blanka = guest("Blanka");
        csaba = guest("Csaba");
        moderator = guest("Moderator", Right.MANAGE_MESSAGES, Right.MANAGE_SERVER);
    }

    final Guest guest(String name, Right... rights) {
        Person person = world.addPerson(name, false);
        world.join(person, server, rights);
        return new Guest(this, person, games);
    }

    /** Returns when the bot has done all that it will do for now, as far as that can be known. */
    void settle() {}

    /** The messages that everyone in the room sees. */
    List<Post> publicPosts(Room room) {
        return discord.posts().seenBy(world.bot(), room);
    }

    /** The newest public message that has buttons. */
    Post board(Room room) {
        List<Post> boards = boards(room);
        assertThat(boards).as("boards in #" + room.name()).isNotEmpty();
        return boards.get(boards.size() - 1);
    }

    List<Post> boards(Room room) {
        return publicPosts(room).stream()
                .filter(post -> !post.components(Part.BUTTON).isEmpty())
                .toList();
    }

    /** The text of the board in #games. */
    String board() {
        return read(board(games));
    }

    /** A message's text, with mentions as a member would read them. */
    String read(Post post) {
        return Pattern.compile("<@(\\d+)>")
                .matcher(post.text())
                .replaceAll(id -> Matcher.quoteReplacement("@"
                        + world.person(Long.parseLong(id.group(1)))
                                .orElseThrow()
                                .name()));
    }

    String download(Post post) {
        String url = post.components(Part.FILE).get(0).at("/file/url").asText();
        return new String(
                discord.uploads().at(URI.create(url).getPath()).orElseThrow().bytes(), UTF_8);
    }

    static List<String> labels(Post post) {
        return post.components(Part.BUTTON).stream()
                .map(button -> button.path("label").asText())
                .toList();
    }

    static void eventually(org.awaitility.core.ThrowingRunnable assertion) {
        await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofSeconds(40))
                .untilAsserted(assertion);
    }

    @Override
    public void close() {
        discord.close();
        assertThat(brokenRules).as("rules of Discord that the bot broke").isEmpty();
        assertThat(calls.stream().flatMap(call -> OpenApi.objections(call).stream()))
                .as("objections of the OpenAPI file")
                .isEmpty();
    }
}
