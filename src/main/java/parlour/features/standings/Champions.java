package parlour.features.standings;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.jdbi.v3.core.Handle;
import parlour.discord.ui.Card;
import parlour.features.daily.MonthlyNews;
import parlour.members.MemberIds;
import parlour.members.PersonalData;
import parlour.picture.Podium;
import parlour.store.Database;
import parlour.text.Language;

/** Crowns last month's champion in the first daily post of a month. Equal points share the title. */
record Champions(Database database) implements MonthlyNews {

    static void declare(PersonalData data) {
        data.ofServers("title")
                .ofMembers("title", "member_id", "titles", "month")
                .withDates("title.month");
    }

    /** The months in which the member was champion, the latest first. */
    static List<String> titlesOf(Handle sql, long guild, long member, Language language) {
        return sql.select(
                        "SELECT month FROM title WHERE guild_id = ? AND member_id = ? ORDER BY month DESC",
                        guild,
                        member)
                .mapTo(Long.class)
                .map(month -> nameOf(month, language))
                .list();
    }

    private static String nameOf(long month, Language language) {
        return DateTimeFormatter.ofPattern(
                        language.say("leaderboard.month-pattern"), Locale.forLanguageTag(language.tag()))
                .format(LocalDate.ofEpochDay(month));
    }

    @Override
    public void addTo(Card post, long guild, LocalDate date, Language language, boolean mayAttach) {
        List<Podiums.Step> all = database.write(sql -> crown(sql, guild, date));
        List<Ranks.Entry> best = all.stream()
                .limit(Podium.MOST_STEPS)
                .map(step -> new Ranks.Entry(step.place(), step.member(), step.points(), 0, 0))
                .toList();
        if (!best.isEmpty()) {
            database.read(sql -> {
                RankLines lines = new RankLines(sql, guild, language);
                return post.section(language.say(
                                "leaderboard.champion",
                                nameOf(Period.LAST_MONTH.since(date), language),
                                lines.champions(best, all.size() - best.size())))
                        .podium(mayAttach ? lines.steps(best) : List.of(), language)
                        .section(best.stream().map(lines::line));
            });
        }
    }

    private static List<Podiums.Step> crown(Handle sql, long guild, LocalDate date) {
        List<Podiums.Step> best = Podiums.ofLastMonth(sql, guild, date);
        best.stream()
                .filter(step -> step.place() == 1 && step.member() != MemberIds.ERASED)
                .forEach(step -> sql.execute(
                        "INSERT INTO title (guild_id, member_id, month) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                        guild,
                        step.member(),
                        Period.LAST_MONTH.since(date)));
        return best;
    }
}
