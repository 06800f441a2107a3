package parlour.night.internal.chat;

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
import parlour.discord.Herald;
import parlour.game.Points;
import parlour.game.Result;
import parlour.game.Seat;
import parlour.game.State;
import parlour.night.internal.rules.Tournament;
import parlour.night.internal.rules.TournamentEvent;
import parlour.night.internal.rules.TournamentRules;
import parlour.night.rules.Event.Award;
import parlour.store.internal.MemberIds;
import parlour.table.Place;
import parlour.table.Table;
import parlour.table.Tables;
import parlour.table.internal.Contest;
import parlour.table.internal.NewGame;
import parlour.table.internal.Occasion;
import parlour.table.internal.Transaction;
import parlour.table.internal.Watcher;

/**
 * Begins and ends the rounds of every tournament. A round's games are opened in one transaction with the fact that it
 * began, and each game is scored in the transaction of its last fact, so no crash can skip a round or play it twice.
 */
record RoundRunner(TournamentRules rules, Map<String, Contest> contests, Tables tables, Herald herald)
        implements Watcher {
    private static final Logger LOG = LoggerFactory.getLogger(RoundRunner.class);

    @Override
    public boolean follow(Transaction transaction, Table<?> game) {
        if (game.place().occasion() == Occasion.TOURNAMENT && game.state().isOver()) {
            transaction.running(rules, game.place().channel()).forEach(table -> score(transaction, table, game));
        }
        if (!(game.state() instanceof Tournament tournament)) {
            return false;
        }
        if (tournament.stage() instanceof Tournament.Called) {
            transaction.afterCommit(
                    () -> herald.offer(() -> tables.find(rules, game.id()).ifPresent(this::prepare)));
        }
        if (tournament.stage() instanceof Tournament.Playing round
                && (round.stopped() || round.games().isEmpty())) {
            transaction.running(rules, game.place().channel()).forEach(table -> wrapUp(transaction, table, round));
            return true;
        }
        return false;
    }

    /** Makes the games, which can take a search. If that fails, the tournament calls the round again. */
    private void prepare(Table<Tournament> table) {
        Tournament tournament = table.state();
        if (tournament.stage() instanceof Tournament.Called
                && tournament.roster().size() >= Tournament.FEWEST_PLAYERS) {
            Contest contest = requireNonNull(contests.get(tournament.kindOfRound()));
            contest.round(
                            table.place().guild(),
                            tournament.field().stream().map(table::member).toList(),
                            table.id() + tournament.round())
                    .ifAccepted(games -> tables.together(transaction -> begin(transaction, table, contest, games)))
                    .whyNot()
                    .ifPresent(refusal ->
                            LOG.warn("Could not make a round of tournament {}: {}", table.id(), refusal.key()));
        }
    }

    /** Any fact since the games were made has them made again, for whoever is in by then. */
    private Table<Tournament> begin(
            Transaction transaction, Table<Tournament> prepared, Contest contest, List<NewGame<?>> games) {
        Table<Tournament> table = transaction.reload(prepared);
        if (table.facts() != prepared.facts()) {
            return table;
        }
        Tournament tournament = table.state();
        List<Table<?>> opened = new ArrayList<>();
        for (NewGame<?> game : games) {
            if (contest.hasTables()) {
                leaveLobbies(transaction, table.place(), game);
            }
            Place place = table.place().beside(Occasion.TOURNAMENT, contest.hasTables() ? opened.size() + 1 : 0);
            opened.add(transaction.open(game, transaction.newId(), place).table());
        }
        table = transaction.append(
                table,
                new TournamentEvent.RoundBegan(
                        opened.stream().map(Table::id).toList(),
                        tournament.field(),
                        contest.roundTime().toSeconds()));
        opened.forEach(transaction::show);
        transaction.show(table);
        return table;
    }

    /** A game that is under way, which may be a slow one, is not forfeited. */
    private static <S extends State> void leaveLobbies(Transaction transaction, Place place, NewGame<S> game) {
        for (Table<S> other : transaction.running(game.rules(), place.channel())) {
            game.members().stream()
                    .filter(member -> other.state().isLobby() && other.isPlayedBy(member))
                    .forEach(member -> transaction.show(
                            transaction.change(other, state -> game.rules().leave(state, other.seatFor(member)))));
        }
    }

    /** Points are measured among those who made a move. A game with no result gives them none. */
    private static void score(Transaction transaction, Table<Tournament> table, Table<?> game) {
        if (!(table.state().stage() instanceof Tournament.Playing round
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
                            table.seatFor(game.member(seat)),
                            result.map(points::applyAsInt).orElse(0),
                            result.filter(Result::won).isPresent());
                })
                .toList();
        Table<Tournament> scored = transaction.append(table, new TournamentEvent.GameEnded(game.id(), awards));
        if (scored.state().stage() instanceof Tournament.Playing) {
            transaction.show(scored);
        }
    }

    /**
     * Stops one game, whose end brings this back for the next, and ends the round when none is left. A game that was
     * set aside as damaged is not among those running, and gives no points.
     */
    private static void wrapUp(Transaction transaction, Table<Tournament> table, Tournament.Playing round) {
        transaction.running(table.place().channel()).stream()
                .filter(game -> round.games().contains(game.id()))
                .findFirst()
                .ifPresentOrElse(
                        game -> stop(transaction, game),
                        () -> transaction.moveDown(
                                transaction.append(table, table.state().endRound(round))));
    }

    private static <S extends State> void stop(Transaction transaction, Table<S> game) {
        transaction.show(transaction.append(game, game.rules().timeUp(game.state())));
    }
}
