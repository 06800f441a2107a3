package parlour.discord;

import java.time.Clock;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.LongFunction;
import net.dv8tion.jda.api.entities.User;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import okhttp3.HttpUrl;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.discord.actions.GameActions;
import parlour.discord.background.Jobs;
import parlour.discord.background.Servers;
import parlour.discord.board.BoardPublisher;
import parlour.discord.board.DeadlineLoop;
import parlour.discord.board.PlaceTokens;
import parlour.discord.dispatch.Route;
import parlour.discord.dispatch.Router;
import parlour.discord.dispatch.ServerQueues;
import parlour.discord.gateway.CommandRegistration;
import parlour.discord.gateway.Connection;
import parlour.discord.gateway.ConnectionException;
import parlour.discord.gateway.EmojiUpload;
import parlour.discord.gateway.Login;
import parlour.discord.gateway.ShardTracker;
import parlour.discord.gateway.Vitals;
import parlour.discord.message.Languages;
import parlour.discord.message.Visit;
import parlour.discord.outbox.Outbox;
import parlour.discord.outbox.Sender;
import parlour.discord.rest.Callbacks;
import parlour.discord.rest.InteractionReply;
import parlour.discord.rest.MessageRequests;
import parlour.discord.rest.PrivateBoards;
import parlour.discord.rest.RequestBudget;
import parlour.discord.rest.RichText;
import parlour.discord.routing.BotPermissions;
import parlour.discord.routing.Downloads;
import parlour.discord.routing.Feature;
import parlour.discord.routing.Invites;
import parlour.discord.routing.Question;
import parlour.discord.routing.Responder;
import parlour.discord.routing.Routes;
import parlour.discord.routing.Titles;
import parlour.discord.ui.BoardView;
import parlour.discord.ui.Frame;
import parlour.discord.work.Lane;
import parlour.discord.work.Meter;
import parlour.discord.work.PendingWork;
import parlour.discord.work.Scheduler;
import parlour.discord.work.WorkerPools;
import parlour.engine.Deadlines;
import parlour.engine.Games;
import parlour.engine.Place;
import parlour.engine.Reach;
import parlour.engine.ShownBoards;
import parlour.engine.StoredGame;
import parlour.engine.VisitedGames;
import parlour.members.MemberNames;
import parlour.rules.Chance;
import parlour.rules.Rules;
import parlour.rules.State;
import parlour.settings.Settings;
import parlour.store.Database;

