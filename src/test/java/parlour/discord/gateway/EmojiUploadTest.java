package parlour.discord.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlour.discord.rest.RichText;
import parlour.harness.Answer;
import parlour.harness.EndToEnd;
import parlour.harness.TestMember;
import parlour.sandbox.rest.Fault;

class EmojiUploadTest extends EndToEnd {
    private static final String UPLOAD = "POST applications/\\d+/emojis";

    private long uploads() {
        return harness.calls.stream()
                .filter(call -> call.line().matches(UPLOAD))
                .count();
    }

    private String emoji(String name) {
        return "<:" + name + ":" + harness.discord.emojis().get(name) + ">";
    }

    @Test
    void unicodeServesWhileUploadsHangOrFailAndNoEmojiIsUploadedTwice() {
        harness.expectTrouble();
        harness.stopBot();
        harness.useOwnEmojis();
        CompletableFuture<Void> released = new CompletableFuture<>();
        harness.discord.faults().inject(UPLOAD, 1, new Fault.Waits(() -> released, true));
        harness.discord.faults().inject(UPLOAD, 1, new Fault.Fails(400, 50_035));
        harness.connectBot();
        assertThat(new Answer(anna, anna.begin("mastermind quick")).publicly()).contains("🔴A");
        released.complete(null);
        harness.settle();
        assertThat(harness.discord.emojis()).hasSize(1);
        assertThat(anna.slash("mastermind board").publicly()).contains("🔴A").doesNotContain("<:");

        harness.pass(Duration.ofHours(1));
        harness.restart();

        assertThat(harness.discord.emojis()).containsOnlyKeys(RichText.emojiNames());
        assertThat(uploads()).isEqualTo(RichText.emojiNames().size() + 1);
        assertThat(anna.slash("mastermind board").publicly())
                .contains(emoji("peg_a"))
                .doesNotContain("🔴");
    }

    @Test
    void boardsUseThemUntilTheyWouldNotFitAndACopiedRowIsAGuess() {
        harness.useOwnEmojis();
        harness.restart();
        TestMember trickster = harness.member(":peg_j: `/help`");
        quickMastermind("ABCDEF", "pegs", 6);
        String board = trickster.guess("ABCDFE").publicly();
        String row = board.lines()
                .filter(line -> line.startsWith("`01`"))
                .findFirst()
                .orElseThrow();
        assertThat(row).endsWith(emoji("peg_e") + " " + emoji("exact") + "4 " + emoji("misplaced") + "2");
        assertThat(harness.board(harness.games).text()).doesNotContain(emoji("peg_j"), "</help");
        assertThat(trickster.guess(row).privately()).contains("ABCDFE was already tried");

        Answer pad = trickster.press("Keypad");
        Stream.of("B", "A", "F").forEach(pad::press);
        harness.restart();
        Stream.of("E", "D", "C", "Send").forEach(pad::press);
        assertThat(harness.query(String.class, "SELECT body FROM fact WHERE name = 'guessed'"))
                .anyMatch(fact -> fact.contains("BAFEDC"));

        IntStream.range(0, 17).forEach(number -> {
            harness.passSeconds(10);
            trickster.guess("BAAA" + (char) ('A' + number / 6) + (char) ('A' + number % 6));
        });
        assertThat(harness.board()).contains("`19`", "🔴A").doesNotContain("<:");
    }
}
