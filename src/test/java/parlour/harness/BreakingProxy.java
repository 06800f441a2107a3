package parlour.harness;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.commons.lang3.StringUtils;
import parlour.store.postgres.PostgresAddress;

/** Stands between the bot and the test's PostgreSQL server, on loopback, and can break a connection at its commit. */
public final class BreakingProxy implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final AtomicReference<Break> next = new AtomicReference<>();
    private final TestDatabase database;
    private final String server;

    public enum Break {
        BEFORE_IT_ARRIVES,
        BEFORE_IT_IS_ANSWERED
    }

    public BreakingProxy(TestDatabase database) throws IOException {
        this.database = database;
        this.server = ((PostgresAddress) database.address()).hosts();
        var unused = threads.submit(this::accept);
    }

    /** The database as reached through the proxy, with every statement sent as readable text. */
    public TestDatabase database() {
        return TestDatabase.at(database.setting().replace(server, "127.0.0.1:" + listener.getLocalPort())
                + "?sslmode=disable&prepareThreshold=0");
    }

    /** Breaks the connection at the next commit of a fact. */
    public void breakNextMove(Break when) {
        next.set(when);
    }

    /** New connections are refused from now on, as by a server that is down. Those that are open stay so. */
    public void refuseNewConnections() throws IOException {
        listener.close();
    }

    public boolean hasBroken() {
        return next.get() == null;
    }

    private boolean accept() throws IOException {
        while (true) {
            Socket bot = listener.accept();
            Socket postgres = new Socket(
                    InetAddress.getLoopbackAddress(), Integer.parseInt(StringUtils.substringAfter(server, ':')));
            bot.setTcpNoDelay(true);
            postgres.setTcpNoDelay(true);
            var unusedUp = threads.submit(() -> forward(bot, postgres));
            var unusedDown = threads.submit(() -> postgres.getInputStream().transferTo(bot.getOutputStream()));
        }
    }

    /** The server's side is left open at a break, as it is when a network fails. */
    private boolean forward(Socket bot, Socket postgres) throws IOException {
        byte[] buffer = new byte[1 << 16];
        boolean hasFact = false;
        for (int length; (length = bot.getInputStream().read(buffer)) > 0; ) {
            String text = new String(buffer, 0, length, StandardCharsets.ISO_8859_1);
            hasFact = !text.contains("BEGIN") && (hasFact || text.contains("INSERT INTO fact"));
            Break now = hasFact && text.contains("COMMIT") ? next.getAndSet(null) : null;
            if (now != null) {
                bot.shutdownOutput();
            }
            if (now != Break.BEFORE_IT_ARRIVES) {
                postgres.getOutputStream().write(buffer, 0, length);
            }
            if (now != null) {
                return false;
            }
        }
        postgres.close();
        return true;
    }

    @Override
    public void close() throws IOException {
        listener.close();
        threads.shutdownNow();
    }
}
