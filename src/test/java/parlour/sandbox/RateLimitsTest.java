package parlour.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.Headers;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.harness.TestClock;
import parlour.sandbox.rest.Call;
import parlour.sandbox.rest.RateLimits;
import parlour.sandbox.world.Json;
import parlour.sandbox.world.Snowflakes;

class RateLimitsTest {
    private final TestClock clock = new TestClock();
    private final RateLimits limits = new RateLimits(clock);
    private final long message = new Snowflakes(clock).next();
    private Headers headers;

    @BeforeEach
    void enforce() {
        limits.enforce();
    }

    private Optional<JsonNode> send(String method, String path) {
        headers = new Headers();
        return limits.refusal(new Call(method, path, Json.object(), List.of()), headers);
    }

    /** Sends until one is refused, with each {@code #} a new number. */
    private long accepted(String method, String path) {
        return IntStream.range(1, 200)
                .takeWhile(
                        number -> send(method, path.replace("#", "" + number)).isEmpty())
                .count();
    }

    @ParameterizedTest
    @CsvSource({
        "POST, channels/1/messages, posts",
        "PATCH, channels/1/messages/9000000000000000000, edits",
        "PATCH, webhooks/1/token/messages/#, token"
    })
    void aRouteTakesFiveRequestsAndSaysSo(String method, String path, String bucket) {
        assertThat(accepted(method, path)).isEqualTo(5);
        assertThat(Stream.of("Bucket", "Limit", "Remaining", "Scope")
                        .map(name -> headers.getFirst("X-RateLimit-" + name)))
                .containsExactly(bucket, "5", "0", "user");
        assertThat(Integer.parseInt(headers.getFirst("Retry-After"))).isBetween(1, 5);
    }

    @Test
    void theGlobalLimitSparesInteractions() {
        assertThat(accepted("POST", "channels/#/messages")).isEqualTo(50);
        assertThat(headers.getFirst("X-RateLimit-Global")).isEqualTo("true");
        assertThat(accepted("POST", "interactions/#/token/callback")).isEqualTo(199);
        assertThat(accepted("POST", "webhooks/1/token#")).isEqualTo(199);
    }

    @Test
    void editsOfAnOldMessageHaveAQuotaOfTheirOwn() {
        String path = "channels/1/messages/" + message;
        clock.advance(Duration.ofHours(2));

        assertThat(accepted("PATCH", path)).isEqualTo(3);
        assertThat(send("PATCH", path).orElseThrow().path("code").asInt()).isEqualTo(30_046);
    }
}
