package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import org.apache.commons.lang3.function.Failable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import parlour.discord.gateway.ConnectionException;
import parlour.discord.gateway.Login;
import parlour.discord.rest.RequestBudget;
import parlour.discord.rest.RichText;
import parlour.harness.BreakingProxy;
import parlour.harness.FakeServer;
import parlour.harness.ScriptedChance;
import parlour.harness.TestClock;
import parlour.harness.TestDatabase;
import parlour.sandbox.rest.Fault;
import parlour.store.Database;
import parlour.store.Shards;

/**
 * Bots in this process that share a PostgreSQL database, as several processes would. {@link ClusterIT} kills real ones.
 */
@Tag("slow")
@Tag("postgres")
class SeveralBotsTest {
    private static final Duration NO_HANG = Duration.ofSeconds(40);

    private final TestClock clock = new TestClock();
    private final List<InProcess.WiredBot> bots = new ArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private TestDatabase server;

    /** Its server is on shard 1 of 2. */
    private FakeServer fake;

    @BeforeEach
    void prepare() throws IOException {
        server = TestDatabase.onPostgres();
        fake = new FakeServer(clock, 2);
    }

    @AfterEach
    void stop() {
        threads.shutdownNow();
        bots.forEach(InProcess.WiredBot::close);
        if (fake != null) {
            fake.close();
        }
    }

    private InProcess.WiredBot wired(TestDatabase through, int shard) throws Exception {
        Login login = new Login(fake.discord.token(), fake.discord.api(), OptionalInt.of(2));
        Database database = Database.open(through.address(), shard(shard));
        InProcess.WiredBot bot = new InProcess.WiredBot(login, database, clock, new ScriptedChance(), List.of());
        bots.add(bot);
        return bot;
    }

    private static Shards shard(int id) {
        return new Shards(2, new TreeSet<>(Set.of(id)));
    }

    /** It is spared the wait behind the last login. */
    private InProcess.WiredBot connect(InProcess.WiredBot bot) throws Exception {
        assertThat(bot.database().cluster().awaitShards()).isTrue();
        server.execute("DELETE FROM turn");
        bot.runtime().connect();
        FakeServer.eventually(
                () -> assertThat(bot.runtime().vitals().isConnected()).isTrue());
        settle(bot);
        return bot;
    }

    private static void settle(InProcess.WiredBot bot) {
        assertThat(bot.runtime().settle(NO_HANG)).isTrue();
    }

    private void replaceTheOwner() {
        server.execute("UPDATE shard SET owner = 'a standby'");
        server.query(
                Boolean.class,
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
                        + " WHERE datname = current_database() AND application_name LIKE 'parlour %'");
    }

    private List<String> facts() {
        return server.query(String.class, "SELECT name FROM fact ORDER BY number");
    }

    @Test
    void aTurnThatRanOutWhileNobodyOwnedItsShardStartsAnewUnderTheStandby() throws Exception {
        connect(wired(server, 0)); // It registers the commands, and must leave the other shard's timers alone.
        InProcess.WiredBot owner = connect(wired(server, 1));
        InProcess.WiredBot standby = wired(server, 1);
        fake.anna.slash("supersix start", "starter", fake.anna.person()).publicly();
        fake.blanka.press("Join");
        fake.anna.press("Start");
        FakeServer.eventually(() -> assertThat(fake.board()).contains("@Anna to roll"));
        List<String> before = facts();

        owner.close();
        clock.advance(Duration.ofHours(1));
        settle(bots.get(0));
        connect(standby);
        assertThat(facts()).isEqualTo(before);

        FakeServer.eventually(() -> {
            clock.advance(Duration.ofMinutes(1));
            settle(standby);
            assertThat(facts()).as("the timer runs again").hasSizeGreaterThan(before.size());
        });
    }

    @Test
    void onlyTheOwnerOfShardZeroUploadsTheEmojisAndTheOthersFindThem() throws Exception {
        InProcess.WiredBot other = wired(server, 1);
        other.runtime().useOwnEmojis();
        connect(other);
        assertThat(fake.calls).allMatch(call -> call.method().equals("GET"));

        InProcess.WiredBot first = wired(server, 0);
        first.runtime().useOwnEmojis();
        settle(connect(first));
        clock.advance(Duration.ofMinutes(1));
        settle(other);

        assertThat(fake.calls)
                .filteredOn(call -> call.line().matches("POST .*/emojis"))
                .hasSameSizeAs(RichText.emojiNames());
        assertThat(fake.anna.slash("mastermind quick").publicly()).contains("<:peg_a");
    }

