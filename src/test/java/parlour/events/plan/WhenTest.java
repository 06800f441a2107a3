package parlour.events.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.rules.Refusal;

class WhenTest {
    private static final ZoneId BUDAPEST = ZoneId.of("Europe/Budapest");

    /** A Wednesday afternoon. */
    private static final Instant NOW = at("2027-01-06T15:00").toInstant();

    private static ZonedDateTime at(String local) {
        return LocalDateTime.parse(local).atZone(BUDAPEST);
    }

    private static List<String> suggest(String typed) {
        return When.suggest(typed, NOW, BUDAPEST, Locale.ENGLISH);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2027-01-06T20:00 | 20:00; 8pm; 8 P.M.; 20.00; 20; 20h; tonight at 8; 8 in the evening; wednesday 20:00
            2027-01-06T20:00 | ma este 8; 20-kor; 20 órakor; MA ESTE 8-KOR; szerdán 20:00-kor; tonight 20:00
            2027-01-06T20:30 | 8:30 pm; 8.30pm; este 8:30; 20 óra 30
            2027-01-07T19:30 | tomorrow 19:30; holnap 19:30; 19:30 tomorrow; Thurs, 7:30pm; csütörtökön 19.30
            2027-01-07T08:00 | tomorrow 08:00; tomorrow 8am; holnap reggel 8; tomorrow 08
            2027-01-07T11:30 | tomorrow 11:30; holnap de. 11:30
            2027-01-07T12:00 | tomorrow noon; tomorrow 12pm; holnap délben; tomorrow 12:00
            2027-01-07T00:00 | midnight; tonight at 12; ma éjfélkor; 24:00; tomorrow 12am; tomorrow 0:00
            2027-01-07T01:00 | tonight at 1; tonight 1am; ma éjjel 1
            2027-01-08T20:00 | friday 20:00; fri 8pm; on Friday at 8 pm; péntek 20:00; pénteken 20 órakor
            2027-01-08T20:00 | PENTEK 20:00; holnapután 20:00; friday night at 8; friday 8/1 20:00
            2027-01-08T20:00 | 2027-01-08 20:00; 2027. 01. 08. 20:00; 2027.01.08. 20.00; 2027-01-08T20:00; 2027/1/8 8pm
            2027-01-08T20:00 | jan 8 8pm; 8th of January 2027 20:00; 2027. január 8-án 20:00; 20:00 8 jan
            2027-01-08T20:00 | Friday 2027-01-08 20:00 (Europe/Budapest); fri 19:00 (europe/london); fri 7pm (utc)
            2027-01-13T14:00 | wednesday 14:00; szerda du. 2; 13/1 14:00; 1/13 2pm; 01. 13. 14:00; 13.1.2027 14.00
            2027-01-13T15:00 | wed 15:00
            2027-01-12T20:00 | tue 20:00; kedden este 8
            2028-01-06T15:00 | 2028-01-06 15:00
            """)
    void aPhraseIsReadInTheServersZone(String meant, String phrases) {
        assertThat(phrases.split("; ", -1))
                .allSatisfy(typed -> assertThat(When.read(typed, NOW, BUDAPEST).ifAny())
                        .as(typed)
                        .contains(at(meant)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            unreadable         | ; soon; friday; 25:00; 24:01; 20:60; 20:0; 2000; 13am; reggel 20:00; tonight 8am; 8 9
            unreadable         | next friday 20:00; fél 8; in 20 minutes; friday saturday 20:00; 2027-02-30 20:00
            unreadable         | 2027-01-08; monday 2027-01-08 20:00; 13/13 20:00; 20:00 (Mars); 8/1
            unreadable         | Monday 2027-01-08 20:00 (UTC)
            past               | 14:00; 15:00; 08:00; 11:30; 8am; today 14:00; 2026-12-31 20:00; jan 6 14:00
            morning-or-evening | 8; friday 8:00; 10; 11; 12; 8.30; holnap 8-kor; 10 órakor; 2027-01-08 8:00
            day-or-month       | 8/1 20:00; 8/1/2027 20:00; 8.1. 20:00; 01. 08. 20:00; 20:00 8/1
            clock-change       | 2027-03-28 02:30; 2027-10-31 02:30; 2027-10-31 02:30 (Europe/Budapest)
            too-far            | 2028-01-06 15:01; 9999-12-31 24:00; feb 29 20:00
            """)
    void aRefusalGivesTheCauseAndQuotesTheText(String cause, String phrases) {
        assertThat(phrases.split("; ", -1))
                .allSatisfy(typed -> assertThat(When.read(typed, NOW, BUDAPEST).whyNot())
                        .as(typed)
                        .contains(Refusal.of("night.when." + cause, typed)));
    }

