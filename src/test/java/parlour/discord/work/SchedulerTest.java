package parlour.discord.work;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.harness.TestClock;
import parlour.harness.TestDatabase;
import parlour.store.Database;

class SchedulerTest {
    private final TestClock wallClock = new TestClock();
    private final Scheduler scheduler = new Scheduler(wallClock);

    @AfterEach
    void stop() {
        scheduler.stopTicks();
        scheduler.stopTimer();
    }

    @Test
    void aSuspensionDuringATickIsReportedOnce() {
        List<Boolean> suspended = new CopyOnWriteArrayList<>();
        Queue<Duration> gaps =
                new ArrayDeque<>(List.of(Duration.ofSeconds(5), Duration.ofMinutes(5), Duration.ZERO, Duration.ZERO));
        scheduler.everyTick(() -> suspended.add(scheduler.wasSuspended()));
        scheduler.everyTick(() -> wallClock.advance(gaps.remove()));

        IntStream.range(0, 4).forEach(tick -> scheduler.tickNow());

        assertThat(suspended).containsExactly(false, false, true, false);
    }

    @Test
    void aBugOrBadSqlStopsNoOtherTask(@TempDir Path folder) throws Exception {
        AtomicInteger runs = new AtomicInteger();
        try (Database database = TestDatabase.file(folder.resolve("parlour.db")).open()) {
            scheduler.everyTick(() -> {
                throw new IllegalStateException();
            });
            scheduler.everyTick(() -> database.write(sql -> sql.execute("DELETE FROM nowhere")));
            scheduler.everyTick(runs::incrementAndGet);

            scheduler.tickNow();
        }

        assertThat(runs).hasValue(1);
        assertThat(scheduler.isStalled()).isFalse();
    }
}
