package parlour.features.admin;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.ZoneId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.rules.Refusal;

class ZonesTest {
    @ParameterizedTest
    @CsvSource({
        "EST, America/New_York",
        "pdt, America/Los_Angeles",
        "MST, America/Denver",
        "CEST, Europe/Berlin",
        "BST, Europe/London",
        "GMT, UTC",
        "UTC+0, UTC",
        "UTC+2, UTC+02:00",
        "gmt - 5, UTC-05:00",
        "UTC−10, UTC-10:00",
        "+02:00, UTC+02:00",
        "UTC+5:30, UTC+05:30",
        "+530, UTC+05:30",
        "-0330, UTC-03:30",
        "budap, Europe/Budapest",
        "new york, America/New_York",
        "york, America/New_York",
        "america/bahia, America/Bahia"
    })
    void aZoneIsReadAsPeopleMeanItAndSuggestedFirst(String typed, String id) {
        ZoneId zone = Zones.read(typed).orThrow();

        assertThat(zone.getId()).isEqualTo(id);
        assertThat(ZoneId.of(id)).isEqualTo(zone);
        assertThat(Zones.like(typed)).startsWith(id);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "IST", "AST", "dapest", "Europe", "UTC+15", "UTC-13", "UTC+5:75", "Etc/GMT+2", "2", "("})
    void whatNamesNoOneZoneIsRefused(String typed) {
        assertThat(Zones.read(typed).whyNot()).contains(Refusal.of("settings.unknown-zone", typed));
    }

    @Test
    void suggestionsGiveTheCandidates() {
        assertThat(Zones.like("IST")).startsWith("Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem");
        assertThat(Zones.like("MST")).containsExactly("America/Denver", "America/Phoenix");
        assertThat(Zones.like("UTC-")).hasSize(12).startsWith("UTC-01:00");
        assertThat(Zones.like("UTC+5:")).contains("UTC+05:30");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "+", "GMT-", "+14:", "ist", "ast", "amt", "sst", "cst", "cet", "eet", "acst", "aest"})
    void everySuggestionIsTakenAsItself(String typed) {
        assertThat(Zones.like(typed))
                .isNotEmpty()
                .allSatisfy(id -> assertThat(Zones.read(id).orThrow()).isEqualTo(ZoneId.of(id)));
    }
}
