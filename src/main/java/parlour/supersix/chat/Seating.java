package parlour.supersix.chat;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import parlour.discord.ComponentId;
import parlour.discord.Desk;
import parlour.discord.Markup;
import parlour.discord.Responder;
import parlour.game.Chance;
import parlour.game.Decision;
import parlour.game.Fact;
import parlour.game.Move;
import parlour.game.Refusal;
import parlour.game.Seat;
import parlour.store.internal.MemberIds;
import parlour.supersix.rules.Dice;
import parlour.supersix.rules.Entrant;
import parlour.supersix.rules.Event;
import parlour.supersix.rules.Finish;
import parlour.supersix.rules.Lobby;
import parlour.supersix.rules.Match;
import parlour.supersix.rules.Play;
import parlour.supersix.rules.Seed;
import parlour.supersix.rules.SuperSixRules;
import parlour.supersix.rules.Terms;
import parlour.table.Outcome;
import parlour.table.Table;
import parlour.table.internal.NewGame;
import parlour.table.internal.Occasion;
import parlour.table.internal.Transaction;

/** The tables of a channel: who sits at which, and the opening of more. Nobody sits at two, but a duel is no table. */
record Seating(Desk<Match> desk, SuperSixRules rules, Chance chance, Dice dice) {
    /** Those who have a seat at a table where the interaction happened, or who are banned. */
    Predicate<Long> isBusy(Responder responder) {
        List<Table<Match>> tables = tablesAmong(desk.allRunning(responder));
        return member -> responder.isBanned(member) || tables.stream().anyMatch(table -> table.isPlayedBy(member));
    }

    /** Opens a lobby, unless there is one to join or the host is at a table. */
    Decision<Table<Match>> openLobby(List<Long> members, Fact<Match> opening, Responder host) {
        return open(
                members,
                List.of(opening),
                host,
                Optional.empty(),
                table -> table.state() instanceof Lobby,
                tables -> tables.stream().anyMatch(table -> table.place().isChannelsOwn())
                        ? Math.max(2, nextNumber(tables))
                        : 0);
    }

    /**
     * Opens a lobby, at the same table if that is free, unless the host is at another. It goes on from the series' last
     * game, whichever board was pressed. Whoever has gone to another table meanwhile stays there.
     */
    Decision<Table<Match>> rematch(Table<Match> pressed, Responder host) {
        Table<Match> game = desk.series(pressed)
                .filter(it -> it.state() instanceof Finish finish && finish.last() instanceof Play)
                .findFirst()
                .orElse(pressed);
        if (!(game.state() instanceof Finish finish)) {
            return Decision.refuse("lobby.already-started");
        }
        long newest = desk.series(pressed).findFirst().orElseThrow().id();
        Seat own = game.seatFor(host.member());
        Predicate<Long> isBusy = isBusy(host);
        return finish.rematch(
                        own,
                        Seed.random(chance),
                        seat -> game.member(seat) == MemberIds.ERASED,
                        seat -> finish.lobby().isMember(seat) && isBusy.test(game.member(seat)))
                .then(next -> open(
                        next.seats().stream()
                                .map(seat -> seat.equals(own) ? host.member() : game.member(seat))
                                .toList(),
                        Stream.concat(Stream.of(next.opening()), next.withdrawals().stream())
                                .toList(),
                        host,
                        Optional.of(game.id()),
                        table -> table.id() == newest,
                        tables ->
                                tables.stream().anyMatch(table -> table.place().equals(game.place()))
                                        ? Math.max(2, nextNumber(tables))
                                        : game.place().table()));
    }

