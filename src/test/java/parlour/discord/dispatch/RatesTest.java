package parlour.discord.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.bucket4j.Bucket;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import parlour.harness.TestClock;

class RatesTest {
    @Test
    void aClockThatIsSetBackStopsNoRefill() {
        TestClock clock = new TestClock();
        Bucket bucket = new Rates(clock).of(2, Duration.ofSeconds(1));
        assertThat(bucket.tryConsumeAsMuchAsPossible()).isEqualTo(2);

        clock.advance(Duration.ofHours(-1));
        assertThat(bucket.getAvailableTokens()).isZero();
        clock.advance(Duration.ofSeconds(1));

        assertThat(bucket.getAvailableTokens()).isEqualTo(2);
    }
}
