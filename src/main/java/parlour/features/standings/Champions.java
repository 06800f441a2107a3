package parlour.features.standings;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import parlour.discord.message.Markup;
import parlour.discord.ui.Card;
import parlour.features.daily.MonthlyNews;
import parlour.members.MemberNames;
import parlour.members.PersonalData;
import parlour.picture.Podium;
import parlour.store.Database;
import parlour.text.Language;
import parlour.text.Plain;

/** Crowns last month's champion in the first daily post of a month. Equal points share the title. */
record Champions(Database database) implements MonthlyNews {
    private static final int MOST_PICTURED = 6;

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
        long month = Period.LAST_MONTH.since(date);
        Map<Leaderboard.Entry, Optional<String>> best = database.write(
                sql -> crown(sql, new Leaderboard(guild, Leaderboard.ALL_GAMES, Period.LAST_MONTH, date)));
        if (best.isEmpty()) {
            return;
        }
        Function<Leaderboard.Entry, String> name =
                entry -> Markup.name(entry.member(), best.getOrDefault(entry, Optional.empty()));
        post.section(language.say(
                        "leaderboard.champion",
                        nameOf(month, language),
                        best.keySet().stream()
                                .filter(entry -> entry.rank() == 1)
                                .map(name)
                                .collect(joining(", "))))
                .podium(
                        mayAttach
                                ? best.entrySet().stream()
                                        .map(it -> new Podium.Step(
                                                it.getKey().rank(),
                                                Plain.line(it.getValue().orElse("?")),
                                                language.say(
                                                        "night.board.points",
                                                        it.getKey().points())))
                                        .toList()
                                : List.of(),
                        language)
                .section(best.keySet().stream()
                        .map(entry -> language.say(
                                "standings.line", Markup.rank(entry.rank()), name.apply(entry), entry.points())));
    }

    /** Stores the titles, in place of those of a post that failed, and gives the podium with its names. */
    private static Map<Leaderboard.Entry, Optional<String>> crown(Handle sql, Leaderboard board) {
        long month = board.period().since(board.date());
        sql.execute("DELETE FROM title WHERE guild_id = ? AND month = ?", board.guild(), month);
        Map<Leaderboard.Entry, Optional<String>> best = new LinkedHashMap<>();
        for (Leaderboard.Entry entry : board.page(sql, 0)) {
            if (entry.points() > 0 && entry.rank() == 1) {
                sql.execute(
                        "INSERT INTO title (guild_id, member_id, month) VALUES (?, ?, ?)",
                        board.guild(),
                        entry.member(),
                        month);
            }
            if (entry.points() > 0 && entry.rank() <= 3 && best.size() < MOST_PICTURED) {
                best.put(entry, MemberNames.read(sql, board.guild(), entry.member()));
            }
        }
        return best;
    }
}
