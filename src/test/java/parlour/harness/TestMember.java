package parlour.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.sandbox.Client;
import parlour.sandbox.rest.Exchange;
import parlour.sandbox.world.Part;
import parlour.sandbox.world.Person;
import parlour.sandbox.world.Post;
import parlour.sandbox.world.Room;

/** A member in a room, doing what members do. Each action returns once the bot has finished answering it. */
public record TestMember(FakeServer fake, Person person, Room room, String locale) {
    public TestMember(FakeServer fake, Person person, Room room) {
        this(fake, person, room, "en-GB");
    }

    public TestMember in(Room other) {
        return new TestMember(fake, person, other, locale);
    }

    public TestMember speaking(String other) {
        return new TestMember(fake, person, room, other);
    }

    public Room dms() {
        return fake.world.directRoom(person);
    }

    public Client client() {
        return fake.discord.client(person, locale);
    }

    /** Sends a command, with option names and values in turn. */
    public Answer slash(String command, Object... options) {
        return answer(begin(command, options));
    }

    /** Sends a command without waiting. */
    public Exchange begin(String command, Object... options) {
        return client().command(room, command, pairs(options));
    }

    /** Presses a button on the room's board. */
    public Answer press(String label) {
        return press(fake.board(room), label);
    }

    public Answer press(Post post, String label) {
        return answer(tap(post, label)).on(Optional.of(post));
    }

    /** Presses a button without waiting. */
    public Exchange tap(Post post, String label) {
        assertThat(FakeServer.labels(post)).contains(label);
        JsonNode button =
                post.components(Part.BUTTON).get(FakeServer.labels(post).indexOf(label));
        return client().press(post, button.path("custom_id").asText(), List.of());
    }

    public Answer guess(String code) {
        return slash("mastermind guess", "code", code);
    }

    /** What is suggested for the last of the options. */
    public List<String> suggestions(String command, Object... options) {
        Exchange typing = client().autocomplete(room, command, pairs(options), options[options.length - 2].toString());
        return typing.awaitCallback().orElseThrow().data().findValuesAsText("value");
    }

    /** Sends the bot a direct message, and gives its reply. */
    public Post dm(String text) {
        Post sent = client().say(dms(), text);
        FakeServer.eventually(() -> assertThat(lastDm().id()).isGreaterThan(sent.id()));
        fake.settle();
        return lastDm();
    }

    public Post lastDm() {
        List<Post> posts = fake.discord.posts().seenBy(person, dms());
        assertThat(posts).isNotEmpty();
        return posts.get(posts.size() - 1);
    }

    public Answer answer(Exchange exchange) {
        assertThat(exchange.awaitCallback())
                .as("an acknowledgement within 3 seconds")
                .isPresent();
        fake.settle();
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
