package parlour.load;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.sandbox.Client;
import parlour.sandbox.Exchange;
import parlour.sandbox.Person;
import parlour.sandbox.Post;
import parlour.sandbox.Room;
import parlour.sandbox.StandIn;

/** A member with a channel of their own, who waits for each answer. */
final class Visitor {
    private final StandIn discord;
    private final Room room;
    private final Client client;

    Visitor(Hall hall, int server) {
        discord = hall.discord();
        Person person = discord.world().addPerson("Visitor", false);
        discord.world().join(person, hall.servers().get(server));
        room = discord.world().addChannel(hall.servers().get(server), Room.Kind.TEXT, "visits");
        client = discord.client(person, server % 2 == 0 ? "en-GB" : "hu");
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
