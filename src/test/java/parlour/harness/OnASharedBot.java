package parlour.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/**
 * Gives each test a new server and an empty database on its class's one bot, which is far quicker than starting one.
 * The clock runs on from test to test, so a test that needs a certain date, or has to prepare, or leaves an event
 * running that would post later, extends {@link EndToEnd}.
 */
public abstract class OnASharedBot extends EndToEnd {
    @TempDir
    private static Path folders;

    private static BotHarness shared;

    @Override
    @BeforeEach
    void connect(@TempDir Path unused) throws IOException {
        if (shared == null) {
            shared = new BotHarness(Files.createTempDirectory(folders, "bot"), new TestClock(), 1);
            shared.startBot();
        }
        use(shared);
    }

    /** If the test has broken the bot, or one of Discord's rules, the next gets another. */
    @Override
    @AfterEach
    void leave() {
        try {
            shared.startAfresh();
        } catch (AssertionError | RuntimeException failure) {
            stopBot();
            throw failure;
        }
    }

    @AfterAll
    static void stopBot() {
        BotHarness stopping = shared;
        shared = null;
        if (stopping != null) {
            stopping.close();
        }
    }

    @Override
    protected final void prepare() {}
}
