package parlour.sandbox.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import parlour.harness.Browser;
import parlour.harness.InBrowser;

class SandboxPageTest extends InBrowser {
    @Test
    void aNewcomerWinsByTapsAloneFromTheWelcome() {
        chance.code("CAFE");
        browser.press("Play");
        browser.press("Mastermind");
        browser.press("Keypad");
        List.of("🟢 C", "🔴 A", "🟠 F", "🟣 E").forEach(browser::press);
        browser.press("Send");

        browser.sees("Anna wins");
    }

    @Test
    void aMastermindRoundIsPlayedFromDmToWin() {
        browser.sees("#welcome", "/play");
        browser.click("#slash");
        browser.keys("mastermind");
        browser.sees("#suggestions", "/mastermind start");
        browser.keys(Keys.ENTER);
        browser.sees("#command", "How long the code is");
        browser.keys("3", Keys.ENTER);
        browser.sees("reply to my DM");

        browser.goTo("dm");
        browser.sees("You are the code maker");
        browser.send("cab");
        browser.sees("Your code is set");
        browser.click("#posts article:last-child a.mention");
        browser.sees("20 guesses left");
        browser.send("/mastermind guess abc");
        browser.sees("You are the code maker, so you cannot guess");
        browser.sees("Only you can see this");

        browser.playAs("Blanka");
        assertThat(browser.text("#posts")).doesNotContain("you cannot guess");
        browser.send("/mastermind guess code:cba");
        browser.sees("1 exact, 2 misplaced");
        browser.reload();
        browser.fill("Guess", "CAB");
        browser.sees("Blanka wins");
    }

    @Test
    void twoMembersInVoicePlaySuperSix() {
        browser.goTo("Round table");
        browser.click("#voice");
        browser.playAs("Csaba");
        browser.sees("#voice", "Join voice");
        browser.click("#voice");
        browser.sees("#voice", "Leave voice");
        browser.send("/supersix start sticks:3 voice:true starter:anna");
        browser.press("Start");
        browser.sees("@Anna to roll");
        String countdown = browser.text("time");
        Browser.retry(() ->
                assertThat(browser.text("time")).matches("in \\d+ seconds").isNotEqualTo(countdown));

        roll("Anna", 6, 1);
        assertThat(browser.focusedText()).isEqualTo("Roll");
        roll("Csaba", 1);
        roll("Anna", 2);

        browser.sees("Anna wins");
        browser.send("/supersix simulate rolls:6");
        browser.click("a.file");
        Browser.retry(() ->
                assertThat(folder.resolve("supersix.csv")).exists().content().startsWith("roll,player,die,Anna"));
    }

    @Test
    void aLadderIsSolvedWithAutocompleteAndAnUploadedList() throws IOException {
        browser.send("/ladder solve");
        browser.keys("cold", Keys.TAB, "warm");
        browser.sees("#suggestions", "warm");
        browser.keys(Keys.BACK_SPACE, "d");
        browser.sees("#suggestions", "ward");
        browser.keys(Keys.ARROW_DOWN, Keys.ENTER);
        Path words = Files.writeString(folder.resolve("words.txt"), "wold\nword\nward\n");
        browser.find("[name=words]").sendKeys(words.toString());
        browser.click("#command [type=submit]");
        browser.sees("COLD\nWOLD\nWORD\nWARD");

        browser.press("Share");
        browser.press("Dismiss");
        browser.playAs("Dora");
        browser.sees("Shared by Anna");
    }

    @Test
    void aHungarianClientIsShownHungarianCommandsAndKeepsItsLanguage() {
        browser.speak("hu");
        browser.sees("#welcome", "/játék\nVálassz játékot");
        browser.playAs("Blanka");
        browser.goTo("puzzles");
        browser.reload();
        browser.sees("#welcome", "/szólétra\nJuss el egyik szótól a másikig");
        assertThat(browser.find("#locale").getDomProperty("value")).isEqualTo("hu");

        browser.find("#text").sendKeys("/esély");
        browser.sees("#suggestions", "/supersix esélyek\nNyerési esélyek");
        browser.keys(Keys.ENTER);
        browser.sees("#command", "pálcikák");
        browser.sees("#command", "Hány játékos legyen");
        browser.sees("#command [name=rules]", "két kocka");
        browser.keys(Keys.ESCAPE);

        browser.send("/szólétra megoldás honnan:kéz hová:láb nyelv:magyar");
        browser.sees("Blanka used /szólétra megoldás");
        browser.sees("ilyen rövid létra van");
    }

    @Test
    void defaultNamesWorkInAnyLanguageAndBoardsStayInTheServers() {
        browser.speak("hu");
        browser.find("#text").sendKeys("/quick");
        browser.sees("#suggestions", "/mastermind gyors");
        browser.find("#text").clear();
        browser.send("/ladder solve from:cold hová:warm language:English");
        browser.sees("4 lépés");

        browser.send("/supersix start rules:two-dice");
        browser.sees("Press Join to play");
        browser.sees("time", "múlva");
        browser.speak("en-GB");
        browser.sees("Anna used /ladder solve");
        browser.sees("time", "in ");
    }

    @Test
    void whatMembersTypeStaysText() {
        String markup = "<img src=x onerror=alert(1)><script>alert(2)</script> [a](javascript:alert(3))";
        browser.send(markup);
        browser.send("/supersix simulate players:**A**, <b>B</b>, [C](http://c.c), <@1> rolls:1");

        browser.sees(markup);
        browser.sees("**A** · 5 sticks\n2 <b>B</b> · 6 sticks\n3 [C](http://c.c) · 6 sticks");
        assertThat(browser.run("return document.querySelectorAll("
                        + "'.markdown :is(img:not(.custom-emoji), script, b, a, .mention)').length"))
                .isEqualTo(0L);
    }
}
