package parlour.discord;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DownloadsTest {
    /** Only the decision is tested, and nothing is fetched. */
    @ParameterizedTest
    @CsvSource({
        "https://cdn.discordapp.com/a, true",
        "http://127.0.0.1:9/a, true",
        "http://cdn.discordapp.com/a, false",
        "https://cdn.discordapp.com.example/a, false",
        "https://cdn.discordapp.com@files.example/a, false"
    })
    void filesComeOnlyFromDiscordOrTheApisHost(String url, boolean trusted) {
        assertThat(new Downloads(URI.create("http://127.0.0.1:8/api/v10/")).isTrusted(okhttp3.HttpUrl.get(url)))
                .isEqualTo(trusted);
    }
}
