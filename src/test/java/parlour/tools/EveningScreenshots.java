package parlour.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import parlour.harness.InBrowser;
import parlour.text.Language;

/**
 * Photographs a new admin's first evening on a phone, in each language. Run {@code mvn test -Dtest=EveningScreenshots}.
 */
class EveningScreenshots extends InBrowser {
    private Language language;
    private int shots;

    @ParameterizedTest
    @ValueSource(strings = {"en-GB", "hu"})
    void harness(String locale) throws IOException {
        language = Language.of(Locale.forLanguageTag(locale));
        browser.speak(locale);
        ask("/help", "help");
        browser.send("/settings language language:" + language.name());
        dismiss();
        ask("/settings show", "settings");
        browser.send("/night start");
        browser.sees("🌙");
        shoot("night-new");
        playThreeGames();
        browser.playAs("Anna");
        browser.send("/night end");
        browser.sees("🥇");
        shoot("podium");
        browser.goTo("lounge");
        browser.playAs("Blanka");
        ask("/stats", "stats");
        ask("/leaderboard", "leaderboard");
        browser.send("/privacy export");
        ask("/privacy erase", "privacy");
    }

    private void playThreeGames() throws IOException {
        press("mastermind.label");
        browser.fill(language.say("mastermind.button.set-code"), "FADE");
        dismiss();
        guess("Csaba", "AABB");
        guess("Blanka", "FADE");
        awaitNight(1);
        shoot("night-after-one");

        browser.playAs("Anna");
        browser.send("/supersix start sticks:3 starter:Blanka");
        press("supersix.button.start");
        browser.playAs("Blanka");
        chance.dice(6, 6, 6);
        press("supersix.button.roll");
        shoot("dice");
        press("supersix.button.roll");
        press("supersix.button.roll");
        awaitNight(2);

        press("ladder.label");
        press("ladder.button.play");
        press("ladder.button.hint");
        press("game.button.confirm");
        shoot("ladder");
        dismiss();
    }

    private void guess(String member, String code) {
        browser.playAs(member);
        browser.send("/mastermind guess " + code);
        browser.sees("· " + member);
    }

    private void awaitNight(int games) {
        browser.sees(
                "#posts article:last-child",
                language.say("night.board.after", games, "").substring(0, 9));
    }

    private void press(String key) {
        browser.press(language.say(key));
    }

    private void ask(String command, String name) throws IOException {
        browser.send(command);
        if (List.of("/stats", "/leaderboard").contains(command)) {
            browser.keys(Keys.ENTER);
        }
        browser.sees("Dismiss");
        shoot(name);
        dismiss();
    }

    private void dismiss() {
        browser.press("Dismiss");
    }

    private void shoot(String name) throws IOException {
        browser.resize(375, 760);
        Files.write(
                Files.createDirectories(Path.of("target", "screenshots"))
                        .resolve("evening-%s-%02d-%s.png".formatted(language.tag(), ++shots, name)),
                browser.screenshot());
    }
}
