package parlour.monitor;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import parlour.discord.Chat;
import parlour.discord.Vitals;
import parlour.store.Database;

/** Serves {@code /health} and {@code /metrics}. */
public final class Monitor implements AutoCloseable {
    private static final String TEXT = "text/plain; charset=utf-8";
    private static final Duration PATIENCE = Duration.ofSeconds(3);
    private static final int THREADS = 4;

    static {
        // Otherwise a client that never finishes its request would hold a thread for good.
        System.setProperty("sun.net.httpserver.maxReqTime", "10");
    }

    private final HttpServer server;
    private final ExecutorService threads = Executors.newFixedThreadPool(
            THREADS,
            BasicThreadFactory.builder()
                    .namingPattern("monitor-%d")
                    .daemon(true)
                    .build());
    private final Metrics metrics;
    private final Chat chat;
    private final Database database;

    /** It answers at once, so that a bot which is still connecting is seen to be. */
    public Monitor(InetSocketAddress address, Metrics metrics, Chat chat, Database database) throws IOException {
        this.server = HttpServer.create(address, 0);
        this.metrics = metrics;
        this.chat = chat;
        this.database = database;
        metrics.watch(chat, database);
        server.setExecutor(threads);
        server.createContext("/", this::serve);
        server.start();
    }

    public int port() {
        return server.getAddress().getPort();
    }

    private void serve(HttpExchange http) throws IOException {
        try (http) {
            if (!List.of("GET", "HEAD").contains(http.getRequestMethod())) {
                http.getResponseHeaders().set("Allow", "GET, HEAD");
                say(http, HttpURLConnection.HTTP_BAD_METHOD, "Use GET.");
                return;
            }
            switch (http.getRequestURI().getPath()) {
                case "/health" -> health(http);
                case "/metrics" ->
                    send(http, HttpURLConnection.HTTP_OK, PrometheusTextFormatWriter.CONTENT_TYPE, metrics.text());
                default -> say(http, HttpURLConnection.HTTP_NOT_FOUND, "Try /health or /metrics.");
            }
        }
    }

    private void health(HttpExchange http) throws IOException {
        Vitals vitals = chat.vitals();
        boolean writes = database.takesWrites(PATIENCE);
        say(
                http,
                vitals.isConnected() && writes ? HttpURLConnection.HTTP_OK : HttpURLConnection.HTTP_UNAVAILABLE,
                "shards: " + vitals.shardsConnected() + " of " + vitals.shards() + " connected\ndatabase: "
                        + (writes ? "takes" : "refuses") + " writes");
    }

    private static void say(HttpExchange http, int status, String line) throws IOException {
        send(http, status, TEXT, (line + "\n").getBytes(UTF_8));
    }

    private static void send(HttpExchange http, int status, String type, byte[] body) throws IOException {
        boolean headOnly = http.getRequestMethod().equals("HEAD");
        http.getResponseHeaders().set("Content-Type", type);
        http.sendResponseHeaders(status, headOnly ? -1 : body.length);
        if (!headOnly) {
            http.getResponseBody().write(body);
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
