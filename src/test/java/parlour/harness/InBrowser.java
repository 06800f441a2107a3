package parlour.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import parlour.app.InProcess;

/** Gives each test a sandbox with scripted dice, open in Chromium at the width of a phone. */
@Tag("process")
public abstract class InBrowser {
    protected final ScriptedChance chance = new ScriptedChance();
    private final InProcess.SandboxPage sandbox = new InProcess.SandboxPage();
    protected Browser browser;

    @TempDir
    protected Path folder;

    @BeforeEach
    void open() throws Exception {
        browser = new Browser(folder);
        browser.resize(375, 720);
        browser.open(sandbox.open(chance));
    }

    @AfterEach
    void close() {
        try (sandbox;
                Browser closing = browser) {
            if (closing != null) {
                assertThat(closing.consoleErrors()).isEmpty();
                assertThat(closing.run("return [document.body, document.getElementById('scroller')]"
                                + ".every(it => it.scrollWidth <= it.clientWidth)"))
                        .as("nothing sticks out sideways")
                        .isEqualTo(true);
            }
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
