package parlour.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** The packaged jar, running in a folder of its own with none of this process's settings. */
public final class Jar implements AutoCloseable {
    private final Process process;
    private final Path output;

    public Jar(Path folder, Map<String, String> environment, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Djava.io.tmpdir=" + folder,
                "-jar",
                Path.of(System.getProperty("parlour.jar", "target/parlour.jar"))
                        .toAbsolutePath()
                        .toString()));
        command.addAll(List.of(arguments));
        output = Files.createTempFile(folder, "output", ".txt");
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().keySet().removeIf(name -> name.matches("DISCORD_.*|PARLOUR_.*|.*JAVA.*OPTIONS"));
        builder.environment().putAll(environment);
        process = builder.redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
    }

    /** Runs the bot against the fake server, and returns once it takes commands. */
    public static Jar connected(Path folder, FakeServer fake) throws IOException {
        Jar jar = new Jar(folder, pointedAt(fake), "run");
        jar.awaitOutput("Invite the bot");
        return jar;
    }

    /** Starts the bot on that database, with more settings as names and values in turn, and does not wait. */
    public static Jar running(Path folder, FakeServer fake, TestDatabase database, String... settings)
            throws IOException {
        Map<String, String> environment = new HashMap<>(pointedAt(fake));
        environment.put("PARLOUR_DATABASE", database.setting());
        for (int at = 0; at < settings.length; at += 2) {
            environment.put(settings[at], settings[at + 1]);
        }
        return new Jar(folder, environment, "run");
    }

    public static Map<String, String> pointedAt(FakeServer fake) {
        return Map.of(
                "DISCORD_TOKEN",
                fake.discord.token(),
                "DISCORD_API_URL",
                fake.discord.api().toString());
    }

    public String output() throws IOException {
        return Files.readString(output);
    }

    public void awaitOutput(String text) {
        FakeServer.eventually(() -> assertThat(output()).contains(text));
    }

    public int exitStatus() {
        return process.onExit().orTimeout(60, TimeUnit.SECONDS).join().exitValue();
    }

    public void signal(String name) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    /** Sends SIGTERM. */
    public void terminate() {
        process.destroy();
    }

    /** Sends SIGKILL. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
