package parlour.events.tournament;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.discord.outbox.Outbox;
import parlour.engine.Games;
import parlour.engine.NewGame;
import parlour.engine.Occasion;
import parlour.engine.Place;
import parlour.engine.StoredGame;
import parlour.engine.Transaction;
import parlour.engine.Watcher;
import parlour.events.Award;
import parlour.members.MemberIds;
import parlour.play.Contest;
import parlour.rules.Points;
import parlour.rules.Result;
import parlour.rules.Seat;
import parlour.rules.State;

/**
 * Begins and ends the rounds of every tournament. A round's games are opened in one transaction with the fact that it
 * began, and each game is scored in the transaction of its last fact, so no crash can skip a round or play it twice.
 */
record RoundRunner(TournamentRules rules, Map<String, Contest> contests, Games storedGames, Outbox outbox)
        implements Watcher {
    private static final Logger LOG = LoggerFactory.getLogger(RoundRunner.class);

    @Override
    public boolean follow(Transaction transaction, StoredGame<?> game) {
        if (game.place().occasion() == Occasion.TOURNAMENT && game.state().isOver()) {
            transaction.running(rules, game.place().channel()).forEach(stored -> score(transaction, stored, game));
        }
        if (!(game.state() instanceof Tournament tournament)) {
            return false;
        }
        if (tournament.stage() instanceof Tournament.Called) {
            transaction.afterCommit(
                    () -> outbox.offer(() -> storedGames.find(rules, game.id()).ifPresent(this::prepare)));
        }
        if (tournament.stage() instanceof Tournament.Playing round
                && (round.stopped() || round.games().isEmpty())) {
            transaction.running(rules, game.place().channel()).forEach(stored -> wrapUp(transaction, stored, round));
            return true;
        }
        return false;
    }

    /** Makes the games, which can take a search. If that fails, the tournament calls the round again. */
    private void prepare(StoredGame<Tournament> game) {
        Tournament tournament = game.state();
        if (tournament.stage() instanceof Tournament.Called
                && tournament.roster().size() >= Tournament.FEWEST_PLAYERS) {
            Contest contest = requireNonNull(contests.get(tournament.kindOfRound()));
            contest.round(
                            game.place().guild(),
                            tournament.field().stream().map(game::member).toList(),
                            game.id() + tournament.round())
                    .ifAccepted(games -> storedGames.together(transaction -> begin(transaction, game, contest, games)))
                    .whyNot()
                    .ifPresent(refusal ->
                            LOG.warn("Could not make a round of tournament {}: {}", game.id(), refusal.key()));
        }
    }

    /** Any fact since the games were made has them made again, for whoever is in by then. */
    private StoredGame<Tournament> begin(
            Transaction transaction, StoredGame<Tournament> prepared, Contest contest, List<NewGame<?>> games) {
        StoredGame<Tournament> stored = transaction.reload(prepared);
        if (stored.facts() != prepared.facts()) {
            return stored;
        }
        Tournament tournament = stored.state();
        List<StoredGame<?>> opened = new ArrayList<>();
        for (NewGame<?> game : games) {
            if (contest.hasTables()) {
                leaveLobbies(transaction, stored.place(), game);
            }
            Place place = stored.place().beside(Occasion.TOURNAMENT, contest.hasTables() ? opened.size() + 1 : 0);
            opened.add(transaction.open(game, transaction.newId(), place).game());
        }
        stored = transaction.append(
                stored,
                new TournamentEvent.RoundBegan(
                        opened.stream().map(StoredGame::id).toList(),
                        tournament.field(),
                        contest.roundTime().toSeconds()));
        opened.forEach(transaction::show);
        transaction.show(stored);
        return stored;
    }

    /** A game that is under way, which may be a slow one, is not forfeited. */
    private static <S extends State> void leaveLobbies(Transaction transaction, Place place, NewGame<S> game) {
        for (StoredGame<S> other : transaction.running(game.rules(), place.channel())) {
            game.members().stream()
                    .filter(member -> other.state().isLobby() && other.isPlayedBy(member))
                    .forEach(member -> transaction.show(
                            transaction.change(other, state -> game.rules().leave(state, other.seatFor(member)))));
        }
    }

    /** Points are measured among those who made a move. A game with no result gives them none. */
    private static void score(Transaction transaction, StoredGame<Tournament> stored, StoredGame<?> game) {
        if (!(stored.state().stage() instanceof Tournament.Playing round
                && round.games().contains(game.id()))) {
            return;
        }
        Map<Seat, Result> results = game.state().results().stream()
                .filter(result -> game.state().hasActed(result.seat()))
                .collect(Collectors.toMap(Result::seat, result -> result));
        ToIntFunction<Result> points = Points.among(List.copyOf(results.values()));
        List<Award> awards = IntStream.range(0, game.members().size())
                .mapToObj(Seat::new)
                .filter(seat -> game.state().hasActed(seat) && game.member(seat) != MemberIds.ERASED)
                .map(seat -> {
                    Optional<Result> result = Optional.ofNullable(results.get(seat));
                    return new Award(
                            stored.seatFor(game.member(seat)),
                            result.map(points::applyAsInt).orElse(0),
                            result.filter(Result::won).isPresent());
                })
                .toList();
        StoredGame<Tournament> scored = transaction.append(stored, new TournamentEvent.GameEnded(game.id(), awards));
        if (scored.state().stage() instanceof Tournament.Playing) {
            transaction.show(scored);
        }
    }

    /**
     * Stops one game, whose end brings this back for the next, and ends the round when none is left. A game that was
     * set aside as damaged is not among those running, and gives no points.
     */
    private static void wrapUp(Transaction transaction, StoredGame<Tournament> stored, Tournament.Playing round) {
        transaction.running(stored.place().channel()).stream()
                .filter(game -> round.games().contains(game.id()))
                .findFirst()
                .ifPresentOrElse(
                        game -> stop(transaction, game),
                        () -> transaction.moveDown(
                                transaction.append(stored, stored.state().endRound(round))));
    }

    private static <S extends State> void stop(Transaction transaction, StoredGame<S> game) {
        transaction.show(transaction.append(game, game.rules().timeUp(game.state())));
    }
}
