package parlour.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlour.harness.EndToEnd;
import parlour.harness.FakeServer;
import parlour.harness.TestMember;

class HungarianTest extends EndToEnd {
    private void makeTheServerHungarian() {
        harness.moderator.slash("settings language", "language", "hu");
    }

    @Test
    void boardsFollowTheServerAndPrivateRepliesTheMember() {
        TestMember magyar = blanka.speaking("hu");
        quickMastermind("ABCD");
        assertThat(magyar.guess("AABB").publicly()).contains("1 exact, 1 misplaced");
        assertThat(magyar.press("Keypad").privately()).contains("1 helyén van, 1 szerepel");
        assertThat(magyar.guess("AB").privately()).doesNotContain("pegs");

        makeTheServerHungarian();
        assertThat(csaba.guess("BACD").publicly())
                .contains("2 helyén van, 2 szerepel")
                .doesNotContain("exact");
        assertThat(anna.guess("AB").privately()).contains("A code has 4 pegs");
        assertThat(anna.speaking("fi").guess("AB").privately()).contains("A code has 4 pegs");
    }

    @Test
    void aDirectMessageIsAnsweredInTheMakersLanguage() {
        anna.speaking("hu").slash("mastermind start");

        assertThat(anna.lastDm().text()).contains("kód");
        assertThat(anna.dm("ABCD").text()).contains("kód").doesNotContain("Your code");
    }

    @Test
    void aButtonIsNamedAsTheBoardHasIt() {
        makeTheServerHungarian();
        harness.world.closeDms(anna.person());

        assertThat(anna.slash("mastermind start").posts())
                .anyMatch(post -> post.text().contains("Press **Kód megadása**"));
    }

    @Test
    void everyCommandIsRegisteredWithItsHungarianDescription() {
        assertThat(harness.discord
                        .catalogue()
                        .commands()
                        .findValues("name_localizations")
                        .toString())
                .contains("játékest", "ranglista");
        assertThat(harness.discord.catalogue().commands())
                .filteredOn(command -> command.path("type").asInt() == 1)
                .allSatisfy(HungarianTest::assertDescribed);
    }

    private static void assertDescribed(JsonNode definition) {
        assertThat(definition.at("/description_localizations/hu").asText())
                .as(definition.path("name").asText())
                .isNotEmpty();
        definition.path("options").forEach(HungarianTest::assertDescribed);
    }

    @Test
    void aWholeEveningHasNoEnglishLeftInIt() {
        makeTheServerHungarian();
        TestMember host = anna.speaking("hu");
        TestMember member = blanka.speaking("hu");
        List<String> said = new CopyOnWriteArrayList<>();
        harness.discord.posts().watch(post -> said.add(post.text() + " " + FakeServer.labels(post)));

        host.slash("night start");
        crack(host, member);
        host.press("Elemzés");
        harness.passSeconds(2);
        host.slash("supersix start", "sticks", 3, "starter", host.person());
        member.press("Beszállok");
        host.press("Indítás");
        harness.passSeconds(20);
        harness.chance.dice(6, 6, 6);
        IntStream.range(0, 3).forEach(roll -> host.press("Dobás"));
        host.press("Elemzés");
        Stream.of(
                        "ladder puzzle",
                        "ladder end",
                        "supersix simulate",
                        "mastermind race",
                        "daily code",
                        "daily ladder",
                        "night end",
                        "stats",
                        "leaderboard",
                        "help",
                        "privacy export",
                        "privacy erase")
                .forEach(host::slash);
        Stream.of("settings daily", "settings show").forEach(harness.moderator.speaking("hu")::slash);

        assertThat(said)
                .hasSizeGreaterThan(25)
                .noneMatch(Pattern.compile("(?i)\\b(the|and|you|your|game|wins|points?|luck|of)\\b|\\{\\d")
                        .asPredicate());
    }
}
