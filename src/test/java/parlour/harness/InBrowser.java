package parlour.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import parlour.app.InProcess;

/** Gives each test a sandbox with scripted dice, open at the width of a phone in its class's one Chromium. */
@Tag("process")
public abstract class InBrowser {
    protected final ScriptedChance chance = new ScriptedChance();
    private final InProcess.SandboxPage sandbox = new InProcess.SandboxPage();
    protected static Browser browser;

    /** Where the browser puts its downloads. */
    @TempDir
    protected static Path folder;

    @BeforeAll
    static void startBrowser() {
        browser = new Browser(folder);
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @BeforeEach
    void open() throws Exception {
        browser.resize(375, 720);
        browser.open(sandbox.open(chance));
    }

    /** The page is left first, or it would log its lost connection for the next test to find. */
    @AfterEach
    void close() {
        try (sandbox) {
            assertThat(browser.consoleErrors()).isEmpty();
            assertThat(browser.run("return [document.body, document.getElementById('scroller')]"
                            + ".every(it => it.scrollWidth <= it.clientWidth)"))
                    .as("nothing sticks out sideways")
                    .isEqualTo(true);
            browser.leave();
        }
    }

    protected void roll(String member, int... dice) {
        browser.playAs(member);
        chance.dice(dice);
        for (int die : dice) {
            browser.sees("@" + member + " to roll");
            browser.press("Roll");
            browser.sees(member + " rolled " + die);
        }
    }
}
