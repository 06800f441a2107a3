package parlour.app;

import java.nio.file.Path;
import java.time.Instant;
import java.util.concurrent.Callable;
import parlour.store.UnusableDatabaseException;
import parlour.store.backup.Restore;
import parlour.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code parlour restore}. */
@Command(name = "restore", description = "Put a backup in the database's place. Stop the bot first.")
final class RestoreCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "FILE", description = "The backup, which is left as it is.")
    private Path file;

    @Override
    public Integer call() throws ConfigurationException, UnusableDatabaseException {
        Path database = Configuration.ofHost()
                .databaseFile("Restore a copy from pg_dump with pg_restore, as docs/postgresql.md shows.");
        Logging.guard();
        String kept = Restore.run(file, database, Instant.now())
                .map(old -> " The database that was there is kept as " + old + ".")
                .orElse("");
        new Terminal(command).print("Restored " + database + " from " + file + "." + kept + "\n");
        return Terminal.DONE;
    }
}
