package parlour.games.supersix.chat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import parlour.harness.FakeServer;
import parlour.harness.OnASharedBot;
import parlour.harness.TestMember;
import parlour.sandbox.world.Part;
import parlour.sandbox.world.Post;

class SeatingTest extends OnASharedBot {
    private String table(int number) {
        return harness.read(harness.postWith("## Table " + number));
    }

    @Test
    void aVoiceChannelIsSplitEvenlyAndEachCommandMeansOnesOwnTable() {
        List<TestMember> guests = harness.guests(13);
        Stream.concat(Stream.of(anna), guests.stream())
                .forEach(member -> harness.world.moveToVoice(member.person(), harness.server, harness.voice));
        TestMember second = guests.get(0);
        assertThat(anna.slash("supersix start", "voice", true, "sticks", 3, "starter", second.person())
                        .publicly())
                .contains("14 players", "at 2 tables");
        anna.press("Start");
        harness.restart();
        assertThat(List.of(table(1), table(2))).allMatch(board -> StringUtils.countMatches(board, "**3**") == 7);
        assertThat(second.press(harness.postWith("tables are below"), "My table")
                        .privately())
                .startsWith("**Table 2**");
        assertThat(anna.press("Roll").privately())
                .endsWith("/" + harness.postWith("## Table 1").id());
        assertThat(second.slash("supersix start").privately()).contains("already running");
        assertThat(anna.slash("supersix board").publicly()).startsWith("## Table 1");
        assertThat(FakeServer.labels(harness.moderator.slash("supersix end").post()))
                .containsExactly("Table 1", "Table 2", "Cancel");

        harness.chance.dice(6, 6, 6);
        IntStream.range(0, 3).forEach(roll -> second.slash("supersix roll"));

        assertThat(second.press("Rematch").publicly())
                .startsWith("## Table 2")
                .contains("Guest0 (host)", "Guest12")
                .doesNotContain("Anna");
        assertThat(anna.press("Join").privately()).contains("another table");
        assertThat(anna.slash("supersix end").publicly()).contains("was ended", "Table 1");
        assertThat(table(2)).contains("Press **Join**");
    }

    @Test
    void aSecondTableOpensOnceTheFirstIsInPlay() {
        anna.slash("supersix start");
        blanka.press("Join");
        assertThat(csaba.slash("supersix start").privately()).contains("already running");
        anna.press("Start");

        assertThat(csaba.slash("supersix start", "starter", anna.person()).privately())
                .contains("another table");
        assertThat(csaba.slash("supersix start").publicly()).startsWith("## Table 2");
    }

    @Test
    void aChoiceAtTheWrongTableLeadsToOnesOwn() {
        superSix(blanka);
        csaba.slash("supersix start", "rules", "two-dice", "starter", csaba.person());
        harness.moderator.press("Join");
        csaba.press("Start");
        harness.chance.dice(3, 4);
        csaba.press("Roll");

        assertThat(anna.press("3, 4").privately()).contains("another table");
    }

    @Test
    void sixtyFourFillEightTables() {
        Post lobby = anna.slash("supersix start").post();
        harness.guests(63).forEach(guest -> guest.press(lobby, "Join"));
        assertThat(blanka.press(lobby, "Join").privately()).contains("All 64 seats");
        assertThat(anna.press(lobby, "Remove someone").post().components(Part.SELECT))
                .hasSize(3);

        anna.press(lobby, "Start");

        assertThat(harness.publicPosts(harness.games))
                .map(post -> post.text().lines().findFirst().orElseThrow())
                .endsWith(
                        "## Table 1",
                        "## Table 2",
                        "## Table 3",
                        "## Table 4",
                        "## Table 5",
                        "## Table 6",
                        "## Table 7",
                        "## Table 8");
    }

    @Test
    void theHostRemovesSomeoneFromTheLobby() {
        anna.slash("supersix start");
        Stream.of(blanka, csaba).forEach(member -> member.press("Join"));
        assertThat(blanka.press("Remove someone").privately()).contains("Only the host");

        anna.press("Remove someone").choose("2. Blanka");

        assertThat(harness.board()).contains("`2` Csaba").doesNotContain("Blanka");
    }

    @Test
    void aSeriesSurvivesAnOlderBoardALeaverAndASpectator() {
        winAtDice(anna, blanka, csaba);
        Post first = harness.board(harness.games);
        blanka.press("Rematch");
        blanka.press("Start");
        anna.press("Leave").press("Confirm");
        roll(blanka, 6, 6, 6);

        assertThat(harness.moderator.press(first, "Rematch").publicly())
                .contains("Blanka (host)", "Moderator")
                .doesNotContain("Anna");
        anna.press("Join");

        assertThat(harness.board()).contains("Blanka\u00A01", "Anna\u00A01");
    }
}
