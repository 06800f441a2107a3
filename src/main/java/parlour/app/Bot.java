package parlour.app;

import java.nio.file.Path;
import java.time.Clock;
import java.util.concurrent.atomic.AtomicBoolean;
import parlour.discord.Chat;
import parlour.discord.Login;
import parlour.game.Chance;
import parlour.help.Help;
import parlour.ladder.chat.LadderChat;
import parlour.mastermind.chat.MastermindChat;
import parlour.store.Database;
import parlour.store.UnusableDatabaseException;
import parlour.supersix.chat.SuperSixChat;
import parlour.supersix.rules.Dice;

/** The whole bot, wired together. */
final class Bot implements AutoCloseable {
    private final Database database;
    private final Chat chat;
    private final AtomicBoolean closed = new AtomicBoolean();

    /** Opens the database. Nothing is sent anywhere until its {@link #chat} connects. */
    Bot(Login login, Path databaseFile, Clock clock, Chance chance, Dice dice) throws UnusableDatabaseException {
        database = Database.open(databaseFile);
        chat = new Chat(login, database, clock, chance);
        chat.add(new MastermindChat(chat, clock, chance));
        chat.add(new SuperSixChat(chat, chance, dice));
        chat.add(new LadderChat(chat));
        chat.add(new Help());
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
        if (!closed.getAndSet(true)) {
            chat.close();
            database.close();
        }
    }
}
