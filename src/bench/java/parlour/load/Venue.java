package parlour.load;

import static parlour.load.LoadBenchmark.report;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jdbi.v3.core.Handle;
import parlour.load.BoardLog.Lag;
import parlour.sandbox.StandIn;
import parlour.sandbox.world.Person;
import parlour.sandbox.world.Room;
import parlour.sandbox.world.Server;

/** One channel full of members, with what its boards showed and how they were answered. */
final class Venue {
    private static final double MOST_SECONDS = 3;

    private final StandIn discord;
    private final Server server;
    private final Room room;
    private final BoardLog boards = new BoardLog();
    private final Queue<Double> answers = new ConcurrentLinkedQueue<>();
    private final Map<String, Integer> notes = new ConcurrentHashMap<>();

    Venue(StandIn discord, Server server) {
        this.discord = discord;
        this.server = server;
        room = discord.world().addChannel(server, Room.Kind.TEXT, "crowd");
    }

    StandIn discord() {
        return discord;
    }

    Room room() {
        return room;
    }

    BoardLog boards() {
        return boards;
    }

    List<Entrant> admit(int count) {
        return IntStream.range(0, count)
                .mapToObj(number -> {
                    Person person = discord.world().addPerson("Player " + number, false);
                    discord.world().join(person, server);
                    return new Entrant(this, person, number);
                })
                .toList();
    }

    /** The time is infinite for an answer that never came. */
    void answered(double seconds) {
        answers.add(seconds);
    }

    /** Counts a private answer that is no board, such as a refusal or "busy". */
    void told(String text) {
        notes.merge(StringUtils.abbreviate(text.replaceAll("\\s+", " "), 40), 1, Integer::sum);
    }

    void print(String name, Handle sql) {
        report(
                name + ": answers",
                summary(answers.stream().mapToDouble(it -> it).toArray()));
        report("  refusals and notes", notes);
        List<Lag> lags = boards.lags(sql, room.id());
        report("  boards behind their games", summaryOf(lags));
        lags.stream()
                .collect(Collectors.groupingBy(Lag::what, TreeMap::new, Collectors.toList()))
                .forEach((what, own) -> report("    " + what, summaryOf(own)));
        for (boolean begun : List.of(false, true)) {
            double[] gaps = boards.gapsBetweenRaceEdits(begun);
            if (gaps.length > 0) {
                report(
                        begun ? "  between edits of a running race" : "  between edits of a race's lobby",
                        "shortest %.2f s; %d of %d under 2 s"
                                .formatted(
                                        gaps[0],
                                        Arrays.stream(gaps)
                                                .filter(gap -> gap < 2)
                                                .count(),
                                        gaps.length));
            }
        }
    }

    private static String summaryOf(List<Lag> lags) {
        return summary(lags.stream().mapToDouble(Lag::seconds).toArray());
    }

    private static String summary(double[] seconds) {
        double[] came = Arrays.stream(seconds).filter(Double::isFinite).sorted().toArray();
        return "median %.3f s, worst %.2f s; of %,d, %d over 3 s and %d missing"
                .formatted(
                        came.length == 0 ? Double.NaN : came[came.length / 2],
                        Arrays.stream(came).max().orElse(Double.NaN),
                        seconds.length,
                        Arrays.stream(came).filter(it -> it > MOST_SECONDS).count(),
                        seconds.length - came.length);
    }
}
