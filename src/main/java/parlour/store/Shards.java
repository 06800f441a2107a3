package parlour.store;

import java.util.Collections;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * The shards that a process serves, and so the servers that it owns.
 *
 * @param total how many the bot has, over all its processes
 */
public record Shards(int total, SortedSet<Integer> ids) {
    /** For a process that serves everything, however many shards Discord asks for. */
    public static final Shards ALL = all(1);

    public Shards {
        ids = Collections.unmodifiableSortedSet(new TreeSet<>(ids));
    }

    public static Shards all(int total) {
        return new Shards(total, IntStream.range(0, total).boxed().collect(Collectors.toCollection(TreeSet::new)));
    }

    public boolean areAll() {
        return ids.size() == total;
    }

    /** Discord's formula. Direct messages count as server 0, and so reach shard 0. */
    public int of(long guild) {
        return (int) ((guild >> 22) % total);
    }

    public boolean own(long guild) {
        return areAll() || ids.contains(of(guild));
    }

    /** The same as an SQL condition on {@code guild_id}. */
    public String condition() {
        return areAll() ? "TRUE" : "(guild_id >> 22) %% %d IN (%s)".formatted(total, this);
    }

    @Override
    public String toString() {
        return StringUtils.join(ids, ", ");
    }
}
