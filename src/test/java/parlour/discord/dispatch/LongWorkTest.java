package parlour.discord.dispatch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import parlour.harness.Answer;
import parlour.harness.EndToEnd;
import parlour.harness.TestMember;
import parlour.sandbox.rest.Exchange;
import parlour.sandbox.rest.Fault;
import parlour.sandbox.world.Person;
import parlour.sandbox.world.Room;
import parlour.sandbox.world.Server;
import parlour.sandbox.world.Upload;

/** Servers take turns at long work, so that one server's costs only that server. */
class LongWorkTest extends EndToEnd {
    private TestMember stranger;

    @Override
    protected void prepare() {
        Server other = harness.world.addServer("Another club");
        Person person = harness.world.addPerson("Stranger", false);
        harness.world.join(person, other);
        stranger = new TestMember(harness, person, harness.world.addChannel(other, Room.Kind.TEXT, "games"));
    }

    private static Exchange solve(TestMember member) {
        Upload list = new Upload("words.txt", "cold\ncord\ncard\nward\nwarm\n".getBytes(UTF_8));
        return member.begin("ladder solve", "from", "cold", "to", "warm", "words", list);
    }

    @Test
    void twelveListsInOneServerTurnOnlyThatServerAwayAndAnothersListGoesNext() {
        CompletableFuture<Void> first = new CompletableFuture<>();
        CompletableFuture<Void> afterTheSecond = new CompletableFuture<>();
        harness.discord.faults().inject("GET /attachments", 1, new Fault.Waits(() -> first, false));
        harness.discord.faults().inject("GET /attachments", 1, Fault.Waits.of(Duration.ZERO, false));
        harness.discord.faults().inject("GET /attachments", 1, new Fault.Waits(() -> afterTheSecond, false));
        Map<TestMember, Exchange> ours = new LinkedHashMap<>();
        harness.guests(12).forEach(guest -> ours.put(guest, solve(guest)));
        Exchange theirs = solve(stranger);
        harness.awaitEvents();
        first.complete(null);

        assertThat(new Answer(stranger, theirs).privately()).contains("4 steps");
        afterTheSecond.complete(null);
        List<String> answers = ours.entrySet().stream()
                .map(asked -> asked.getKey().answer(asked.getValue()).privately())
                .toList();
        assertThat(answers.subList(0, 4)).allMatch(answer -> answer.contains("4 steps"));
        assertThat(answers.subList(4, 12)).allMatch(answer -> answer.contains("This server"));
    }
}
