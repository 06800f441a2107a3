package parlour.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.harness.FakeServer;
import parlour.harness.Jar;

@Tag("process")
class SandboxIT {
    @TempDir
    Path folder;

    @Test
    void servesItsPageToThisMachineOnlyAndLeavesTheRealSettingsAlone() throws IOException {
        try (FakeServer real = new FakeServer(Clock.systemUTC(), 1);
                Jar jar = new Jar(folder, Jar.pointedAt(real), "sandbox", "--port", "0")) {
            jar.awaitOutput("Ctrl-C");
            Matcher address =
                    Pattern.compile("http://(127\\.0\\.0\\.1:(\\d+))/").matcher(jar.output());
            assertThat(address.find()).isTrue();
            int port = Integer.parseInt(address.group(2));
            String host = "Host: " + address.group(1);

            assertThat(ask(port, "GET /", host)).contains("200 OK", "Parlour sandbox", "default-src 'self'");
            assertThat(ask(port, "POST /api/commands", host, "Origin: http://" + address.group(1)))
                    .contains("mastermind");
            assertThat(ask(port, "GET /", "Host: evil.example:" + port)).contains("403");
            assertThat(ask(port, "POST /api/commands", host, "Origin: http://evil.example"))
                    .contains("403");
            assertThat(ask(port, "GET /../../messages.properties", host)).contains("404");
            assertThat(ask(port, "POST /api/view", host)).contains("400", "no such member");

            jar.terminate();
            jar.exitStatus();
            assertThat(jar.output()).doesNotContain("discord.com", "WARN", "ERROR");
            assertThat(real.calls).isEmpty();
            assertThat(folder).isDirectoryNotContaining(Files::isDirectory);
        }
    }

    @Test
    void aPortInUseGetsAPlainMessage() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Jar jar = new Jar(folder, Map.of(), "sandbox", "--port", "" + taken.getLocalPort())) {
            assertThat(jar.exitStatus()).isEqualTo(2);
            assertThat(jar.output()).contains("is in use", "--port").hasLineCount(1);
        }
    }

    @Test
    void withNoSubcommandATokenMeansRunAndNoneMeansTheSandbox() throws IOException {
        try (FakeServer fake = new FakeServer(Clock.systemUTC(), 1);
                Jar jar = new Jar(folder, Jar.pointedAt(fake))) {
            jar.awaitOutput("Invite the bot");
        }
        assumeTrue(isFree(7766), "the sandbox's usual port is free");
        try (Jar jar = new Jar(folder, Map.of())) {
            jar.awaitOutput("Play at http://127.0.0.1:7766/");

            assertThat(jar.output()).contains("No bot token is set");
            assertThat(ask(7766, "GET /", "Host: 127.0.0.1:7766")).contains("200 OK", "Parlour sandbox");
        }
    }

    private static boolean isFree(int port) {
        try (ServerSocket trial = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return trial.isBound();
        } catch (IOException taken) {
            return false;
        }
    }

    /** By socket, since HTTP clients will not send a Host of the caller's choosing. */
    private static String ask(int port, String request, String... headers) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            String text = request + " HTTP/1.1\r\nConnection: close\r\n" + String.join("\r\n", headers) + "\r\n\r\n";
            socket.getOutputStream().write(text.getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
