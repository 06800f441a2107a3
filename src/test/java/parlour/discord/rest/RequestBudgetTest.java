package parlour.discord.rest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import parlour.store.Cluster;

class RequestBudgetTest {
    private final Queue<Runnable> turns = new ArrayDeque<>();
    private final RequestBudget budget = new RequestBudget(turns::add, Cluster.ALONE);
    private final List<String> sent = new ArrayList<>();

    private CompletableFuture<Boolean> submit(RequestBudget.Priority priority, String name) {
        return budget.submit(priority, () -> CompletableFuture.completedFuture(sent.add(name)));
    }

    @Test
    void whatAMemberWaitsForGoesFirstAndEqualsKeepTheirOrder() {
        List<CompletableFuture<Boolean>> answers = List.of(
                submit(RequestBudget.Priority.BACKGROUND, "post"),
                submit(RequestBudget.Priority.BOARD, "first board"),
                submit(RequestBudget.Priority.BOARD, "second board"),
                submit(RequestBudget.Priority.MEMBER, "DM"));

        turns.forEach(Runnable::run);

        assertThat(sent).containsExactly("DM", "first board", "second board", "post");
        assertThat(answers).allMatch(CompletableFuture::join);
    }

    @Test
    void aRequestThatIsGivenUpNeverGoesOut() {
        submit(RequestBudget.Priority.BACKGROUND, "post").cancel(false);

        turns.forEach(Runnable::run);

        assertThat(sent).isEmpty();
    }
}
