package parlour.discord.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GatewayLagTest {
    private static final long HOUR = 3_600_000;

    private long timer;
    private long clockError = 5 * HOUR;
    private final GatewayLag lag =
            new GatewayLag(() -> Instant.ofEpochMilli(timer + clockError), () -> timer * 1_000_000);

    private long read(long madeAt, long readAt) {
        timer = readAt;
        return lag.behind(Instant.ofEpochMilli(1 + madeAt)).toMillis();
    }

    @Test
    void readingAtHalfThePaceFallsBehindAndCatchesUp() {
        LongStream.range(0, 1_000).forEach(number -> read(number, 2 * number));
        assertThat(read(1_000, 2_000)).isBetween(950L, 1_000L);

        LongStream.range(1_000, 2_000).forEach(number -> read(number, 2_000));
        assertThat(read(2_001, 2_001)).isZero();
    }

    @ParameterizedTest
    @ValueSource(longs = {HOUR, -HOUR})
    void settingTheClockIsNoBacklog(long step) {
        read(0, 0);
        clockError += step;

        assertThat(LongStream.range(1, 100).map(number -> read(10 * number, 10 * number)))
                .containsOnly(0L);
    }

    @Test
    void aClockThatRunsFastIsNoBacklog() {
        assertThat(LongStream.range(0, 100_000)
                        .map(number -> read(50 * number, 50 * number + number / 10))
                        .max()
                        .orElseThrow())
                .isLessThan(5);
    }

    @Test
    void oneLateInteractionIsNoCrowd() {
        read(0, 0);

        assertThat(read(5_000, 7_000)).isZero();
    }
}
