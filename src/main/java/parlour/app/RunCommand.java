package parlour.app;

import java.net.InetSocketAddress;
import java.security.SecureRandom;
import java.time.Clock;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.discord.ConnectionException;
import parlour.discord.Login;
import parlour.store.UnusableDatabaseException;
import parlour.supersix.rules.Dice;
import parlour.terminal.Terminal;
import picocli.CommandLine.Command;

/** {@code parlour run}. */
@Command(name = "run", description = "Connect to Discord and host games until stopped.")
final class RunCommand implements Callable<Integer> {
    @Override
    public Integer call() throws ConfigurationException, UnusableDatabaseException, ConnectionException {
        Configuration configuration = Configuration.ofHost();
        Logging.start();
        HeapWatch.start();
        Logger log = LoggerFactory.getLogger(RunCommand.class);
        configuration.warnings().forEach(log::warn);
        Login login = configuration.login();
        Optional<InetSocketAddress> monitor = configuration.monitor();

        try (Bot bot = new Bot(
                login,
                configuration.database(),
                Clock.systemUTC(),
                new SecureRandom()::nextInt,
                Dice.PROVABLE,
                Bot.GAMES)) {
            Runtime.getRuntime().addShutdownHook(new Thread(bot::close, "shutdown"));
            if (monitor.isPresent()) {
                log.info("Serving /health and /metrics on port {}", bot.monitorAt(monitor.get()));
            }
            bot.chat().useOwnEmojis();
            bot.chat().connect();
            bot.chat().inviteLink().ifPresent(link -> log.info("Connected. Invite the bot with {}", link));
            bot.chat().awaitEnd();
        }
        return Terminal.DONE;
    }
}
