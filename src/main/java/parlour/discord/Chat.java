package parlour.discord;

import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.dv8tion.jda.api.entities.User;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.game.Chance;
import parlour.game.Rules;
import parlour.game.State;
import parlour.settings.Settings;
import parlour.store.Database;
import parlour.table.ShownBoards;
import parlour.table.Tables;

/** Parlour's presence on Discord. Features are added to it, and then it connects. */
public final class Chat implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Chat.class);

    /** With the shards' own wait, this stays within the 10 seconds that Docker allows before it kills. */
    private static final Duration LAST_MOVES = Duration.ofSeconds(6);

    private final Routes routes = new Routes();
    private final Pending pending = new Pending();
    private final Lanes lanes = new Lanes(pending);
    private final Connection connection = new Connection(lanes.requests);
    private final Login login;
    private final Tables tables;
    private final Settings settings;
    private final Languages languages;
    private final Publisher publisher;
    private final Clock clock;
    private final Caretaker caretaker;
    private final Database database;
    private Meter meter = Meter.NONE;

    public Chat(Login login, Database database, Clock clock, Chance chance) {
        this.login = login;
        this.tables = new Tables(database, clock);
        this.settings = new Settings(database);
        this.languages = new Languages(settings, connection::guild);
        this.publisher = new Publisher(tables, new ShownBoards(database), languages, pending, clock);
        this.clock = clock;
        this.database = database;
        this.caretaker = new Caretaker(tables.deadlines(chance), publisher, lanes.solvers, clock);
    }

    public Tables tables() {
        return tables;
    }

    public Settings settings() {
        return settings;
    }

    public Languages languages() {
        return languages;
    }

    /** Brings a game's board up to date, after a change that no desk made. */
    public void repaint(long game) {
        publisher.catchUp(game);
    }

    public Herald herald() {
        return new Herald(publisher, caretaker, lanes.posts);
    }

    public Downloads downloads() {
        return new Downloads(login.api());
    }

    /** Sets up a kind of game that has a board. */
    public <S extends State> Desk<S> deskFor(Rules<S> rules, BoardView<S> view) {
        tables.add(rules);
        publisher.addView(rules, view);
        return new Desk<>(rules, tables, publisher);
    }

    public void add(Feature feature) {
        feature.addTo(routes);
    }

    /** Runs work that nobody waits for in the background, if there is room for it. */
    public void whenFree(Runnable work) {
        lanes.studies.offer(work);
    }

    /** Sends a direct message. If the member does not take them, {@code ifClosed} runs instead, and must not block. */
    public void whisper(User member, MessageCreateData message, Runnable ifClosed) {
        pending.track(
                "send a DM",
                member.openPrivateChannel()
                        .flatMap(channel -> channel.sendMessage(message))
                        .submit()
                        .handle((sent, failure) -> {
                            if (failure != null) {
                                ifClosed.run();
                            }
                            return true;
                        }));
    }

    /** Call it before connecting. */
    public void reportTo(Meter newMeter) {
        meter = newMeter;
    }

    public Vitals vitals() {
        Map<String, Integer> queues = new HashMap<>(lanes.depths());
        queues.put("write", database.queuedWrites());
        return connection.vitals(queues);
    }

    /** Logs in, and returns once the bot takes commands. */
    public void connect() throws ConnectionException {
        caretaker.start();
        Router router = new Router(routes, lanes, new Responder.Context(pending, languages, settings, meter), clock);
        connection.open(login, routes.commands(), List.of(caretaker, router), new Chronicle(meter));
    }

    /** The link that adds the bot to a server with the least permissions, once it has connected. */
    public Optional<String> inviteLink() {
        return connection.inviteLink();
    }

    /** Returns when this is closed, or throws if Discord ends the connection for good. */
    public void awaitEnd() throws ConnectionException {
        connection.awaitEnd();
    }

    /** Serves whatever is due by the clock, and returns whether all work was then done within the limit. */
    public boolean settle(Duration limit) {
        caretaker.tickNow();
        return pending.awaitDone(limit);
    }

    /** Finishes the moves in hand and their answers, then disconnects. */
    @Override
    public void close() {
        lanes.stop();
        if (inviteLink().isPresent()) {
            LOG.info("Stopping once the moves in hand are answered");
        }
        caretaker.stop();
        if (!pending.awaitDone(LAST_MOVES)) {
            LOG.warn("Stopping with answers unsent. Their moves are stored, and the next start repaints their boards.");
        }
        connection.close();
    }
}
