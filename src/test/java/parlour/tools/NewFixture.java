package parlour.tools;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlour.harness.EndToEnd;
import parlour.harness.TestMember;
import parlour.sandbox.Json;
import parlour.sandbox.Room;

/**
 * Saves a database, its boards and the command definitions as they are today, for {@code OldReleasesTest}. It is not
 * part of a build: run {@code mvn test -Dtest=NewFixture -Dparlour.fixture=NAME}. It never overwrites a fixture.
 */
class NewFixture extends EndToEnd {
    @Test
    void save() throws IOException {
        Path folder =
                Files.createDirectory(Path.of("src/test/resources/releases", System.getProperty("parlour.fixture")));
        List<Room> rooms = new ArrayList<>();
        scenes().forEach((name, scene) -> {
            Room room = harness.world.addChannel(harness.server, Room.Kind.TEXT, name);
            rooms.add(room);

            scene.play(anna.in(room), blanka.in(room), csaba.in(room));
        });
        ObjectNode boards = Json.object();
        rooms.forEach(room -> boards.set(
                room.name(),
                Json.object("channel", room.id(), "message", harness.board(room).body())));
        List<Long> members = Stream.of(anna, blanka, csaba)
                .map(member -> member.person().id())
                .toList();
        JsonNode commands = harness.calls.stream()
                .filter(call -> call.method().equals("PUT"))
                .findFirst()
                .orElseThrow()
                .body();
        harness.stopBot();

        Files.copy(harness.database, folder.resolve("parlour.db"));
        Files.writeString(
                folder.resolve("boards.json"),
                Json.object("members", members, "boards", boards).toPrettyString() + "\n");
        Files.writeString(folder.resolve("commands.json"), commands.toPrettyString() + "\n");
        assertThat(folder.resolve("parlour.db")).isNotEmptyFile();
    }

    private interface Scene {
        void play(TestMember one, TestMember two, TestMember three);
    }

    /** Between them these hold every kind of fact and every button. */
    private Map<String, Scene> scenes() {
        Map<String, Scene> scenes = new LinkedHashMap<>();
        scenes.put("dice-won", (one, two, three) -> {
            dice(one, two, three);
            three.press("Leave");
            for (int die : new int[] {1, 2, 3}) {
                harness.chance.dice(die);
                harness.passSeconds(60);
                if (die == 3) {
                    one.press("Roll");
                }
                roll(two, die);
            }
            roll(one, 6, 6, 6);
        });
        scenes.put("code-awaited", (one, two, three) -> three.slash("mastermind start"));
        scenes.put("code-running", (one, two, three) -> {
            one.slash("mastermind start");
            one.dm("FADE");
            two.guess("AABB");
        });
        scenes.put("code-won", (one, two, three) -> {
            harness.chance.code("CAB");
            one.slash("mastermind quick", "pegs", 3);
            two.guess("ABC");
            three.guess("CAB");
        });
        scenes.put("code-ended", (one, two, three) -> {
            one.slash("mastermind quick");
            one.slash("mastermind end");
        });
        scenes.put("code-race", (one, two, three) -> {
            one.slash("mastermind race");
            two.press("Join");
            two.press("Leave");
            two.press("Join");
            three.press("Join");
            harness.chance.code("BEAD");
            one.press("Start");
            one.press("Give up");
            two.guess("AABB");
            two.press("Play").press("Hint");
        });
        scenes.put("night", (one, two, three) -> {
            one.slash("night start");
            winAtDice(one, two);
            harness.passSeconds(2);
            harness.moderator.slash("settings supersix", "turn-seconds", 90);
        });
        addLobbiesDiceAndLadders(scenes);
        return scenes;
    }

    private void addLobbiesDiceAndLadders(Map<String, Scene> scenes) {
        scenes.put("dice-lobby", (one, two, three) -> {
            one.slash("supersix start", "starter", two.person());
            three.press("Join");
            three.press("Leave");
        });
        scenes.put("ladder-open", (one, two, three) -> {
            one.slash("ladder puzzle", "from", "cold", "to", "warm", "minutes", 10_080);
            two.slash("ladder answer", "ladder", "cord").press("Hint");
            two.slash("ladder solve", "from", "cold", "to", "warm").press("Show it anyway");
            three.slash("daily code");
            three.slash("daily ladder");
        });
        scenes.put("dice-choosing", (one, two, three) -> {
            one.slash("supersix start", "rules", "two-dice", "starter", one.person());
            one.press("Add computer").press("Good");
            one.press("Start");
            harness.chance.dice(3, 4);
            one.press("Roll");
        });
        scenes.put("dice-running", (one, two, three) -> {
            dice(one, two, three);
            roll(one, 6, 2);
        });
    }

    private static void dice(TestMember one, TestMember two, TestMember three) {
        one.slash("supersix start", "sticks", 6, "starter", one.person());
        two.press("Join");
        three.press("Join");
        one.press("Start");
    }
}
