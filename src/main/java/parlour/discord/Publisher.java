package parlour.discord;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.components.container.Container;
import org.jspecify.annotations.Nullable;
import parlour.game.Rules;
import parlour.game.State;
import parlour.table.Place;
import parlour.table.Scope;
import parlour.table.Shown;
import parlour.table.ShownBoards;
import parlour.table.Table;
import parlour.table.Tables;
import parlour.text.Language;

/** Hands each game's changes to the one {@link Board} that speaks for it. */
final class Publisher implements Surroundings {
    private static final Duration BETWEEN_SWEEPS = Duration.ofSeconds(10);

    private final Tables tables;
    private final ShownBoards shownBoards;
    private final Languages languages;
    private final Pending pending;
    private final Clock clock;
    private final Map<String, Function<Table<?>, Container>> views = new HashMap<>();
    private final Map<Long, Board> boards = new ConcurrentHashMap<>();

    /** The boards that may have work to do, the longest waiting first. Most boards only wait for their next move. */
    private final Set<Long> restless = Collections.synchronizedSet(new LinkedHashSet<>());

    private final Set<Place> lostPlaces = ConcurrentHashMap.newKeySet();

    private final Allowance allowance;
    private volatile @Nullable Wire wire;
    private Instant nextSweep = Instant.MIN;

    Publisher(Tables tables, ShownBoards shownBoards, Languages languages, Pending pending, Clock clock) {
        this.languages = languages;
        this.tables = tables;
        this.shownBoards = shownBoards;
        this.pending = pending;
        this.clock = clock;
        this.allowance = new Allowance(clock);
    }

    /** Called for each game before connecting. */
    @SuppressWarnings("unchecked") // The view is found by the table's own kind.
    <S extends State> void addView(Rules<S> rules, BoardView<S> view) {
        views.put(rules.kind(), table -> view.draw((S) table.state(), new Frame(table, languageOf(table))));
    }

    /** REST requests may go through any shard, connected or not. */
    void sendThrough(JDA shard) {
        wire = new Wire(shard);
    }

    /** Acts on a game's board, which cannot be dropped from memory meanwhile. May read the database. */
    void withBoard(long game, Consumer<Board> action) {
        boards.compute(game, (id, known) -> {
            Board board = known != null ? known : new Board(tables.get(id), shownBoards.of(id), this, pending, clock);
            restless.add(id);
            action.accept(board);
            return board;
        });
    }

    void refresh(Table<?> table) {
        if (table.place().hasBoard()) {
            withBoard(table.id(), board -> board.refresh(table));
        }
    }

    /** Returns at once, so the database's writer may call it. */
    void moveDown(Table<?> table) {
        pending.track(
                "move a board",
                CompletableFuture.runAsync(() -> withBoard(table.id(), board -> board.moveDown(table)), Board::later));
    }

    String link(Table<?> table) {
        StringBuilder link = new StringBuilder();
        withBoard(table.id(), board -> link.append(board.link()));
        return link.toString();
    }

    /** The games in these places whose boards lag behind them, as they may after a restart. */
    List<Long> lagging(Scope places) {
        return shownBoards.lagging(places);
    }

    void catchUp(long game) {
        Table<?> table = tables.get(game);
        if (table.place().hasBoard()) {
            withBoard(game, board -> board.retry(table));
        }
    }

    /** Whether the game's board is out of date, and the last attempt to mend that failed. */
    boolean isFailing(long game) {
        Board board = boards.get(game);
        return board != null && board.isFailing();
    }

    /** The games in these places that are running, or that the bot still has something to send for. */
    List<Long> gamesIn(Scope places) {
        Stream<Long> sending = boards.entrySet().stream()
                .filter(board -> places.places().test(board.getValue().place()))
                .map(Map.Entry::getKey);
        return Stream.of(tables.runningIn(places).stream(), lagging(places).stream(), sending)
                .flatMap(games -> games)
                .distinct()
                .toList();
    }

    /** Closes a game whose place is gone, and stops its retries. */
    void close(long game) {
        tables.close(game);
        Optional.ofNullable(boards.get(game)).ifPresent(Board::abandon);
    }

    /** The places that Discord has called unknown since this was last asked. */
    Set<Place> takeLostPlaces() {
        Set<Place> lost = Set.copyOf(lostPlaces);
        lostPlaces.removeAll(lost);
        return lost;
    }

    /** Retries what failed or had to wait, and drops the boards that are of no more use. */
    void tend() {
        List<Long> games = new ArrayList<>(restless);
        if (!clock.instant().isBefore(nextSweep)) {
            nextSweep = clock.instant().plus(BETWEEN_SWEEPS);
            games.addAll(boards.keySet());
        }
        games.forEach(game -> boards.computeIfPresent(game, this::tend));
    }

    private @Nullable Board tend(long game, Board board) {
        if (board.tend()) {
            restless.add(game);
            return board;
        }
        restless.remove(game);
        return board.expectsMoves() ? board : null;
    }

    @Override
    public Container draw(Table<?> table) {
        return requireNonNull(views.get(table.rules().kind())).apply(table);
    }

    @Override
    public boolean mayUseChannel() {
        return allowance.take();
    }

    @Override
    public Language languageOf(Table<?> table) {
        return languages.ofServer(table.place().guild());
    }

    @Override
    public Wire wire() {
        return requireNonNull(wire, "Not connected");
    }

    @Override
    public CompletableFuture<?> save(long game, Shown shown) {
        return shownBoards.save(game, shown);
    }

    @Override
    public void channelIsGone(Place place) {
        lostPlaces.add(place);
    }
}
