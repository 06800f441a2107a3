package parlour.discord.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.Commands;
import org.junit.jupiter.api.Test;
import parlour.harness.EndToEnd;
import parlour.harness.TestMember;
import parlour.rules.Decision;

class AutocompleteTest extends EndToEnd {
    private final CompletableFuture<Void> released = new CompletableFuture<>();
    private final List<String> typed = new CopyOnWriteArrayList<>();

    @Override
    protected void prepare() {
        harness.add(runtime -> routes -> {
            routes.command(
                    Commands.slash("slow", "Suggests").addOption(OptionType.STRING, "word", "A word", true, true));
            routes.slash("slow", (event, responder) -> Decision.refuse("bot.busy"));
            routes.autocomplete("slow", event -> {
                typed.add(event.getFocusedOption().getValue());
                released.join();
                return List.of(event.getFocusedOption().getValue().substring(1));
            });
        });
    }

    private void type(TestMember member, int keystrokes) {
        IntStream.range(0, keystrokes)
                .forEach(key -> member.client().autocomplete(harness.games, "slow", Map.of("word", "word"), "word"));
    }

    @Test
    void suggestionsThatPileUpAreDroppedAndHoldUpNoMove() {
        superSix(blanka);
        harness.chance.dice(1);
        Stream.of(anna, blanka, csaba).forEach(member -> type(member, 40));

        assertThat(anna.tap(harness.board(harness.games), "Roll").awaitCallback())
                .isPresent();

        assertThat(harness.board()).contains("Anna rolled");
        released.complete(null);
        harness.settle();
        assertThat(typed).hasSizeLessThanOrEqualTo(2 + 64);
    }

    @Test
    void oneMembersKeystrokesAreLimitedAndCostThemNoMove() {
        released.complete(null);
        IntStream.range(0, 100).forEach(key -> anna.suggestions("slow", "word", "word"));

        type(anna, 5);

        assertThat(anna.slash("mastermind quick").publicly()).contains("20 guesses left");
        assertThat(typed).hasSize(100);
        assertThat(blanka.suggestions("slow", "word", "word")).containsExactly("ord");
    }

    @Test
    void aBugSuggestsNothingAndIsLoggedOnce() {
        harness.expectBug();
        released.complete(null);

        assertThat(anna.suggestions("slow", "word", "")).isEmpty();
        assertThat(harness.log()).containsOnlyOnce("during autocomplete");
    }
}
