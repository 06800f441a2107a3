package parlour.sandbox.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Map;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Message;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import parlour.harness.Browser;
import parlour.sandbox.PlainBot;
import parlour.sandbox.StandIn;

/** The page knows no game, so it has to work for a bot that is not Parlour. One browser serves all the tests. */
@Tag("process")
class AnyBotPageTest {
    private static final String LAST = "#posts article:last-child";
    private static Browser browser;

    private final FruitBot fruit = new FruitBot();
    private StandIn discord;
    private Page page;
    private PlainBot bot;
    private Guild server;

    @BeforeAll
    static void startBrowser(@TempDir Path downloads) {
        browser = new Browser(downloads);
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @BeforeEach
    void open() throws Exception {
        discord = new StandIn(Clock.systemUTC(), 1);
        page = new Page(discord, 0);
        bot = new PlainBot(discord, fruit);
        fruit.register(bot.jda);
        server = bot.jda.getGuilds().get(0);
        browser.resize(375, 720);
        browser.open(page.open());
    }

    @AfterEach
    void close() {
        bot.close();
        page.close();
        discord.close();
    }

    @Test
    void itOpensAtTheTopOfItsWelcomeInAServerThatTheBotHasJustJoined() {
        assertThat(server.getSelfMember().getTimeJoined())
                .isAfter(OffsetDateTime.now(ZoneOffset.UTC).minusMinutes(5));
        assertThat(browser.text(".tries")).startsWith("/play").contains("/menu");
        server.getSystemChannel().sendMessage("Hello" + "\nthere".repeat(40)).complete();
        browser.reload();

        browser.sees("Hello");
        assertThat(browser.isInView("#welcome")).isTrue();
        assertThat(browser.isInView(LAST)).isTrue();
        browser.send("/order crate 2");
        browser.sees("Ordered [2]");
        assertThat(browser.isInView(LAST)).isTrue();
        assertThat(browser.text("#welcome")).isEmpty();
    }

    @Test
    void emojisAreDrawnAtTheSizeOfTheirTextAndCopiedByName() {
        showMenu();

        assertThat(browser.find(".heading-1 img").getCssValue("height")).isEqualTo("33px");
        assertThat(browser.find(".line img").getRect().height).isBetween(19, 20);
        Browser.retry(() -> assertThat(browser.find(".button img").getDomProperty("naturalWidth"))
                .isEqualTo("8"));
        browser.click(".line");
        browser.run("getSelection().selectAllChildren(document.querySelector('.line'))");
        browser.keys(Keys.chord(Keys.CONTROL, "c"));
        browser.find("#text").sendKeys(Keys.chord(Keys.CONTROL, "v"));
        assertThat(typed()).isEqualTo(":dot::dot: ripe :gone:");
    }

    @Test
    void picturesCommandMentionsAndLinksCanBeTapped() {
        showMenu();

        browser.press("A lawn");
        assertThat(browser.find("#viewer img").getRect().width).isEqualTo(375);
        browser.click("#viewer img");
        assertThat(browser.find("#viewer img").getRect().width).isEqualTo(750);
        browser.click("#viewer button");

        browser.sees("code", "</order crate:");
        browser.press("/order crate");
        browser.sees("#command", "Order a crate");
        browser.keys("3", Keys.ENTER);
        browser.sees("Ordered [3]");

        browser.click("#posts a.button");
        browser.sees("#room-name", "#lounge");
    }

    @Test
    void aMemberOffersTheUserCommandsAndARoleCanBeChosen() {
        assertThat(browser.text(".tries")).doesNotContain("Give a pear");
        browser.click("#more");
        browser.click("#members [title='Apps for Petra']");
        browser.click("#apps button");
        browser.sees("A pear for Petra");
        browser.sees("Anna used Give a pear");

        browser.speak("hu");
        browser.send("Me too");
        browser.sees("Me too");
        browser.click(LAST + " .portrait");
        browser.sees("#apps", "Adj egy körtét");
        browser.click("#apps button");
        browser.sees("A pear for Anna");

        browser.send("/invite role:@players");
        browser.sees(LAST + ".pinged .markdown .mention", "@Players");
        assertThat(browser.text("time")).matches("2027\\. január [89]\\., (péntek|szombat) .*");
    }

    @Test
    void aLinkToAMessageHighlightsItAndKeepsItInView() {
        Message board = server.getSystemChannel().sendMessage("Board").complete();
        String post = "#post-" + board.getId();
        browser.send("Chatter");
        browser.sees("Chatter");
        server.getSystemChannel()
                .sendMessage("more\n".repeat(60) + board.getJumpUrl())
                .complete();

        browser.click("#posts a.mention");
        Browser.retry(
                () -> assertThat(browser.run("return document.querySelector('" + post + "').getAnimations().length"))
                        .isEqualTo(1L));
        server.getSystemChannel().sendMessage("Later").complete();
        browser.sees("Later");
        assertThat(browser.isInView(post)).isTrue();
    }

    @Test
    void selectsWorkInMessagesAndInForms() {
        showMenu();
        browser.find("#posts select").sendKeys(Keys.ARROW_DOWN);
        browser.sees("You chose pear");

        browser.press("Form");
        assertThat(browser.find("#modal img").getDomAttribute("alt")).isEqualTo(":dot:");
        assertThat(browser.text("#modal [name=where]")).contains("#puzzles").doesNotContain("Round table");
        browser.click("#modal [type=submit]");
        browser.sees("Deliver [plum] to [game-night], ripe");

        browser.press("Form");
        browser.click("#modal [value=pear]");
        browser.click("#modal [name=where] [value='']");
        browser.click("#modal [type=submit]");
        browser.sees("Deliver [pear] to [], ripe");
    }

    @Test
    void theAnswerToATapIsScrolledTo() {
        showMenu();
        server.getSystemChannel().sendMessage("Chatter" + "\nmore".repeat(60)).complete();
        browser.sees("Chatter");

        browser.press("Long");
        browser.sees("A long answer");
        assertThat(browser.isInView(LAST)).isTrue();
    }

    @Test
    void aKeypadStaysStillWhileItGrowsAndMessagesComeAndGo() {
        browser.send("/play");
        browser.sees("Keys");
        int top = keypadTop();

        browser.press(":dot:");
        browser.sees("Keys\nkey");
        assertThat(keypadTop()).isCloseTo(top, within(1));
        Message chatter = server.getSystemChannel()
                .sendMessage("Chatter" + "\nmore".repeat(9))
                .complete();
        browser.sees("Chatter");
        assertThat(keypadTop()).isCloseTo(top, within(1));
        browser.press("Send");
        browser.sees("Sent");
        assertThat(keypadTop()).isCloseTo(top, within(1));
        chatter.delete().complete();
        Browser.retry(() -> assertThat(browser.text("#posts")).doesNotContain("Chatter"));
        assertThat(keypadTop()).isCloseTo(top, within(1));

        browser.click("#newer");
        assertThat(browser.isInView(LAST)).isTrue();
    }

    @Test
    void aTapIsNotLostWhenItsMessageIsEditedUnderTheFinger() {
        Message board = server.getSystemChannel()
                .sendMessage("Before")
                .addComponents(ActionRow.of(Button.primary("join", "Join")))
                .complete();
        browser.sees("Before");
        browser.run("performance.clearResourceTimings()");

        browser.pressWhile("Join", () -> {
            board.editMessage("After").complete();
            Browser.retry(
                    () -> assertThat(browser.run("return performance.getEntriesByName(origin + '/api/view').length"))
                            .isNotEqualTo(0L));
        });

        browser.sees("After");
        Browser.retry(() -> assertThat(fruit.joined()).containsExactly("Anna"));
    }

    @Test
    void aMistypedCommandIsKeptAndExplained() {
        browser.playAs("Blanka");
        Map.of(
                        "/odrer crate", "There is no /odrer. Did you mean /order?",
                        "/order craet 2", "Did you mean /order crate?",
                        "/order box", "It has: crate.",
                        "/order crate cuont:2", "no option “cuont”. Did you mean “count”?",
                        "/menu pear", "takes nothing",
                        "/stock", "Play as Anna")
                .forEach((line, explanation) -> {
                    browser.send(line);
                    browser.sees("#notice", explanation);
                    assertThat(typed()).isEqualTo(line);
                    browser.find("#text").clear();
                });

        browser.send("/order crate 12 note:very ripe: soft");
        browser.sees("#notice", "count: ");
        browser.keys(Keys.chord(Keys.CONTROL, "a"), "2", Keys.ENTER);
        browser.sees("#notice", "note takes 1 to 12 characters");
        browser.find("#command [name=note]").sendKeys(Keys.BACK_SPACE.toString().repeat(4), Keys.ENTER);
        browser.sees("Ordered [2, very ripe:]");
    }

    @Test
    void whatIsHalfTypedStaysWithItsMemberAndChannel() {
        browser.goTo("dm");
        browser.find("#text").sendKeys("secret");
        browser.goTo("lounge");
        assertThat(typed()).isEmpty();
        browser.goTo("dm");
        assertThat(typed()).isEqualTo("secret");
        browser.playAs("Petra");
        assertThat(typed()).isEmpty();

        browser.send("/order crate");
        browser.keys(Keys.TAB, "secret");
        browser.goTo("lounge");
        assertThat(browser.find("#command").getDomProperty("childElementCount")).isEqualTo("0");
    }

    @Test
    void oneTapIsRepeatedByAllSixteenMembers() {
        browser.goTo("Round table");
        showMenu();
        browser.click("#crowd");
        browser.click("#voice");
        browser.sees("#in-voice", "16 in voice");

        browser.press("Join");
        assertThat(fruit.joined()).containsExactly("Anna");
        browser.click("#crowd");
        browser.press("Join");
        assertThat(fruit.joined()).hasSize(16);
    }

    private static void showMenu() {
        browser.send("/menu");
        Browser.retry(() -> assertThat(browser.find("img[alt='A lawn']").getDomProperty("naturalWidth"))
                .isEqualTo("600"));
    }

    private static String typed() {
        return browser.find("#text").getDomProperty("value");
    }

    private static int keypadTop() {
        return browser.button("Send").getRect().y;
    }
}
