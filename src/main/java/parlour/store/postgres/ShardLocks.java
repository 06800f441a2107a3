package parlour.store.postgres;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jdbi.v3.core.Handle;
import parlour.store.Shards;
import parlour.store.UnusableDatabaseException;

/**
 * PostgreSQL's advisory locks on one connection, which go when it does. Each shard has one, held by its owner, and
 * every process shares one that is numbered by its total of shards.
 */
public record ShardLocks(Handle sql, Shards shards) {
    /** The first half of each lock's key. */
    static final int WRITERS = 0x50_61_72_00;

    private static final int TOTAL = WRITERS + 1;
    private static final int SHARD = WRITERS + 2;

    /** The numbers of the locks of one kind that other connections hold. */
    private static List<Integer> held(Handle sql, int kind) {
        return sql.select("""
                SELECT objid::int FROM pg_locks WHERE locktype = 'advisory' AND classid::int = ? AND objsubid = 2
                AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
                AND pid <> pg_backend_pid()
                """, kind).mapTo(Integer.class).list();
    }

    /** How many processes are running, owners and standbys. */
    public static int processes(Handle sql) {
        return held(sql, TOTAL).size();
    }

    /** With two totals, two processes would each take a server for their own. */
    void checkTotal(PostgresAddress address) throws UnusableDatabaseException {
        for (int other : held(sql, TOTAL)) {
            if (other != shards.total()) {
                throw new UnusableDatabaseException(
                        address,
                        ("is in use by a Parlour with %s, and this one has %s."
                                        + " Give all the same PARLOUR_SHARDS, or stop the others first.")
                                .formatted(named(other), named(shards.total())));
            }
        }
    }

    private static String named(int total) {
        return total == 1 ? "one shard, or no PARLOUR_SHARDS" : total + " shards";
    }

    /** It locks before it looks, so of two that start together at least one sees the other. */
    void join(PostgresAddress address) throws UnusableDatabaseException {
        sql.select("SELECT pg_advisory_lock_shared(?, ?)", TOTAL, shards.total())
                .mapTo(String.class)
                .one();
        checkTotal(address);
    }

    boolean areFree() {
        return Collections.disjoint(held(sql, SHARD), shards.ids());
    }

    /** All or none. They are tried in order, so of two processes that want the same shards one gets them. */
    boolean take() {
        List<Integer> taken = new ArrayList<>();
        for (int shard : shards.ids()) {
            if (!call("pg_try_advisory_lock", shard)) {
                taken.forEach(own -> call("pg_advisory_unlock", own));
                return false;
            }
            taken.add(shard);
        }
        return true;
    }

    private boolean call(String function, int shard) {
        return sql.select("SELECT " + function + "(?, ?)", SHARD, shard)
                .mapTo(Boolean.class)
                .one();
    }
}