    private Decision<Table<Match>> open(
            List<Long> members,
            List<Fact<Match>> facts,
            Responder host,
            Optional<Long> rematchOf,
            Predicate<Table<Match>> isInTheWay,
            ToIntFunction<List<Table<Match>>> number) {
        long id = host.interaction().getIdLong();
        return desk.start(host, (transaction, place) -> {
            List<Table<Match>> tables = tablesAmong(transaction.running(rules, place.channel()));
            Optional<Table<Match>> other = Stream.concat(
                            tables.stream().filter(table -> table.isPlayedBy(host.member())),
                            tables.stream().filter(isInTheWay))
                    .findFirst();
            if (other.isPresent()) {
                return new Outcome<>(other.get(), Optional.of(Refusal.of("supersix.already-running")));
            }
            rematchOf.ifPresent(last -> transaction.noteRematch(id, last));
            return transaction.open(
                    new NewGame<>(rules, members, facts), id, place.beside(Occasion.OPEN, number.applyAsInt(tables)));
        });
    }

    Decision<Table<Match>> join(ComponentId id, Responder responder) {
        return elsewhere(id, responder)
                .orElseGet(() ->
                        desk.press(id, responder, (match, by) -> match.asLobby().then(lobby -> lobby.join(by))));
    }

    /** Makes a move. One who pressed at the wrong table is shown to their own. */
    Decision<Table<Match>> press(ComponentId id, Responder responder, Move<Match> move) {
        Decision<Table<Match>> pressed = desk.press(id, responder, move);
        return pressed.whyNot()
                .filter(refusal -> refusal.key().equals("game.spectator"))
                .flatMap(refusal -> elsewhere(id, responder))
                .orElse(pressed);
    }

    /** The refusal for a member who sits at another table, if they do. */
    private Optional<Decision<Table<Match>>> elsewhere(ComponentId id, Responder responder) {
        return tablesAmong(desk.allRunning(responder)).stream()
                .filter(table -> table.id() != id.game() && table.isPlayedBy(responder.member()))
                .findFirst()
                .map(own -> Decision.refuse("supersix.seated-elsewhere", new Markup.Trusted(desk.link(own))));
    }

    /** A lobby that is too large for one table ends in the same transaction in which its tables begin. */
    Decision<Table<Match>> start(ComponentId id, Responder responder) {
        boolean moderator = responder.isModerator();
        long press = responder.interaction().getIdLong();
        int first = nextNumber(desk.allRunning(responder).stream()
                .filter(table -> table.id() != id.game())
                .toList());
        return desk.press(
                id,
                responder,
                (match, by) -> match.asLobby().then(lobby -> lobby.start(by, moderator, press, dice, first)),
                (transaction, game) -> {
                    if (game.state() instanceof Finish finish) {
                        finish.split().ifPresent(split -> openTables(transaction, game, split, press));
                    }
                });
    }

    private void openTables(Transaction transaction, Table<Match> game, Event.Split split, long press) {
        Lobby lobby = game.state().lobby();
        int number = split.firstTable();
        for (List<Seat> seats : split.tables()) {
            NewGame<Match> table = dealt(
                    lobby.terms(),
                    seats.stream().map(game::member).toList(),
                    seats.stream().map(lobby::entrant).toList(),
                    lobby.starter().map(seats::indexOf).orElse(-1),
                    press);
            transaction.show(transaction
                    .open(table, transaction.newId(), game.place().beside(Occasion.OPEN, number++))
                    .table());
        }
    }

    /**
     * A match that needs no lobby. It has a seed of its own, since the first table to end reveals its seed.
     *
     * @param starter a place among the players, or -1 to draw one
     */
    NewGame<Match> dealt(Terms terms, List<Long> members, List<Entrant> entrants, int starter, long id) {
        Seed seed = Seed.random(chance);
        int first = starter < 0 ? dice.draw(seed, id, 0, members.size()) : starter;
        return new NewGame<>(
                rules,
                members,
                List.of(new Event.Opened(terms, seed, entrants, Seat.FIRST, null), new Event.Started(first, id)));
    }

    private static int nextNumber(List<Table<Match>> tables) {
        return tables.stream().mapToInt(table -> table.place().table()).max().orElse(0) + 1;
    }

    private static List<Table<Match>> tablesAmong(List<Table<Match>> games) {
        return games.stream()
                .filter(game -> game.place().occasion() != Occasion.DUEL)
                .toList();
    }
}
