package parlour.discord.routing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.discord.message.Markup;
import parlour.harness.EndToEnd;

/** Lists of members, as a client that has met none of them shows them. */
class NamesTest extends EndToEnd {
    private List<String> stored() {
        return harness.query(String.class, "SELECT name FROM member_name ORDER BY member_id");
    }

    @Test
    void aBoardMentionsOnlyTheMemberWhomItAddresses() {
        superSix(blanka, csaba);
        roll(anna, 1);

        assertThat(harness.board())
                .contains("Anna **2**", "Csaba **3**", "Anna rolled", "@Blanka to roll")
                .containsOnlyOnce("@");
    }

    @Test
    void namesOutlastARestartAndFollowARenaming() {
        anna.slash("night start");
        winAtDice(anna, blanka);
        harness.world.setNickname(blanka.person(), harness.server, "Queen B");
        blanka.slash("stats");
        harness.restart();

        assertThat(csaba.slash("leaderboard").privately())
                .contains("Anna · **10", "Queen B · **0")
                .doesNotContain("@");
        assertThat(csaba.slash("night end").privately()).contains("Only the host, Anna");
        assertThat(anna.slash("night end").publicly())
                .contains("Anna", "Queen B")
                .doesNotContain("@");
    }

    @Test
    void membersWhoAreSeatedByAnotherAreNamedTooAndOnlookersAreNotStored() {
        Stream.of(anna, blanka)
                .forEach(member -> harness.world.moveToVoice(member.person(), harness.server, harness.voice));
        harness.moderator.slash("stats");

        assertThat(anna.slash("supersix start", "voice", true, "starter", csaba.person())
                        .publicly())
                .contains("` Blanka", "` Csaba");
        assertThat(stored()).containsExactly("Anna", "Blanka", "Csaba");
    }

    @Test
    void aNameIsExportedAndErasedAndDoesNotComeBackByItself() {
        superSix(blanka, csaba);
        assertThat(harness.download(blanka.slash("privacy export").post())).contains("\"name\" : \"Blanka\"");

        blanka.slash("privacy erase").press("Confirm");
        blanka.slash("stats");

        assertThat(stored()).containsExactly("Anna", "Csaba");
        assertThat(harness.board()).doesNotContain("Blanka");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "**bold** | \\*\\*bold\\*\\*",
                "<@1> | \\<\\@\u200B1\\>",
                "A name of thirty-two characters! | A name of thirty\\-…ters!",
                "________________________________ | \\_\\_\\_\\_\\_\\_\\_\\_\\_…\\_\\_",
                "\u05D3\u05DF | \u2068\u05D3\u05DF\u2069"
            })
    void aNameIsTextAndNoLongerThanAMention(String name, String shown) {
        assertThat(Markup.name(1, Optional.of(name))).isEqualTo(shown);
    }
}
