package parlour.load;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.sandbox.Client;
import parlour.sandbox.StandIn;
import parlour.sandbox.rest.Exchange;
import parlour.sandbox.world.Person;
import parlour.sandbox.world.Post;
import parlour.sandbox.world.Room;

/** A member, usually with a channel of their own, who waits for each answer. */
final class Visitor {
    private final StandIn discord;
    private final Room room;
    private final Client client;

    private final Person person;

    Visitor(Hall hall, int server) {
        this(hall, server, hall.discord().world().addChannel(hall.servers().get(server), Room.Kind.TEXT, "visits"));
    }

    Visitor(Hall hall, int server, Room room) {
        this.discord = hall.discord();
        this.room = room;
        person = discord.world().addPerson("Visitor", false);
        discord.world().join(person, hall.servers().get(server));
        client = discord.client(person, server % 2 == 0 ? "en-GB" : "hu");
    }

    Room room() {
        return room;
    }

    Exchange type(String command, String option, String text) {
        return client.autocomplete(room, command, Map.of(option, text), option);
    }

    void dm(String text) {
        client.say(discord.world().directRoom(person), text);
    }

    /** How many messages there are between them and the bot. */
    int dms() {
        return discord.posts()
                .seenBy(person, discord.world().directRoom(person))
                .size();
    }

    /** Returns at once. */
    Exchange send(String command, Map<String, ?> options) {
        return client.command(room, command, options);
    }

    Post ask(String command, Map<String, ?> options) {
        return answerTo(send(command, options));
    }

    /** Presses the button whose id has this action, and returns at once. */
    Exchange press(Post post, String action) {
        return client.press(post, idOf(post, action).orElseThrow(), List.of());
    }

    static Optional<String> idOf(Post post, String action) {
        return post.body().findValuesAsText("custom_id").stream()
                .filter(id -> id.contains(":" + action + ":"))
                .findFirst();
    }

    Post answerTo(Exchange exchange) {
        return await().pollInSameThread()
                .pollInterval(Duration.ofMillis(20))
                .atMost(Duration.ofMinutes(1))
                .until(
                        () -> exchange.replies().stream()
                                .flatMap(id -> discord.posts().find(room, id).stream())
                                .filter(post -> !post.isLoading())
                                .findFirst(),
                        Optional::isPresent)
                .orElseThrow();
    }

    /** Plays a round of Mastermind to its end, and gives the last board. */
    Post playMastermind() {
        Post board = ask("mastermind quick", Map.of("guesses", 5));
        for (String code : List.of("AABB", "CCDD", "EEFF", "ABCD", "CDEF")) {
            board = idOf(board, "review").isPresent() ? board : ask("mastermind guess", Map.of("code", code));
        }
        return board;
    }
}
