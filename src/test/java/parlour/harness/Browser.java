package parlour.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Assumptions;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium on the sandbox page, used as a visitor would use it. It can look up no host by name. */
public final class Browser implements AutoCloseable {
    private final ChromeDriver driver;

    /** Skips the test where there is no Chromium, unless the property {@code parlour.browser} requires it. */
    public Browser(Path downloads) {
        Optional<File> chromium = onPath("chromium", "chromium-browser", "google-chrome");
        Optional<File> chromedriver = onPath("chromedriver");
        boolean found = chromium.isPresent() && chromedriver.isPresent();
        assertThat(found || !"required".equals(System.getProperty("parlour.browser")))
                .as("Chromium and chromedriver on PATH")
                .isTrue();
        Assumptions.assumeTrue(found, "needs Chromium and chromedriver on PATH");

        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.orElseThrow())
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync")
                .addArguments(
                        "--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage")
                .addArguments("--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
                .setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver.orElseThrow())
                        .build(),
                options);
    }

    public void open(URI page) {
        driver.get(page.toString());
        shows("Anna in game-night");
    }

    public void resize(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of(
                        "width",
                        width,
                        "height",
                        height,
                        "deviceScaleFactor",
                        width < 700 ? 2 : 1,
                        "mobile",
                        width < 700));
    }

    public void leave() {
        driver.get("about:blank");
    }

    public void reload() {
        driver.navigate().refresh();
    }

    public void playAs(String member) {
        String link = "#members a[title^='Play as " + member + "']";
        retry(() -> {
            if (!find(link).isDisplayed()) {
                find("#more").click();
            }
            find(link).click();
        });
        shows(member + " in");
    }

    /** Opens a channel by name, or the DMs as {@code dm}. */
    public void goTo(String room) {
        if (find("#menu").isDisplayed()) {
            click("#menu");
        }
        click("#rooms a[href$='room=" + room.replace(' ', '+') + "']");
        shows(" in " + room);
    }

    /** Chooses the client's language by Discord's code for it. */
    public void speak(String locale) {
        boolean onAPhone = find("#menu").isDisplayed();
        if (onAPhone) {
            click("#menu");
        }
        click("#locale [value=" + locale + "]");
        shows(", " + locale);
        if (onAPhone) {
            keys(Keys.ESCAPE);
        }
    }

    /** Types a message or a command, and presses Enter. */
    public void send(String line) {
        retry(() -> find("#text").sendKeys(line, Keys.ENTER));
    }

    /** Presses keys, wherever the focus is. */
    public void keys(CharSequence... keys) {
        driver.switchTo().activeElement().sendKeys(keys);
    }

    public String focusedText() {
        return driver.switchTo().activeElement().getText();
    }

    /**
     * Clicks the last button in the messages that has this label, or an image of this description, and waits until the
     * bot has answered. A custom emoji's description is {@code :name:}.
     */
    public void press(String label) {
        retry(() -> button(label).click());
        retry(() -> assertThat(driver.findElements(By.cssSelector("[aria-busy=true]")))
                .isEmpty());
    }

    /** Holds a button down while something else happens, and then lets it go. */
    public void pressWhile(String label, Runnable meanwhile) {
        new Actions(driver).clickAndHold(button(label)).perform();
        meanwhile.run();
        new Actions(driver).release().perform();
    }

    /** The button that {@link #press} would click. */
    public WebElement button(String label) {
        return driver.findElement(
                By.xpath("(//*[@id='posts']//button[.=\"%1$s\" or img/@alt=\"%1$s\"])[last()]".formatted(label)));
    }

    /** Whether the element's top edge is in the part of the messages that is scrolled into view. */
    public boolean isInView(String selector) {
        return (Boolean) driver.executeScript(
                "const top = arguments[0].getBoundingClientRect().top;"
                        + "const view = document.getElementById('scroller').getBoundingClientRect();"
                        + "return top >= view.top - 1 && top < view.bottom",
                find(selector));
    }

    /** Presses a button, and submits the modal that it opens. */
    public void fill(String label, String text) {
        press(label);
        retry(() -> find("dialog[open] :is(input, textarea)").sendKeys(text));
        click("dialog[open] [type=submit]");
    }

    public void click(String selector) {
        retry(() -> find(selector).click());
    }

    public void sees(String text) {
        sees("#posts", text);
    }

    public void sees(String selector, String text) {
        retry(() -> assertThat(text(selector)).contains(text));
    }

    public String text(String selector) {
        return find(selector).getText();
    }

    public WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    public Object run(String script) {
        return driver.executeScript(script);
    }

    public List<String> consoleErrors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    public byte[] screenshot() {
        driver.executeAsyncScript("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))");
        return driver.getScreenshotAs(OutputType.BYTES);
    }

    private void shows(String place) {
        retry(() -> assertThat(find("body").getDomAttribute("data-shows")).contains(place));
    }

    /** The page is live, so an element may not be there yet, or may be replaced while it is looked at. */
    public static void retry(org.awaitility.core.ThrowingRunnable step) {
        await().pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(25))
                .atMost(Duration.ofSeconds(20))
                .ignoreExceptionsInstanceOf(WebDriverException.class)
                .untilAsserted(step);
    }

    private static Optional<File> onPath(String... names) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Arrays.stream(names).map(name -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
