package parlour.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SandboxIT {
    @TempDir
    Path folder;

    @Test
    void servesItsPageToThisMachineOnlyAndLeavesTheRealSettingsAlone() throws IOException {
        try (Club real = new Club(Clock.systemUTC(), 1);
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
        try (Club club = new Club(Clock.systemUTC(), 1);
                Jar jar = new Jar(folder, Jar.pointedAt(club))) {
            jar.awaitOutput("Invite the bot");
        }
        try (Jar jar = new Jar(folder, Map.of())) {
            jar.awaitOutput("No bot token is set");
            // The usual port may be taken on this machine, and then the sandbox says that instead.
            jar.awaitOutput("7766");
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
