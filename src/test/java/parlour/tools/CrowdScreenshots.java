package parlour.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import parlour.harness.InBrowser;

/** Photographs an evening of sixteen on a phone. Run {@code mvn test -Dtest=CrowdScreenshots}. */
class CrowdScreenshots extends InBrowser {
    private static final Set<String> IN_THE_DOCS =
            Set.of("party", "vote", "plan", "night", "league-podium", "league-table");

    @Test
    void tournament() throws IOException {
        browser.send("/tournament start rounds:3 name:Friday Cup");
        pressForAll("Join");
        browser.sees("16 players");
        shoot("tournament-lobby");
        chance.code("ABCD");
        browser.press("Start");
        browser.sees("still going");
        shoot("tournament-race");
        for (String member : List.of("Csaba", "Blanka", "Anna")) {
            browser.playAs(member);
            browser.send("/mastermind guess " + (member.equals("Anna") ? "ABCC" : "ABCD"));
            browser.sees("Your place");
        }
        shoot("tournament-pad");
        browser.press("Finish now");
        shoot("tournament-finish");
        browser.press("Confirm");
        browser.sees("#posts article:last-child", "Round 2 of 3");
        shoot("tournament-break");
        browser.press("Next round");
        browser.sees("#posts article:last-child", "Throw 1");
        shoot("tournament-party");
        browser.press("My table");
        shoot("tournament-my-table");
        browser.send("/tournament end");
        browser.sees("#posts article:last-child", "is the champion");
        shoot("tournament-podium");
    }

    @Test
    void tablesPlansAndDuels() throws IOException {
        browser.send("/supersix start sticks:4");
        pressForAll("Join");
        browser.sees("16 players");
        shoot("dice-lobby");
        browser.press("Start");
        browser.sees("#posts article:last-child", "Table 2");
        shoot("dice-tables");
        browser.press("My table");
        shoot("dice-my-table");
        browser.goTo("lounge");
        browser.send("/settings time-zone time-zone:Europe/London");
        browser.sees("London");
        browser.send("/night start name:Friday fun when:tomorrow 20:00 repeat:weekly");
        pressForAll("I'm in");
        browser.sees("16 in so far");
        browser.press("Dismiss");
        shoot("plan");
        browser.send("/night start name:Friday fun");
        browser.sees("Pick a game");
        shoot("night");
        browser.goTo("puzzles");
        browser.send("/duel opponent:Blanka game:Mastermind");
        browser.playAs("Blanka");
        browser.sees("you are challenged");
        shoot("duel-asked");
        chance.code("ABCD");
        browser.press("Accept");
        browser.sees("still going");
        shoot("duel-on");
        browser.send("/mastermind guess ABCD");
        browser.playAs("Anna");
        browser.press("Give up");
        browser.press("Confirm");
        browser.sees("#posts article:last-child", "Blanka won");
        shoot("duel-over");
    }

    private void pressForAll(String label) {
        browser.sees(label);
        browser.click("#crowd");
        browser.press(label);
    }

    private void shoot(String name) throws IOException {
        String file = "crowd-" + name + ".png";
        Path picture = Files.write(
                Files.createDirectories(Path.of("target", "screenshots")).resolve(file), browser.screenshot());
        if (IN_THE_DOCS.contains(name)) {
            Files.copy(picture, Path.of("docs", "images", file), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    @Test
    void modesForACrowd() throws IOException {
        chance.code("ABCD");
        browser.send("/mastermind quick vote:true seconds:10");
        for (String vote : List.of("Anna AABB", "Blanka CCDE", "Csaba ABFF")) {
            browser.playAs(vote.substring(0, vote.length() - 5));
            browser.send("/mastermind guess " + vote.substring(vote.length() - 4));
        }
        pressForAll("ABFF");
        shoot("vote");
        browser.goTo("lounge");
        browser.send("/supersix party sticks:10 seconds:5");
        pressForAll("Join");
        browser.sees("16 players");
        browser.press("Dismiss");
        browser.press("Start");
        pressForAll("2 dice");
        browser.sees("Throw 2");
        shoot("party");
        browser.press("My hand");
        shoot("party-hand");
        browser.send("/supersix end");
        shoot("party-left");
        browser.goTo("puzzles");
        browser.send("/arena start minutes:5");
        chance.code("ABCD");
        browser.press("Play");
        browser.sees("crack the code");
        shoot("arena-code");
        browser.send("/mastermind guess ABCD");
        browser.sees("next puzzle");
        shoot("arena-ladder");
        browser.send("/arena board");
        pressForAll("Play");
        browser.send("/arena board");
        shoot("arena");
        browser.send("/arena end");
        browser.sees("wins the arena");
        shoot("arena-podium");
        browser.send("/night start auto:true");
        shoot("night-auto");
    }

    @Test
    void aSeason() throws IOException {
        browser.send("/league start name:Autumn league best:6 teams:@Red @Blue");
        browser.sees("28 days left");
        shoot("league-start");
        browser.send("/arena start game:Mastermind teams:Red Blue");
        browser.sees("Nobody is in yet");
        List<String> codes = List.of("ABCD", "BBCD", "CBCD", "DBCD", "EBCD", "FBCD");
        List<String> members = List.of("Blanka", "Csaba", "Anna");
        for (int at = 0; at < members.size(); at++) {
            browser.playAs(members.get(at));
            chance.code(codes.get(2 * at));
            browser.press("Play");
            browser.sees("crack the code");
            for (int miss = 0; miss < 2 + at; miss++) {
                browser.send("/mastermind guess AAA" + "ABCDEF".charAt(miss));
            }
            chance.code(codes.get(2 * at + 1));
            browser.send("/mastermind guess " + codes.get(2 * at));
            browser.sees("next puzzle");
        }
        browser.send("/arena board");
        browser.sees("#posts article:last-child", "3 are playing");
        shoot("league-arena");
        browser.send("/arena end");
        browser.sees("now leads");
        shoot("league-arena-podium");
        browser.sees("#posts article:last-child", "28 days left");
        shoot("league-table");
        browser.press("My place");
        browser.sees("Your rank");
        browser.press("Export");
        browser.sees("results.csv");
        shoot("league-my-place");
        browser.send("/league end");
        browser.keys(Keys.ENTER);
        browser.press("Confirm");
        browser.sees("This table is final");
        shoot("league-podium");
        browser.goTo("lounge");
        browser.send("/night start name:Friday fun when:tomorrow 20:00 repeat:weekly"
                + " description:Bring a friend, and some snacks!");
        browser.press("Skip this week");
        browser.sees("is skipped");
        shoot("league-plan");
        browser.press("Edit");
        browser.sees("dialog", "Time zone");
        shoot("league-plan-edit");
    }

    @Test
    void aGroupDm() throws IOException {
        browser.goTo("Friends");
        browser.send("/play");
        browser.sees("Practice");
        shoot("group-menu");
        browser.press("Mastermind");
        browser.sees("guesses left");
        shoot("group-round");
    }
}
