package parlour.daily;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.ArrayUtils;
import parlour.store.Database;

/** When and where each server's daily post is due, and what has become of the last. */
final class Schedule {
    private final Database database;

    /**
     * One server's post.
     *
     * @param sendingSince when a try began that is not known to have arrived
     */
    record Entry(long guild, long channel, int hour, Instant due, Instant postedAt, Optional<Instant> sendingSince) {}

    Schedule(Database database) {
        this.database = database;
    }

    /**
     * That hour on the first local day that has had no post, today at the earliest. When the clocks skip the hour it
     * comes an hour later, and when they repeat it, the first counts.
     */
    static Instant nextPost(Instant lastPost, Instant now, int hour, ZoneId zone) {
        LocalDate date = Collections.max(
                List.of(LocalDate.ofInstant(lastPost, zone).plusDays(1), LocalDate.ofInstant(now, zone)));
        return date.atTime(hour, 0).atZone(zone).toInstant();
    }

    Optional<Entry> of(long guild) {
        return entries("guild_id = ?", guild).stream().findFirst();
    }

    List<Entry> due(Instant now, int most) {
        return entries("channel_id <> 0 AND due_at <= ? ORDER BY due_at LIMIT ?", now.toEpochMilli(), most);
    }

    void set(long guild, long channel, int hour, Instant due) {
        database.write(sql -> sql.execute("""
                INSERT INTO daily_post (guild_id, channel_id, hour, due_at) VALUES (?, ?, ?, ?)
                ON CONFLICT (guild_id)
                DO UPDATE SET channel_id = excluded.channel_id, hour = excluded.hour, due_at = excluded.due_at
                """, guild, channel, hour, due.toEpochMilli()));
    }

    void turnOff(long guild) {
        update(guild, "channel_id = 0");
    }

    void postpone(long guild, Instant due) {
        update(guild, "due_at = ?", due.toEpochMilli());
    }

    void noteSending(long guild, Instant since) {
        update(guild, "sending_since = ?", since.toEpochMilli());
    }

    void notePosted(long guild, Instant at, Instant nextDue) {
        update(guild, "posted_at = ?, due_at = ?, sending_since = 0", at.toEpochMilli(), nextDue.toEpochMilli());
    }

    private void update(long guild, String changes, Object... values) {
        database.write(sql ->
                sql.execute("UPDATE daily_post SET " + changes + " WHERE guild_id = ?", ArrayUtils.add(values, guild)));
    }

    private List<Entry> entries(String condition, Object... arguments) {
        return database.read(sql -> sql.select(
                        "SELECT guild_id, channel_id, hour, posted_at, sending_since, due_at FROM daily_post WHERE "
                                + condition,
                        arguments)
                .map((row, context) -> new Entry(
                        row.getLong(1),
                        row.getLong(2),
                        row.getInt(3),
                        Instant.ofEpochMilli(row.getLong(6)),
                        Instant.ofEpochMilli(row.getLong(4)),
                        Optional.of(row.getLong(5)).filter(since -> since > 0).map(Instant::ofEpochMilli)))
                .list());
    }
}
