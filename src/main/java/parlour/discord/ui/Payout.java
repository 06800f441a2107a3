package parlour.discord.ui;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import parlour.discord.message.Markup;
import parlour.engine.Pay;
import parlour.engine.StoredGame;
import parlour.rules.Result;
import parlour.rules.Seat;

/** Puts into words what a finished game paid on the leaderboards. */
record Payout(StoredGame<?> game, Map<Seat, Pay> pay, Frame frame) {
    private static final int MOST_NAMED = 4;

    String of(Seat seat) {
        return Stream.ofNullable(pay.get(seat))
                .flatMapToInt(it -> it.points().stream())
                .mapToObj(points -> " · " + frame.say("game.paid", points))
                .collect(joining());
    }

    /** A line for each reason. It names nobody if it holds for everyone. */
    String reasons() {
        List<Result> members = game.state().results().stream()
                .filter(result -> game.member(result.seat()) > 0)
                .toList();
        Map<String, List<Seat>> byReason = new LinkedHashMap<>();
        members.forEach(result -> reason(result)
                .ifPresent(key ->
                        byReason.computeIfAbsent(key, it -> new ArrayList<>()).add(result.seat())));
        return byReason.entrySet().stream()
                .map(reason -> reason.getValue().size() == members.size()
                        ? frame.say("game.unranked.all", frame.say(reason.getKey()))
                        : frame.say("game.unranked.some", names(reason.getValue()), frame.say(reason.getKey())))
                .collect(joining("\n"));
    }

    private Optional<String> reason(Result result) {
        return switch (pay.getOrDefault(result.seat(), new Pay(OptionalInt.empty(), ""))
                .unpaid()) {
            case Pay.SAME_MAKER -> Optional.of("game.unranked.same-maker");
            case Pay.SAME_OPPONENT -> Optional.of("game.unranked.same-opponent");
            case Pay.NO_OPPONENT -> Optional.of("game.unranked.no-opponent");
            case Pay.MODERATED -> Optional.of("game.unranked.moderated");
            default ->
                result.ranked() ? Optional.empty() : Optional.of(game.state().whyUnranked(result.seat()));
        };
    }

    private String names(List<Seat> seats) {
        return (seats.stream().limit(MOST_NAMED).map(frame::name).collect(joining(", ")) + " "
                        + Markup.andMore(seats.size() - MOST_NAMED, frame.language()))
                .strip();
    }
}