/** The bot's side of Discord. Features are added to it, and then it connects. */
public final class DiscordRuntime implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(DiscordRuntime.class);

    /**
     * How long a shutdown waits for the moves in hand. With the wait for the shards to close, it stays within the 10
     * seconds that Docker allows before it kills the process.
     */
    private static final Duration LAST_MOVES = Duration.ofSeconds(6);

    private final Routes routes;
    private final Titles titles = new Titles();
    private final Question questions = new Question();
    private final List<Feature> features = new ArrayList<>();
    private final PendingWork pending = new PendingWork();
    private final WorkerPools pools = new WorkerPools(pending);
    private final ServerQueues longWork = new ServerQueues();
    private final Scheduler scheduler = new Scheduler(InstantSource.system());
    private final RichText text = new RichText();
    private final MessageRequests requests = new MessageRequests(text);
    private final RequestBudget budget;
    private final Connection connection;
    private final Login login;
    private final Database database;
    private final Clock clock;
    private final Games games;
    private final Settings settings;
    private final MemberNames names;
    private final Languages languages;
    private final BoardPublisher publisher;
    private final ShardTracker shards;
    private final Jobs jobs;
    private final Servers servers;
    private final Visits visits;
    private final Outbox outbox;
    private Meter meter = Meter.NONE;
    private boolean ownEmojis;
    private BooleanSupplier userInstalls = () -> false;
    private LongFunction<Optional<List<Long>>> company = channel -> Optional.empty();

    /** Wires the machinery. No thread runs until {@link #connect}. */
    public DiscordRuntime(Login login, Database database, Clock clock, Chance chance) {
        this.login = login;
        this.database = database;
        this.clock = clock;
        budget = new RequestBudget(pools.of(Lane.BUDGET)::offer, database.cluster());
        connection = new Connection(pools.of(Lane.REQUEST), budget, database.cluster());
        games = new Games(database, clock);
        routes = new Routes(games.seatPolicy()::banOf);
        settings = new Settings(database);
        names = new MemberNames(database);
        names.declare(routes.data());
        questions.addTo(routes);
        languages = new Languages(settings, connection::guild);
        Deadlines deadlines = games.deadlines(chance);
        PlaceTokens tokens = new PlaceTokens(clock);
        publisher = new BoardPublisher(
                games,
                languages,
                new BoardPublisher.Services(
                        requests,
                        budget,
                        new ShownBoards(database),
                        deadlines,
                        pending,
                        tokens,
                        Visits::whyPrivate,
                        clock));
        games.showOn(publisher);
        games.onChangeElsewhere(publisher::catchUp);
        DeadlineLoop loop =
                new DeadlineLoop(deadlines, publisher, pools.of(Lane.SOLVER), scheduler::wasSuspended, clock);
        shards = new ShardTracker(requests, loop::reopen, loop::close, clock);
        jobs = new Jobs(scheduler, pools, shards, clock);
        servers = new Servers(shards);
        visits = new Visits(games, new VisitedGames(database, clock), publisher, tokens, servers);
        outbox = new Outbox(
                database,
                new Sender(requests, budget, database, clock),
                jobs,
                servers,
                pools.of(Lane.POST),
                pending,
                clock);
        scheduler.everyTick(() -> loop.tick(shards.isAnyConnected(), this::reach));
    }

    private Frame frameOf(StoredGame<?> game) {
        long guild = game.place().guild();
        return new Frame(
                game,
                languages.ofServer(guild),
                member -> names.of(guild, member),
                () -> servers.mayAttach(game.place()),
                () -> games.payOf(game.id()));
    }

    private Route route(IReplyCallback event, InteractionReply.Context context) {
        Responder responder = new Responder(
                new InteractionReply(event, languages.note(event), context), languages, settings, names, questions);
        Route route = routes.find(responder);
        return Visit.of(event)
                .map(place -> route.around(handler -> visits.around(place, responder, handler)))
                .orElse(route);
    }

    private Reach reach(Place place) {
        if (Place.isVisited(place.guild())) {
            return shards.hears(place.guild()) ? Reach.OPEN : Reach.OUTAGE;
        }
        return shards.guild(place.guild())
                .map(guild -> BotPermissions.reach(guild, place))
                .orElse(Reach.OUTAGE);
    }

    public Games games() {
        return games;
    }

    /** The database, for a feature that has tables of its own. */
    public Database database() {
        return database;
    }

    public Settings settings() {
        return settings;
    }

    public Languages languages() {
        return languages;
    }

    /** Brings a game's board up to date, after a change that no command or button of its own made. */
    public void repaint(long game) {
        publisher.catchUp(game);
    }

    /** Who is at the game night in a channel. Empty if there is none. */
    public Optional<List<Long>> companyIn(long channel) {
        return company.apply(channel);
    }

    /** Sets the look-up behind {@link #companyIn}. The feature that runs game nights calls this before connecting. */
    public void provideCompany(LongFunction<Optional<List<Long>>> inChannel) {
        company = inChannel;
    }

    public ServerRequests serverRequests() {
        return new ServerRequests(requests, budget, languages);
    }

    public Titles titles() {
        return titles;
    }

    public Outbox outbox() {
        return outbox;
    }

    public Jobs jobs() {
        return jobs;
    }

    public Servers servers() {
        return servers;
    }

    public Downloads downloads() {
        return new Downloads(login.api());
    }

    /** Sets up a kind of game that has a board. */
    public <S extends State> GameActions<S> actionsFor(Rules<S> rules, BoardView<S> view) {
        games.add(rules);
        publisher.addView(rules, game -> view.draw(game.state(), frameOf(game)));
        return new GameActions<>(rules, games, publisher, names);
    }

    public void add(Feature feature) {
        feature.addTo(routes);
        features.add(feature);
    }

    /** Sends a direct message. If the member does not take them, {@code ifClosed} runs instead, and must not block. */
    public void sendDm(User member, MessageCreateData message, Runnable ifClosed) {
        pending.track(
                "send a DM",
                budget.forMember(member.openPrivateChannel())
                        .thenCompose(channel -> budget.forMember(channel.sendMessage(text.apply(message))))
                        .handle((sent, failure) -> {
                            if (failure != null) {
                                ifClosed.run();
                            }
                            return true;
                        }));
    }

    /** Sets where the metrics go. Call it before connecting. */
    public void reportTo(Meter newMeter) {
        meter = newMeter;
    }

    /**
     * Sets how soon a second press counts as a double tap, and is ignored. Zero turns that guard off. Call it before
     * connecting.
     */
    public void setDoubleTapTime(Duration window) {
        routes.setDoubleTapTime(window);
    }

    /** Has the application's own emojis uploaded and used, in place of Unicode. Call it before connecting. */
    public void useOwnEmojis() {
        ownEmojis = true;
    }

    public Vitals vitals() {
        Map<String, Integer> queues = pools.depths();
        longWork.addTo(queues);
        queues.put("write", database.queuedWrites());
        return connection.vitals(queues);
    }

    /** Whether deadlines are not being served, because the database keeps failing. */
    public boolean timersAreStalled() {
        return scheduler.isStalled();
    }

    /** Starts the features and the timers, logs in, and returns once Discord has taken or refused the commands. */
    public void connect() throws ConnectionException {
        routes.checkComplete();
        database.cluster().onLoss(connection::close);
        features.forEach(Feature::start);
        jobs.every(Duration.ofHours(1), visits::handOverToServers);
        outbox.start();
        scheduler.start();
        InteractionReply.Context context = new InteractionReply.Context(
                pending,
                scheduler,
                budget,
                meter,
                text,
                new PrivateBoards(),
                requests.ownPosts(),
                new Callbacks(HttpUrl.get(login.api().toString()), pools.of(Lane.REQUEST)));
        Router.Handlers handlers =
                new Router.Handlers(event -> route(event, context), routes::suggest, routes::replyTo, languages);
        Router router = new Router(handlers, pools, longWork, context, clock);
        // One process registers the commands and uploads the emojis. The others only fetch their ids.
        boolean first = database.shards().own(Place.NO_SERVER);
        CommandRegistration registration =
                new CommandRegistration(routes.allCommands(), first, text, scheduler, pending, clock);
        connection.open(login, router::take, List.of(shards, router), meter);
        connection
                .anyShard()
                .filter(shard -> ownEmojis)
                .ifPresent(shard -> new EmojiUpload(first, text, budget, clock).start(shard, scheduler, pending));
        connection.anyShard().ifPresent(registration::start);
        userInstalls = registration::allowsUserInstalls;
    }

    /** The link that adds the bot to a server with the least permissions, once it has connected. */
    public Optional<String> inviteLink() {
        return connection.anyShard().map(Invites::toServer);
    }

    /** The link that adds the app to a member's own account, if the Developer Portal allows that. */
    public Optional<String> userInstallLink() {
        return connection.anyShard().filter(any -> userInstalls.getAsBoolean()).map(Invites::toMember);
    }

    /** Blocks until the runtime is closed, or throws if Discord ends the connection for good. */
    public void awaitEnd() throws ConnectionException {
        connection.awaitEnd();
    }

    /** Serves whatever is due by the clock, and returns whether all work was then done within the limit. */
    public boolean settle(Duration limit) {
        scheduler.tickNow();
        return pending.awaitDone(limit);
    }

    /** Finishes the moves in hand and their answers, then disconnects. */
    @Override
    public void close() {
        pools.stop();
        if (inviteLink().isPresent()) {
            LOG.info("Stopping once the moves in hand are answered");
        }
        scheduler.stopTicks();
        publisher.stop();
        if (!pending.awaitDone(LAST_MOVES)) {
            LOG.warn("Stopping with answers unsent. Their moves are stored, and the next start repaints their boards.");
        }
        connection.close();
        scheduler.stopTimer();
    }
}
