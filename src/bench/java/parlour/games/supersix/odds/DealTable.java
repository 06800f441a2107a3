package parlour.games.supersix.odds;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import parlour.games.supersix.rules.Position;
import parlour.games.supersix.rules.Situation;
import parlour.games.supersix.rules.Variant;

/** Writes the chances at every deal into the jar's resources. Run it again after changing the rules or the tactics. */
public final class DealTable {
    private static final int GAMES = 100_000;

    private DealTable() {}

    public static void main(String[] arguments) throws IOException {
        List<String> lines = new ArrayList<>(List.of(
                "# Rules, players, sticks each, and each seat's chance of winning from the starter on.",
                "# Exact where that is possible, and otherwise from %,d games. Made by src/bench/run DealTable."
                        .formatted(GAMES)));
        for (Variant variant : Variant.values()) {
            for (int players = Position.FEWEST_PLAYERS; players <= Position.MOST_PLAYERS; players++) {
                for (int sticks = Position.FEWEST_STICKS; sticks <= Position.MOST_STICKS; sticks++) {
                    lines.add(Odds.of(Situation.deal(variant, players, sticks, 0), GAMES).chances().stream()
                            .map(chance -> String.format(Locale.ROOT, "%.4f", chance))
                            .collect(joining("\t", variant + "\t" + players + "\t" + sticks + "\t", "")));
                }
            }
        }
        Files.writeString(Path.of("src/main/resources/parlour/supersix-deals.tsv"), String.join("\n", lines) + "\n");
    }
}
