package parlour.app;

import java.net.InetSocketAddress;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.ThreadUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.discord.gateway.ConnectionException;
import parlour.discord.gateway.Login;
import parlour.games.supersix.rules.Dice;
import parlour.store.Database;
import parlour.store.Shards;
import parlour.store.StorageException;
import parlour.store.UnusableDatabaseException;
import parlour.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code parlour run}. */
@Command(name = "run", description = "Connect to Discord and host games until stopped.")
final class RunCommand implements Callable<Integer> {
    private static final Duration BETWEEN_TRIES = Duration.ofSeconds(1);

    @Option(
            names = "--adopt",
            description = "Hand the database over to this token's application."
                    + " Games end in the servers that its bot is not in.")
    private boolean adopt;

    private volatile @Nullable Bot current;
    private volatile boolean stopping;

    @Override
    public Integer call() throws ConfigurationException, UnusableDatabaseException, ConnectionException {
        Configuration configuration = Configuration.ofHost();
        Logging.start();
        HeapWatch.start();
        configuration.warnings().forEach(log()::warn);
        Login login = configuration.login();
        Optional<InetSocketAddress> monitor = configuration.monitor();
        Shards shards = configuration.shards();
        OwnApplication application = new OwnApplication(login);
        if (!adopt) {
            application.check(configuration.database());
        }
        Database database = Database.open(configuration.database(), shards);
        Runtime.getRuntime().addShutdownHook(new Thread(this::stop, "shutdown"));
        // A process that loses its shards begins again as a standby, with nothing left in memory that may be stale.
        while (serve(login, application, monitor, database)) {
            database = reopen(configuration);
        }
        return Terminal.DONE;
    }

    /** Returns whether it ended because the shards were lost. */
    private boolean serve(
            Login login, OwnApplication application, Optional<InetSocketAddress> monitor, Database database)
            throws ConfigurationException, UnusableDatabaseException, ConnectionException {
        try (Bot bot =
                new Bot(login, database, Clock.systemUTC(), new SecureRandom()::nextInt, Dice.PROVABLE, Bot.GAMES)) {
            current = bot;
            if (monitor.isPresent()) {
                log().info("Serving /health and /metrics on port {}", bot.monitorAt(monitor.get()));
            }
            if (stopping || !database.cluster().awaitShards()) {
                return false;
            }
            try {
                application.recordIn(database);
                bot.runtime().useOwnEmojis();
                bot.runtime().connect();
                bot.runtime().inviteLink().ifPresent(link -> log().info("Connected. Invite the bot with {}", link));
                bot.runtime().awaitEnd();
            } catch (ConnectionException | StorageException failure) {
                if (database.cluster().isOwner()) {
                    throw failure;
                }
            }
            return !stopping && !database.cluster().isOwner();
        }
    }

    /** The database was usable once, so an outage is waited out. */
    private static Database reopen(Configuration configuration)
            throws ConfigurationException, UnusableDatabaseException {
        for (boolean first = true; ; first = false) {
            try {
                return Database.open(configuration.database(), configuration.shards());
            } catch (UnusableDatabaseException unusable) {
                if (!unusable.isOutage()) {
                    throw unusable;
                } else if (first) {
                    log().error("{} Waiting for it.", unusable.getMessage());
                }
                ThreadUtils.sleepQuietly(BETWEEN_TRIES);
            }
        }
    }

    private void stop() {
        stopping = true;
        Optional.ofNullable(current).ifPresent(Bot::close);
    }

    /** Not a constant, since every command line makes this class, and most have no need of a log. */
    private static Logger log() {
        return LoggerFactory.getLogger(RunCommand.class);
    }
}
