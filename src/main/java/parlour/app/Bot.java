package parlour.app;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Clock;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.admin.SettingsChat;
import parlour.daily.Daily;
import parlour.discord.Chat;
import parlour.discord.Game;
import parlour.discord.Login;
import parlour.discord.Solo;
import parlour.game.Chance;
import parlour.game.Rules;
import parlour.help.Help;
import parlour.ladder.chat.LadderChat;
import parlour.ladder.cli.LadderCommand;
import parlour.ladder.rules.LadderRules;
import parlour.mastermind.chat.MastermindChat;
import parlour.mastermind.cli.MastermindCommand;
import parlour.mastermind.rules.MastermindRules;
import parlour.mastermind.solver.Adviser;
import parlour.moderation.internal.Moderation;
import parlour.monitor.Metrics;
import parlour.monitor.Monitor;
import parlour.night.chat.NightChat;
import parlour.night.internal.chat.Duels;
import parlour.night.internal.chat.Plans;
import parlour.night.internal.chat.Tournaments;
import parlour.night.internal.rules.DuelRules;
import parlour.night.internal.rules.PlanRules;
import parlour.night.internal.rules.TournamentRules;
import parlour.night.rules.NightRules;
import parlour.privacy.Privacy;
import parlour.settings.WordVerdicts;
import parlour.standings.Standings;
import parlour.store.Database;
import parlour.supersix.chat.SuperSixChat;
import parlour.supersix.cli.SuperSixCommand;
import parlour.supersix.odds.Tactics;
import parlour.supersix.rules.Dice;
import parlour.supersix.rules.SuperSixRules;
import parlour.table.internal.Contest;
import parlour.welcome.internal.PlayMenu;
import parlour.welcome.internal.Welcome;

/** The whole bot, wired together. Nothing runs until its {@link #chat} connects, which starts each feature. */
final class Bot implements AutoCloseable {
    /** Each game's feature, which brings its settings, daily and stored data, and its command line. */
    static final List<GameModule> GAMES = List.of(
            new GameModule(
                    with -> new MastermindChat(with.chat, with.clock, with.chance),
                    () -> new MastermindRules(new Adviser()),
                    List.of(MastermindCommand.class)),
            new GameModule(
                    with -> new SuperSixChat(with.chat, with.chance, with.dice),
                    () -> new SuperSixRules(Dice.PROVABLE, new Tactics()),
                    List.of(SuperSixCommand.class)),
            new GameModule(
                    with -> new LadderChat(with.chat, new WordVerdicts(with.database), with.clock, with.chance),
                    LadderRules::new,
                    List.of(LadderCommand.class)));

    private final Database database;
    private final Chat chat;
    private @Nullable Monitor monitor;
    private boolean closed;

    /** The rules are for {@code check}, which replays stored games without a bot. */
    record GameModule(Function<Parts, Game> feature, Supplier<Rules<?>> rules, List<Class<?>> commands) {}

    /** What a game can be made from. */
    record Parts(Chat chat, Database database, Clock clock, Chance chance, Dice dice) {}

    /** It takes over the database, and closes it. */
    Bot(Login login, Database database, Clock clock, Chance chance, Dice dice, List<GameModule> modules) {
        this.database = database;
        chat = new Chat(login, database, clock, chance);
        Parts parts = new Parts(chat, database, clock, chance, dice);
        List<Game> games =
                modules.stream().map(module -> module.feature().apply(parts)).toList();
        List<Solo> dailies = new ArrayList<>();
        games.forEach(game -> game.daily().ifPresent(solo -> dailies.add(0, solo))); // The last game's is listed first.
        Daily daily = new Daily(chat, database, clock, dailies);

        games.forEach(chat::add);
        chat.add(daily); // Posts the dailies when they are due.
        Map<String, Contest> contests = new LinkedHashMap<>();
        games.forEach(game -> game.contest().ifPresent(contest -> contests.put(game.kind(), contest)));
        Plans plans = new Plans(chat, clock);
        chat.add(new NightChat(chat, games, plans.ofNights()));
        chat.add(plans);
        chat.add(new Tournaments(chat, contests, plans.ofTournaments()));
        chat.add(new Duels(chat, contests));
        Standings standings = new Standings(chat, database, clock, games, daily);
        chat.add(standings); // At the start, counts what an upgrade left.
        chat.add(new Moderation(chat, database, clock, standings)); // Forgets the bans that have run out.
        chat.add(new Privacy(chat, database, clock)); // Deletes the data of servers that removed the bot.
        chat.add(new SettingsChat(chat.settings(), daily));
        chat.add(new PlayMenu(games, dailies));
        chat.add(new Welcome(chat, clock)); // Greets the servers that have just added the bot.
        chat.add(new Help());
    }

    /** The rules of every kind of game that is stored. */
    static Stream<Rules<?>> rules() {
        return Stream.concat(
                GAMES.stream().map(game -> game.rules().get()),
                Stream.of(new NightRules(), new TournamentRules(), new PlanRules(), new DuelRules()));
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
            database.cluster().prepareToStop(); // The chat waits for its timers, which may be waiting for a commit.
            Optional.ofNullable(monitor).ifPresent(Monitor::close);
            chat.close();
            database.close();
        }
    }
}
