package parlour.events.night;

import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import parlour.engine.Finished;
import parlour.engine.Occasion;
import parlour.engine.Place;
import parlour.engine.Reaction;
import parlour.engine.Transaction;
import parlour.events.Award;
import parlour.play.GameFeature;
import parlour.rules.Fact;
import parlour.rules.Points;
import parlour.rules.Result;
import parlour.rules.Seat;

/** Adds each game that is finished in a night's channel to that night, whose board then moves below it. */
record NightScoring(NightRules rules, List<GameFeature> games) implements Reaction {
    /** A duel is closed to the others, so its points would be out of their reach. */
    boolean counts(String kind, Place place) {
        return place.occasion() != Occasion.DUEL
                && games.stream().anyMatch(game -> game.kind().equals(kind));
    }

    @Override
    public void afterResults(Transaction transaction, Finished game) {
        if (counts(game.kind(), game.place())) {
            List<Long> players = game.ofMembers().stream().map(game::member).toList();
            transaction
                    .running(rules, game.place().channel())
                    .forEach(night ->
                            transaction.moveDown(transaction.seat(night, players, seats -> scored(game, seats))));
        }
    }

    /**
     * A ranked seat gets what its place is worth on the leaderboards. An evening is for fun, so the others count too,
     * and for them a computer is an opponent like any other.
     */
    private Fact<Night> scored(Finished game, Map<Long, Seat> seats) {
        ToIntFunction<Result> amongAll = Points.among(game.results());
        ToIntFunction<Result> amongRanked =
                Points.among(game.results().stream().filter(Result::ranked).toList());
        List<Award> awards = game.ofMembers().stream()
                .flatMap(result -> Stream.ofNullable(seats.get(game.member(result)))
                        .map(seat -> new Award(
                                seat, (result.ranked() ? amongRanked : amongAll).applyAsInt(result), result.won())))
                .toList();
        boolean takesTurns = games.stream()
                .anyMatch(it -> it.takesTurnsAsMaker() && it.kind().equals(game.kind()));
        return new NightEvent.Scored(
                game.kind(),
                awards,
                game.maker().filter(maker -> takesTurns).map(seats::get).orElse(null));
    }
}
