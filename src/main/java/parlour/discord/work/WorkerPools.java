package parlour.discord.work;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.TreeMap;

/** One pool for each {@link Lane}. */
public final class WorkerPools {
    private final Map<Lane, WorkerPool> pools = new EnumMap<>(Lane.class);

    public WorkerPools(PendingWork pending) {
        EnumSet.allOf(Lane.class).forEach(lane -> pools.put(lane, new WorkerPool(lane, pending)));
    }

    public WorkerPool of(Lane lane) {
        return requireNonNull(pools.get(lane));
    }

    /** Takes no more tasks, but finishes those taken. Requests still go out, since they carry the answers. */
    public void stop() {
        EnumSet.complementOf(EnumSet.of(Lane.BUDGET, Lane.REQUEST)).forEach(lane -> of(lane).shutdown());
    }

    /** How many tasks wait, by their lane's label. */
    public Map<String, Integer> depths() {
        Map<String, Integer> depths = new TreeMap<>();
        pools.forEach((lane, pool) -> depths.put(lane.label, pool.getQueue().size()));
        return depths;
    }
}
