package parlour.discord.routing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.time.Duration;
import net.dv8tion.jda.api.entities.Message;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.rules.Refusal;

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

    @Test
    void aDownloadThatStallsIsGivenUp() throws IOException {
        try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}))) {
            String url = "http://127.0.0.1:" + silent.getLocalPort() + "/words.txt";
            Message.Attachment file = new Message.Attachment(
                    1, url, url, "words.txt", null, null, 9, 0, 0, 0, false, null, 0, null, null);

            assertThat(new Downloads(URI.create(url), Duration.ofSeconds(1))
                            .fetch(file, 1)
                            .whyNot())
                    .contains(Refusal.of("file.too-slow", 1L));
        }
    }
}
