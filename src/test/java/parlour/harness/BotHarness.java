package parlour.harness;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.read.ListAppender;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.SqlLogger;
import org.jdbi.v3.core.statement.StatementContext;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;
import parlour.app.InProcess;
import parlour.discord.DiscordRuntime;
import parlour.discord.gateway.Login;
import parlour.discord.routing.Feature;
import parlour.play.GameFeature;
import parlour.store.backup.PostgresCopy;
import parlour.store.postgres.PostgresAddress;

/**
 * The real bot in this process, on a real database, playing in a fake server with a controlled clock and scripted dice.
 */
public final class BotHarness extends FakeServer {
    private static final int READERS = 4;

    public final TestClock clock;
    public final ScriptedChance chance = new ScriptedChance();

    /** The SQLite file. On PostgreSQL, what a test puts there before the first start is copied over. */
    public final Path database;

    public final TestDatabase stored;
    private boolean started;

    private final ListAppender<ILoggingEvent> log = new ListAppender<>();
    private final List<CompletableFuture<Void>> holds = new ArrayList<>();
    private final List<Function<DiscordRuntime, Feature>> extras = new ArrayList<>();
    private final List<Function<DiscordRuntime, GameFeature>> moreGames = new ArrayList<>();
    private boolean troubleExpected;
    private boolean bugExpected;
    private boolean monitored;
    private boolean ownEmojis;
    private int monitorPort;
    private InProcess.WiredBot bot;

    public BotHarness(Path folder, TestClock clock, int shards) throws IOException {
        super(clock, shards);
        this.clock = clock;
        this.database = folder.resolve("parlour.db");
        this.stored = TestDatabase.in(folder);
        log.list = new CopyOnWriteArrayList<>();
        log.start();
        rootLogger().addAppender(log);
    }

    public void startBot() {
        connectBot();
        settle();
    }

    /** Returns before the bot has come to rest. */
    public void connectBot() {
        try {
            if (!started && Files.exists(database) && stored.address() instanceof PostgresAddress server) {
                PostgresCopy.run(database, server, progress -> {});
            }
            if (!TestDatabase.ON_POSTGRES && Files.notExists(database)) {
                Files.write(database, TestDatabase.emptyFile());
            }
            if (started && stored.address() instanceof PostgresAddress) {
                stored.execute("DELETE FROM turn"); // The stand-in asks for no wait between two logins.
            }
            started = true;
            bot = new InProcess.WiredBot(
                    new Login(discord.token(), discord.api(), OptionalInt.empty()),
                    stored.open(),
                    clock,
                    chance,
                    moreGames);
            extras.forEach(extra -> bot.runtime().add(extra.apply(bot.runtime())));
            if (monitored) {
                monitorPort = bot.monitorOnLoopback();
            }
            if (ownEmojis) {
                bot.runtime().useOwnEmojis();
            }
            bot.runtime().connect();
            FakeServer.eventually(
                    () -> assertThat(bot.runtime().vitals().isConnected()).isTrue());
        } catch (Exception failure) {
            throw new AssertionError(failure);
        }
    }

    /** Has the bot serve {@code /health} and {@code /metrics} from its next start. */
    public void monitor() {
        monitored = true;
    }

    /** Has the bot upload and use its emojis from its next start, which takes most of a second. */
    public void useOwnEmojis() {
        ownEmojis = true;
    }

    /** Gives the bot a feature of the test's own from its next start. */
    public void add(Function<DiscordRuntime, Feature> feature) {
        extras.add(feature);
    }

    /** Gives the bot a game of the test's own from its next start, wired as the bot's own games are. */
    public void addGame(Function<DiscordRuntime, GameFeature> game) {
        moreGames.add(game);
    }

    public int monitorPort() {
        return monitorPort;
    }

    public void stopBot() {
        if (bot != null) {
            bot.close();
            bot = null;
        }
    }

    public void restart() {
        stopBot();
        startBot();
    }

    public InProcess.WiredBot bot() {
        return bot;
    }

    /** Moves the clock, and lets the bot do what has become due. */
    public void pass(Duration time) {
        clock.advance(time);
        settle();
    }

    public void passSeconds(long seconds) {
        pass(Duration.ofSeconds(seconds));
    }

    @Override
    public void settle() {
        if (bot != null) {
            assertThat(bot.runtime().settle(Duration.ofSeconds(30)))
                    .as("the bot comes to rest")
                    .isTrue();
        }
    }

    /** Returns once the bot has taken in every gateway event so far, which it does in order. */
    public void sync() {
        moderator.in(moderator.dms()).slash("help");
    }

