package parlour.supersix.cli;

import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;
import parlour.supersix.rules.Position;
import parlour.supersix.simulation.RollTable;
import parlour.supersix.simulation.Script;
import parlour.terminal.Terminal;
import parlour.text.Language;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code parlour supersix}. */
@Command(name = "supersix", description = "Super Six without Discord.")
public final class SuperSixCommand {
    @Spec
    private CommandSpec command;

    @Command(name = "simulate", description = "Play a game by itself and print it roll by roll.", sortOptions = false)
    int simulate(
            @Option(
                            names = "--players",
                            paramLabel = "A,B,C",
                            defaultValue = Script.USUAL_PLAYERS,
                            description = "2 to 8 names (default: ${DEFAULT-VALUE}).")
                    String players,
            @Option(
                            names = "--sticks",
                            paramLabel = "N",
                            defaultValue = "" + Position.USUAL_STICKS,
                            description = "Sticks for each player, 3 to 9 (default: ${DEFAULT-VALUE}).")
                    int sticks,
            @Option(names = "--starter", paramLabel = "NAME", description = "Who rolls first (default: the first).")
                    @Nullable
                    String starter,
            @Option(names = "--seed", paramLabel = "N", description = "Makes the random dice repeatable.") @Nullable
                    Long seed,
            @Option(names = "--rolls", paramLabel = "1,6,3", description = "The dice to play, instead of random ones.")
                    @Nullable
                    String rolls,
            @Option(names = "--csv", description = "Print CSV instead of a readable table.") boolean csv) {
        Terminal terminal = new Terminal(command);
        return terminal.exit(new Script(players, sticks, starter, seed, rolls)
                .play(new SecureRandom()::nextInt)
                .map(game -> {
                    terminal.print(
                            csv
                                    ? RollTable.csv(game)
                                    : RollTable.text(game) + "\n" + game.verdict(Language.ENGLISH, name -> name)
                                            + "\n");
                    return Terminal.DONE;
                }));
    }
}
