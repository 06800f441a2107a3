package parlour.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.util.Objects;
import org.slf4j.LoggerFactory;
import parlour.discord.ConnectionException;
import parlour.ladder.cli.LadderCommand;
import parlour.store.UnusableDatabaseException;
import parlour.supersix.cli.SuperSixCommand;
import parlour.terminal.Terminal;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The command line. */
@Command(
        name = "parlour",
        description = "A Discord bot for Mastermind, Super Six and word ladders.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        subcommands = {RunCommand.class, SuperSixCommand.class, LadderCommand.class})
public final class Main {
    /** The exit status after a bug, which must not be taken for "no ladder". */
    private static final int INTERNAL_ERROR = 70;

    private Main() {}

    public static void main(String[] arguments) {
        System.exit(
                execute(new PrintWriter(System.out, true, UTF_8), new PrintWriter(System.err, true, UTF_8), arguments));
    }

    static int execute(PrintWriter out, PrintWriter err, String... arguments) {
        return new CommandLine(new Main())
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler(Main::explain)
                .execute(arguments);
    }

    /** What the host can mend gets one plain message. Anything else is a bug, and keeps its stack trace. */
    private static int explain(Exception failure, CommandLine command, ParseResult parsed) {
        if (failure instanceof ConfigurationException
                || failure instanceof UnusableDatabaseException
                || failure instanceof ConnectionException) {
            command.getErr().println(failure.getMessage());
            return Terminal.BAD_INPUT;
        }
        LoggerFactory.getLogger(Main.class).error("Parlour met a bug", failure);
        return INTERNAL_ERROR;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"Parlour " + Objects.requireNonNullElse(version, "(not packaged)")};
        }
    }
}
