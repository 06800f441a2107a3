package parlour.app;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.admin.SettingsChat;
import parlour.daily.Daily;
import parlour.discord.Chat;
import parlour.discord.Game;
import parlour.discord.Login;
import parlour.game.Chance;
import parlour.help.Help;
import parlour.ladder.chat.LadderChat;
import parlour.mastermind.chat.MastermindChat;
import parlour.monitor.Metrics;
import parlour.monitor.Monitor;
import parlour.night.chat.NightChat;
import parlour.privacy.Privacy;
import parlour.settings.WordVerdicts;
import parlour.standings.Standings;
import parlour.store.Database;
import parlour.store.UnusableDatabaseException;
import parlour.supersix.chat.SuperSixChat;
import parlour.supersix.rules.Dice;

/** The whole bot, wired together. */
final class Bot implements AutoCloseable {
    private final Database database;
    private final Chat chat;
    private @Nullable Monitor monitor;
    private boolean closed;

    /** Opens the database. Nothing is sent anywhere until its {@link #chat} connects. */
    Bot(Login login, Path databaseFile, Clock clock, Chance chance, Dice dice) throws UnusableDatabaseException {
        database = Database.open(databaseFile);
        chat = new Chat(login, database, clock, chance);
        WordVerdicts verdicts = new WordVerdicts(database);
        MastermindChat mastermind = new MastermindChat(chat, clock, chance);
        LadderChat ladder = new LadderChat(chat, verdicts, clock, chance);
        Daily daily = new Daily(chat, database, clock, List.of(ladder.asDaily(), mastermind.asDaily()));
        List<Game> games = List.of(mastermind, new SuperSixChat(chat, chance, dice), ladder);
        games.forEach(chat::add);
        List.of(
                        daily,
                        new NightChat(chat, games),
                        new Standings(chat, database, clock, games, daily),
                        new Privacy(chat, database, clock),
                        new SettingsChat(chat.settings(), daily, verdicts),
                        new Help())
                .forEach(chat::add);
    }

    /** Serves {@code /health} and {@code /metrics}, and gives their port. Call it before connecting. */
    synchronized int monitorAt(InetSocketAddress address) throws ConfigurationException {
        Metrics metrics = new Metrics();
        chat.reportTo(metrics);
        try {
            monitor = Monitor.start(address, metrics, chat, database);
            return monitor.port();
        } catch (IOException failure) {
            throw Configuration.cannotListen(address, failure);
        }
    }

    Chat chat() {
        return chat;
    }

    Database database() {
        return database;
    }

    /** Finishes the moves in hand first. A second caller waits for the first. */
    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            Optional.ofNullable(monitor).ifPresent(Monitor::close);
            chat.close();
            database.close();
        }
    }
}