    /** As {@link #sync}, for when the bot is being held up and cannot come to rest. */
    public void awaitEvents() {
        assertThat(moderator.in(moderator.dms()).begin("help").awaitCallback()).isPresent();
    }

    /** Keeps the database's writer busy until the result is completed, or the test ends. */
    public CompletableFuture<Void> holdWriter() {
        return hold(wait -> {
            var unused = bot.database().writeLater(sql -> {
                wait.run();
                return true;
            });
        });
    }

    /** Keeps the thread that serves deadlines busy, in the same way. */
    public CompletableFuture<Void> holdTimers() {
        return hold(bot.runtime().jobs()::everyTick);
    }

    private CompletableFuture<Void> hold(Consumer<Runnable> thread) {
        CompletableFuture<Void> held = new CompletableFuture<>();
        CompletableFuture<Void> released = new CompletableFuture<>();
        holds.add(released);
        thread.accept(() -> {
            held.complete(null);
            released.join();
        });
        held.join();
        return released;
    }

    public <T> List<T> query(Class<T> type, String sql) {
        return bot.database().read(handle -> handle.select(sql).mapTo(type).list());
    }

    /** The names of all stored facts, in order. */
    public List<String> facts() {
        return query(String.class, "SELECT name FROM fact ORDER BY game_id, number");
    }

    /** JDA only logs a payload that it cannot use, so any warning fails a test that has not called this. */
    public void expectTrouble() {
        troubleExpected = true;
    }

    public void expectBug() {
        expectTrouble();
        bugExpected = true;
    }

    public String log() {
        return text(log.list.stream());
    }

    /** Ends one test as {@link #close} would, and gives the next an empty database and a new server on the same bot. */
    void startAfresh() {
        String warnings = warnings();
        holds.forEach(hold -> hold.complete(null));
        discord.faults().clear();
        discord.onCall(calls::add);
        world.removeBot(server);
        world.announceOldServer("Game Club", this::furnish);
        sync();
        assertRulesWereKept();
        assertLogIsClean(warnings);

        List<String> tables = stored.tables();
        bot.database().write(sql -> {
            tables.stream()
                    .sorted(Comparator.comparing(List.of("seat", "game")::indexOf))
                    .forEach(table -> sql.execute("DELETE FROM " + table));
            return tables;
        });
        clock.advance(Duration.ofSeconds(1)); // Otherwise the ids of the deleted games would be given out again.
        calls.clear();
        log.list.clear();
        chance.reset();
        troubleExpected = false;
        bugExpected = false;
    }

    @Override
    public void close() {
        String warnings = warnings();
        holds.forEach(hold -> hold.complete(null));
        discord.faults().clear();
        stopBot();
        rootLogger().detachAppender(log);
        super.close();
        assertLogIsClean(warnings);
    }

    private String warnings() {
        return text(log.list.stream().filter(line -> line.getLevel().isGreaterOrEqual(Level.WARN)));
    }

    private void assertLogIsClean(String warnings) {
        assertThat(log()).doesNotContain(discord.token());
        assertThat(bugExpected ? "" : log()).doesNotContain("Bug ");
        assertThat(troubleExpected ? "" : warnings).as("warnings in the log").isEmpty();
    }

    private static String text(Stream<ILoggingEvent> lines) {
        return lines.map(line -> line.getFormattedMessage()
                        + (line.getThrowableProxy() == null
                                ? ""
                                : ThrowableProxyUtil.asString(line.getThrowableProxy())))
                .collect(joining("\n"));
    }

    private static ch.qos.logback.classic.Logger rootLogger() {
        return (ch.qos.logback.classic.Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
    }

    /** Has every read fail as it would on a broken disk, until the result is run. Writes go on. */
    public Runnable breakReads() {
        AtomicBoolean broken = new AtomicBoolean(true);
        SqlLogger disk = new SqlLogger() {
            @Override
            public void logBeforeExecution(StatementContext statement) {
                if (broken.get()) {
                    throw new UnableToExecuteStatementException(
                            new SQLiteException("disk I/O error", SQLiteErrorCode.SQLITE_IOERR), statement);
                }
            }
        };
        onReaders(READERS, reader -> reader.setSqlLogger(disk));
        return () -> broken.set(false);
    }

    /** Nested reads hold one connection each. */
    private int onReaders(int count, Consumer<Handle> action) {
        return count == 0
                ? 0
                : bot.database().read(reader -> {
                    action.accept(reader);
                    return onReaders(count - 1, action);
                });
    }
}
