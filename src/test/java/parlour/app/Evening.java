package parlour.app;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.read.ListAppender;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.discord.ConnectionException;
import parlour.discord.Login;
import parlour.store.UnusableDatabaseException;

/** The real bot in this process, on real SQLite, playing in a club with a controlled clock and scripted dice. */
final class Evening extends Club {
    final TestClock clock;
    final ScriptedChance chance = new ScriptedChance();
    final Path database;

    private final ListAppender<ILoggingEvent> log = new ListAppender<>();
    private boolean troubleExpected;
    private boolean bugExpected;
    private boolean monitored;
    private int monitorPort;
    private Bot bot;

    Evening(Path folder, TestClock clock, int shards) throws IOException {
        super(clock, shards);
        this.clock = clock;
        this.database = folder.resolve("parlour.db");
        log.list = new CopyOnWriteArrayList<>();
        log.start();
        rootLogger().addAppender(log);
    }

    void startBot() {
        try {
            bot = new Bot(new Login(discord.token(), discord.api()), database, clock, chance, chance);
            if (monitored) {
                monitorPort = bot.monitorAt(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            }
            bot.chat().connect();
            Club.eventually(() -> assertThat(bot.chat().vitals().isConnected()).isTrue());
        } catch (ConfigurationException | UnusableDatabaseException | ConnectionException failure) {
            throw new AssertionError(failure);
        }
        settle();
    }

    /** Has the bot serve {@code /health} and {@code /metrics} from its next start. */
    void monitor() {
        monitored = true;
    }

    int monitorPort() {
        return monitorPort;
    }

    void stopBot() {
        if (bot != null) {
            bot.close();
            bot = null;
        }
    }

    void restart() {
        stopBot();
        startBot();
    }

    Bot bot() {
        return bot;
    }

    /** Moves the clock, and lets the bot do what has become due. */
    void pass(Duration time) {
        clock.advance(time);
        settle();
    }

    void passSeconds(long seconds) {
        pass(Duration.ofSeconds(seconds));
    }

    @Override
    void settle() {
        if (bot != null) {
            assertThat(bot.chat().settle(Duration.ofSeconds(30)))
                    .as("the bot comes to rest")
                    .isTrue();
        }
    }

    /** Returns once the bot has taken in every gateway event so far, which it does in order. */
    void sync() {
        moderator.in(moderator.dms()).slash("help");
    }

    <T> List<T> query(Class<T> type, String sql) {
        return bot.database().read(handle -> handle.select(sql).mapTo(type).list());
    }

    /** The names of all stored facts, in order. */
    List<String> facts() {
        return query(String.class, "SELECT name FROM fact ORDER BY game_id, number");
    }

    /** JDA only logs a payload that it cannot use, so any warning fails a test that has not called this. */
    void expectTrouble() {
        troubleExpected = true;
    }

    void expectBug() {
        expectTrouble();
        bugExpected = true;
    }

    String log() {
        return text(log.list.stream());
    }

    @Override
    public void close() {
        String warnings = text(log.list.stream().filter(line -> line.getLevel().isGreaterOrEqual(Level.WARN)));
        discord.faults().clear();
        stopBot();
        rootLogger().detachAppender(log);
        super.close();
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
}
