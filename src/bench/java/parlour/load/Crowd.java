package parlour.load;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Has pairs make moves in turn. A pair never has two under way. */
final class Crowd {
    private final BlockingQueue<Pair> idle;
    private final int size;
    private final Contender bot;

    Crowd(List<Pair> pairs, Contender bot) {
        this.idle = new LinkedBlockingQueue<>(pairs);
        this.size = pairs.size();
        this.bot = bot;
    }

    /** Keeps so many moves under way, as fast as they are answered. */
    Tally flatOut(int atOnce, int seconds) throws InterruptedException {
        Tally tally = new Tally(bot);
        Semaphore places = new Semaphore(atOnce);
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
        while (System.nanoTime() < end) {
            places.acquire();
            move(tally, System.nanoTime(), places::release);
        }
        return finish(tally);
    }

    /** Makes moves at a steady rate, whatever the bot does. Each wait counts from when its move was due. */
    Tally steadily(double perSecond, int seconds) throws InterruptedException {
        Tally tally = new Tally(bot);
        long start = System.nanoTime();
        long end = start + TimeUnit.SECONDS.toNanos(seconds);
        for (long made = 0; made < perSecond * seconds && System.nanoTime() < end + 1_000_000_000; made++) {
            long due = start + (long) (made * 1e9 / perSecond);
            awaitMoment(due);
            move(tally, due, () -> {});
        }
        return finish(tally);
    }

    static void awaitMoment(long nanoTime) {
        while (System.nanoTime() < nanoTime) {
            LockSupport.parkNanos(nanoTime - System.nanoTime());
        }
    }

    private void move(Tally tally, long due, Runnable then) throws InterruptedException {
        Pair pair = idle.take();
        var unused = pair.move().thenAccept(answer -> {
            tally.add(answer, due);
            idle.add(pair);
            then.run();
        });
    }

    private Tally finish(Tally tally) {
        await().pollDelay(Duration.ZERO).pollInterval(Duration.ofMillis(5)).until(() -> idle.size() == size);
        return tally.finish();
    }
}