    @Test
    void aLoginWaitsForItsTurnAndIsDroppedIfTheShardsAreLostMeanwhile() throws Exception {
        InProcess.WiredBot bot = wired(server, 1);
        assertThat(bot.database().cluster().awaitShards()).isTrue();
        bot.database().cluster().takeTurn("login 1", Duration.ofHours(1), 1);
        List<Long> queue = server.query(Long.class, "SELECT empty_at FROM turn");

        Future<?> connecting = threads.submit(() -> Failable.run(bot.runtime()::connect));
        FakeServer.eventually(() -> assertThat(server.query(Long.class, "SELECT empty_at FROM turn"))
                .isNotEqualTo(queue));
        replaceTheOwner();

        assertThat(connecting).succeedsWithin(NO_HANG);
        assertThat(bot.runtime().inviteLink()).as("a login").isEmpty();
    }

    @Test
    void aStartEndsIfTheShardsAreLostWhileDiscordIsFirstAsked() throws Exception {
        InProcess.WiredBot bot = wired(server, 1);
        assertThat(bot.database().cluster().awaitShards()).isTrue();
        CompletableFuture<Void> disconnected = new CompletableFuture<>();
        fake.discord.faults().inject("GET gateway/bot", 1, new Fault.Waits(() -> disconnected, true));

        Future<?> connecting = threads.submit(
                () -> assertThatThrownBy(bot.runtime()::connect).isInstanceOf(ConnectionException.class));
        FakeServer.eventually(() -> assertThat(fake.discord.faults().areSpent()).isTrue());
        replaceTheOwner();
        bot.runtime().awaitEnd();
        disconnected.complete(null);

        assertThat(connecting).succeedsWithin(NO_HANG);
    }

    @Test
    void twoBusyProcessesStayWithinOneGlobalLimit() throws Exception {
        fake.close();
        fake = new FakeServer(Clock.systemUTC(), 2);
        fake.discord.enforceRateLimits();
        OkHttpClient http = new OkHttpClient();
        Request request = new Request.Builder()
                .url(fake.discord.api().resolve("users/@me").toString())
                .header("Authorization", "Bot " + fake.discord.token())
                .build();
        List<ExecutorService> lanes = List.of(Executors.newSingleThreadExecutor(), Executors.newSingleThreadExecutor());
        try (Database zero = server.open(shard(0));
                Database one = server.open(shard(1))) {
            List<RequestBudget> budgets = List.of(
                    new RequestBudget(lanes.get(0), zero.cluster()), new RequestBudget(lanes.get(1), one.cluster()));
            List<CompletableFuture<Integer>> statuses = new ArrayList<>();
            for (int number = 0; number < 70; number++) {
                statuses.add(budgets.get(number % 2)
                        .submit(
                                RequestBudget.Priority.BOARD,
                                () -> CompletableFuture.completedFuture(Failable.get(() -> {
                                    try (Response response =
                                            http.newCall(request).execute()) {
                                        return response.code();
                                    }
                                }))));
            }
            assertThat(statuses.stream().map(CompletableFuture::join)).containsOnly(200);
        } finally {
            lanes.forEach(ExecutorService::shutdownNow);
        }
    }

    @Test
    void aStopDoesNotWaitForTheDatabaseToSayWhatBecameOfATimersCommit() throws Exception {
        try (BreakingProxy proxy = new BreakingProxy(server)) {
            InProcess.WiredBot bot = connect(wired(proxy.database(), 1));
            proxy.refuseNewConnections();
            proxy.breakNextMove(BreakingProxy.Break.BEFORE_IT_IS_ANSWERED);
            bot.runtime()
                    .jobs()
                    .everyTick(() -> bot.database().write(sql -> sql.execute("INSERT INTO fact SELECT * FROM fact")));
            FakeServer.eventually(() -> assertThat(proxy.hasBroken()).isTrue());

            bots.remove(bot);
            assertThat(threads.submit(bot::close)).succeedsWithin(NO_HANG);
        }
    }
}