    @Test
    void aLongTextIsQuotedInShort() {
        Refusal refusal = When.read("1 ".repeat(3_000), NOW, BUDAPEST).whyNot().orElseThrow();

        assertThat(refusal.arguments()).singleElement().asString().hasSize(40);
    }

    @Test
    void afterMidnightTonightIsTheNightThatHasBegun() {
        Instant late = at("2027-01-07T00:30").toInstant();

        assertThat(When.read("tonight at 1", late, BUDAPEST).ifAny()).contains(at("2027-01-07T01:00"));
        assertThat(When.read("tonight at 8", late, BUDAPEST).ifAny()).contains(at("2027-01-07T20:00"));
    }

    @Test
    void aSuggestionHasTheWeekdayInTheMembersLanguage() {
        assertThat(suggest("péntek 20:00")).containsExactly("Friday 2027-01-08 20:00 (Europe/Budapest)");
        assertThat(When.suggest("fri 8pm", NOW, BUDAPEST, Locale.forLanguageTag("hu")))
                .containsExactly("péntek 2027-01-08 20:00 (Europe/Budapest)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            friday 8         | 01-08 08:00, 01-08 20:00
            8                | 01-06 20:00, 01-07 08:00
            8/1 20:00        | 01-08 20:00, 08-01 20:00
            14:00            | 01-07 14:00
            2027-03-28 02:30 | 03-28 03:30
            ''               | 01-06 20:00, 01-07 20:00, 01-08 20:00, 01-09 20:00
            20:              | 01-06 20:00, 01-07 20:00, 01-08 20:00, 01-09 20:00
            hol              | 01-07 18:00, 01-07 19:00, 01-07 20:00, 01-07 21:00
            friday at        | 01-08 18:00, 01-08 19:00, 01-08 20:00, 01-08 21:00
            2026-01-01 20:00 | ''
            """)
    void suggestionsAreWhatTheTextMayMean(String typed, String meant) {
        assertThat(suggest(typed).stream()
                        .map(it -> it.replaceAll(".* 2027-| \\(.*", ""))
                        .collect(Collectors.joining(", ")))
                .isEqualTo(meant);
    }

    @Test
    void aRepeatedTimeIsOfferedWithEachOffset() {
        List<String> both = suggest("2027-10-31 02:30");
        ZonedDateTime first = at("2027-10-31T02:30");

        assertThat(both).containsExactly("Sunday 2027-10-31 02:30 (UTC+02:00)", "Sunday 2027-10-31 02:30 (UTC+01:00)");
        assertThat(both.stream().map(it -> When.read(it, NOW, BUDAPEST).orThrow()))
                .containsExactly(first, first.plusHours(1));
    }

    @Test
    void aSuggestionIsReadInEveryLanguage() {
        for (String language : Locale.getISOLanguages()) {
            for (int day = 10; day < 17; day++) {
                String local = "2027-01-" + day + "T20:00";
                String offered = When.suggest(local, NOW, BUDAPEST, Locale.forLanguageTag(language))
                        .get(0);

                assertThat(When.read(offered, NOW, BUDAPEST).ifAny())
                        .as(offered)
                        .contains(at(local));
            }
        }
    }

    @Test
    void whateverIsTypedEachSuggestionIsReadAsItself() {
        List<String> pieces = List.of(
                "fri ma tonight holnap 8 12 02:30 24:00 pm 8/1 2027-10-31 jan . - ( ) (UTC) 0 99".split(" ", -1));
        List<String> zones = List.of("Z", "Europe/Budapest", "America/Santiago", "Australia/Lord_Howe", "Etc/GMT+5");
        Random random = new Random(1);
        for (int round = 0; round < 1_000; round++) {
            String typed = random.ints(random.nextInt(4), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining(random.nextInt(4) == 0 ? "" : " "));
            ZoneId zone = ZoneId.of(zones.get(random.nextInt(zones.size())));
            Instant now = NOW.plusSeconds(random.nextInt(365 * 86_400));
            List<String> offered = When.suggest(typed, now, zone, Locale.ENGLISH);

            assertThat(offered).as(typed).allSatisfy(each -> {
                assertThat(When.read(each, now, zone).whyNot()).isEmpty();
                assertThat(When.suggest(each, now, zone, Locale.ENGLISH)).containsExactly(each);
            });
            When.read(typed, now, zone)
                    .ifAccepted(time -> assertThat(offered.stream()
                                    .map(each -> When.read(each, now, zone).orThrow()))
                            .containsExactly(time));
        }
    }
}
