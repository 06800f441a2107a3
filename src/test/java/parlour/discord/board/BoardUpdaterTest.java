package parlour.discord.board;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.filedisplay.FileDisplay;
import net.dv8tion.jda.api.interactions.commands.build.Commands;
import net.dv8tion.jda.api.utils.FileUpload;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import parlour.discord.actions.GameActions;
import parlour.discord.ui.Accent;
import parlour.discord.ui.Card;
import parlour.discord.ui.Frame;
import parlour.events.night.Night;
import parlour.events.night.NightEvent;
import parlour.events.night.NightRules;
import parlour.harness.EndToEnd;
import parlour.rules.Chance;
import parlour.rules.Closure;
import parlour.rules.Decision;
import parlour.rules.Fact;
import parlour.rules.Rules;
import parlour.rules.Seat;
import parlour.sandbox.rest.Fault;

/** One board's states, on a game of the test's own: it counts moves, and its board may carry a file. */
class BoardUpdaterTest extends EndToEnd {
    private final CompletableFuture<Void> released = new CompletableFuture<>();
    private final AtomicInteger draws = new AtomicInteger();
    private GameActions<Night> actions;
    private long game;

    /** The rules of a night, under another name. */
    private record Tally(NightRules night) implements Rules<Night> {
        @Override
        public String kind() {
            return "tally";
        }

        @Override
        public Class<? extends Fact<Night>> factType() {
            return night.factType();
        }

        @Override
        public Night blank() {
            return night.blank();
        }

        @Override
        public Fact<Night> timeOut(Night state, Chance chance) {
            return night.timeOut(state, chance);
        }

        @Override
        public Fact<Night> close(Closure why) {
            return night.close(why);
        }

        @Override
        public Optional<Fact<Night>> leave(Night state, Seat seat) {
            return night.leave(state, seat);
        }
    }

    @Override
    protected void prepare() {
        harness.add(runtime -> {
            actions = runtime.actionsFor(new Tally(new NightRules()), this::draw);
            return routes -> {
                routes.command(Commands.slash("tally", "Counts"));
                routes.slash(
                        "tally",
                        (event, responder) -> actions.start(
                                responder, List.of(responder.member()), List.of(new NightEvent.Opened())));
                routes.button("tally", "add", (id, responder) -> actions.press(id, responder, BoardUpdaterTest::add));
            };
        });
    }

    @BeforeEach
    void start() {
        game = anna.slash("tally").exchange().id();
    }

    private static Decision<Fact<Night>> add(Night night, Seat by) {
        return Decision.accept(new NightEvent.Scored("tally", List.of(), null));
    }

    /** Every count but 3 comes with a file. */
    private Container draw(Night night, Frame frame) {
        draws.incrementAndGet();
        Card card = new Card().text("Count " + night.games()).buttons(Button.primary(frame.id("add", 0), "Add"));
        FileUpload file = FileUpload.fromData(("File " + night.games()).getBytes(UTF_8), "count.txt");
        return (night.games() == 3 ? card : card.add(FileDisplay.fromFile(file))).in(Accent.RUNNING);
    }

    private void addFromElsewhere() {
        actions.play(actions.find(game).orThrow(), anna.person().id(), BoardUpdaterTest::add)
                .orThrow();
    }

    private String file() {
        harness.settle();
        return harness.download(harness.board(harness.games));
    }

    private long requests(String line) {
        return harness.calls.stream()
                .filter(call -> call.line().startsWith(line))
                .count();
    }

    @Test
    void aFileGoesByEveryRouteAndIsDroppedWhenTheBoardHasNone() {
        assertThat(file()).as("in a reply").isEqualTo("File 0");
        anna.press("Add");
        assertThat(file()).as("in the answer to a press").isEqualTo("File 1");
        addFromElsewhere();
        assertThat(file()).as("by token").isEqualTo("File 2");
        addFromElsewhere();
        harness.settle();
        assertThat(harness.board(harness.games).body().path("attachments")).isEmpty();

        harness.pass(Duration.ofMinutes(20));
        addFromElsewhere();
        assertThat(file()).as("by the channel").isEqualTo("File 4");
        harness.discord.posts().delete(harness.board(harness.games));
        addFromElsewhere();
        assertThat(file()).as("posted anew").isEqualTo("File 5");
        assertThat(List.of(requests("PATCH webhooks"), requests("PATCH channels"), requests("POST channels")))
                .containsExactly(2L, 2L, 1L);
    }

    @Test
    void changesThatComeWhileSendingAreDrawnOnceAfterwards() {
        harness.discord.faults().inject("PATCH", 1, new Fault.Waits(() -> released, false));
        draws.set(0);

        IntStream.range(0, 6).forEach(move -> addFromElsewhere());
        released.complete(null);

        assertThat(file()).isEqualTo("File 6");
        assertThat(draws).hasValue(2);
    }

    @Test
    void failuresPauseTheBoardForLongerEachTimeUntilAMoveComes() {
        harness.expectTrouble();
        harness.pass(Duration.ofMinutes(20));
        harness.discord.faults().inject("PATCH", 4, new Fault.Fails(403, 50_013));
        addFromElsewhere();
        harness.settle();

        List<Long> tries = IntStream.range(0, 8)
                .mapToObj(second -> {
                    harness.passSeconds(1);
                    return requests("PATCH");
                })
                .toList();
        addFromElsewhere();

        assertThat(tries).containsExactly(2L, 2L, 3L, 3L, 3L, 3L, 4L, 4L);
        assertThat(file()).isEqualTo("File 2");
    }

    @Test
    void theRevisionShownIsSavedOnlyOnceNoMoreMovesAreExpected() {
        String lag = "SELECT revision - shown_revision FROM game";
        anna.press("Add");
        anna.press("Add");
        assertThat(harness.query(Integer.class, lag)).containsExactly(2);

        harness.pass(Duration.ofMinutes(15));

        assertThat(harness.query(Integer.class, lag)).containsExactly(0);
    }
}
