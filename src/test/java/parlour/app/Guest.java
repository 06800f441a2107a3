package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import parlour.sandbox.Client;
import parlour.sandbox.Exchange;
import parlour.sandbox.Part;
import parlour.sandbox.Person;
import parlour.sandbox.Post;
import parlour.sandbox.Room;

/** A member in a room, doing what members do. Each action returns once the bot has finished answering it. */
record Guest(Club club, Person person, Room room, String locale) {
    Guest(Club club, Person person, Room room) {
        this(club, person, room, "en-GB");
    }

    Guest in(Room other) {
        return new Guest(club, person, other, locale);
    }

    Guest speaking(String other) {
        return new Guest(club, person, room, other);
    }

    Room dms() {
        return club.world.directRoom(person);
    }

    Client client() {
        return club.discord.client(person, locale);
    }

    /** Sends a command, with option names and values in turn. */
    Answer slash(String command, Object... options) {
        return answer(begin(command, options));
    }

    /** Sends a command without waiting. */
    Exchange begin(String command, Object... options) {
        return client().command(room, command, pairs(options));
    }

    /** Presses a button on the room's board. */
    Answer press(String label) {
        return press(club.board(room), label);
    }

    Answer press(Post post, String label) {
        return answer(tap(post, label));
    }

    /** Presses a button without waiting. */
    Exchange tap(Post post, String label) {
        assertThat(Club.labels(post)).contains(label);
        JsonNode button = post.components(Part.BUTTON).get(Club.labels(post).indexOf(label));
        return client().press(post, button.path("custom_id").asText(), List.of());
    }

    Answer guess(String code) {
        return slash("mastermind guess", "code", code);
    }

    /** What is suggested for the last of the options. */
    List<String> suggestions(String command, Object... options) {
        Exchange typing = client().autocomplete(room, command, pairs(options), options[options.length - 2].toString());
        return typing.awaitCallback().orElseThrow().data().findValuesAsText("value");
    }

    /** Sends the bot a direct message, and gives its reply. */
    Post dm(String text) {
        Post sent = client().say(dms(), text);
        Club.eventually(() -> assertThat(lastDm().id()).isGreaterThan(sent.id()));
        club.settle();
        return lastDm();
    }

    Post lastDm() {
        List<Post> posts = club.discord.posts().seenBy(person, dms());
        assertThat(posts).isNotEmpty();
        return posts.get(posts.size() - 1);
    }

    Answer answer(Exchange exchange) {
        assertThat(exchange.awaitCallback())
                .as("an acknowledgement within 3 seconds")
                .isPresent();
        club.settle();
        return new Answer(this, exchange);
    }

    private static Map<String, Object> pairs(Object... options) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (int at = 0; at < options.length; at += 2) {
            values.put(options[at].toString(), options[at + 1]);
        }
        return values;
    }
}
