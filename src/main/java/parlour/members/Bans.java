package parlour.members;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import parlour.store.Database;

/** Who is kept out of each server's games. Every interaction asks, so a server without bans is answered from memory. */
public final class Bans {
    /** SQL that selects a server's banned members. Its arguments are the server and the time in milliseconds. */
    public static final String MEMBERS =
            "SELECT member_id FROM ban WHERE guild_id = ? AND (ends_at IS NULL OR ends_at > ?)";

    private final Database database;
    private final Clock clock;
    private final Cache<Long, Boolean> hasAny =
            Caffeine.newBuilder().maximumSize(20_000).executor(Runnable::run).build();

    /**
     * One ban. Either member is {@link MemberIds#ERASED} once they have erased their data.
     *
     * @param end {@link Instant#MAX} if it lasts until it is lifted
     */
    public record Ban(long guild, long member, long moderator, Instant end) {}

    public Bans(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    public void declare(PersonalData data) {
        data.ofServers("ban")
                .ofMembers("ban", "member_id", "bans", "ends_at")
                .ofMembers("ban", "moderator_id", "bans_given", "ends_at")
                .beforeErasing((sql, member) -> {
                    where(sql, "member_id = ?", member)
                            .forEach(ban -> markersIn(ban.guild())
                                    .leave(sql, member, Optional.of(ban.end()).filter(Instant.MAX::isAfter)));
                    sql.execute("UPDATE ban SET moderator_id = ? WHERE moderator_id = ?", MemberIds.ERASED, member);
                });
    }

    /** When the member's ban ends. Empty if they are not banned. */
    public Optional<Instant> endOf(long guild, long member) {
        return database.shards().own(guild) && !hasAny.get(guild, id -> !all(id).isEmpty())
                ? Optional.empty()
                : database.read(sql -> endOf(sql, guild, member));
    }

    /** When the member's ban ends, as this read or write sees it. Empty if they are not banned. */
    public Optional<Instant> endOf(Handle sql, long guild, long member) {
        if (Boolean.FALSE.equals(hasAny.getIfPresent(guild))) {
            return Optional.empty();
        }
        return where(sql, "guild_id = ? AND member_id = ?", guild, member).stream()
                .map(Ban::end)
                .findFirst()
                .or(() -> markersIn(guild).endOf(sql, member, clock.instant()));
    }

    public List<Ban> all(long guild) {
        return database.read(sql -> Stream.concat(
                        where(sql, "guild_id = ?", guild).stream(),
                        markersIn(guild).inForce(sql, clock.instant()).values().stream()
                                .map(end -> new Ban(guild, MemberIds.ERASED, MemberIds.ERASED, end)))
                .toList());
    }

    /** Whether the member is banned in any server. */
    public boolean hasBan(long member) {
        return !database.read(sql -> where(sql, "member_id = ?", member)).isEmpty();
    }

    /** Within a write, replaces any ban that the member has. */
    public void add(Handle sql, Ban ban) {
        hasAny.put(ban.guild(), true);
        lift(sql, ban.guild(), ban.member());
        sql.execute(
                "INSERT INTO ban (guild_id, member_id, moderator_id, ends_at) VALUES (?, ?, ?, ?)",
                ban.guild(),
                ban.member(),
                ban.moderator(),
                ban.end().equals(Instant.MAX) ? null : ban.end().toEpochMilli());
    }

    /** Lifts the member's ban, and returns whether they had one. */
    public boolean lift(long guild, long member) {
        boolean banned = endOf(guild, member).isPresent();
        database.write(sql -> lift(sql, guild, member));
        return banned;
    }

    /** Deletes the bans that have run out, if there are any. */
    public void prune() {
        String over = " FROM ban WHERE ends_at <= ? AND " + database.shards().condition();
        if (database.read(sql -> sql.select("SELECT count(*)" + over, clock.millis())
                        .mapTo(Integer.class)
                        .one())
                > 0) {
            database.write(sql -> sql.execute("DELETE" + over, clock.millis()));
        }
    }

    private static int lift(Handle sql, long guild, long member) {
        markersIn(guild).remove(sql, member);
        return sql.execute("DELETE FROM ban WHERE guild_id = ? AND member_id = ?", guild, member);
    }

    /** The bans in force that meet an SQL condition. */
    private List<Ban> where(Handle sql, String condition, Object... arguments) {
        return sql.select("SELECT guild_id, member_id, moderator_id, ends_at FROM ban WHERE " + condition, arguments)
                .map((row, context) -> new Ban(
                        row.getLong(1),
                        row.getLong(2),
                        row.getLong(3),
                        row.getObject(4) == null ? Instant.MAX : Instant.ofEpochMilli(row.getLong(4))))
                .filter(ban -> ban.end().isAfter(clock.instant()))
                .list();
    }

    private static ErasureMarkers markersIn(long guild) {
        return new ErasureMarkers(guild, "ban");
    }
}
