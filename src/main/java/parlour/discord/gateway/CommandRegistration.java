package parlour.discord.gateway;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.interactions.IntegrationType;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.commands.Command;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.discord.rest.RichText;
import parlour.discord.work.Failures;
import parlour.discord.work.PendingWork;
import parlour.discord.work.Scheduler;
import parlour.text.Plain;

/** Registers the slash commands, and retries until Discord takes them. Those of an earlier start work meanwhile. */
public final class CommandRegistration {
    private static final Logger LOG = LoggerFactory.getLogger(CommandRegistration.class);

    private static final Duration FIRST_PAUSE = Duration.ofSeconds(30);

    /**
     * The longest pause between tries. It makes at most 30 tries a day, where Discord allows 200 command creations. JDA
     * waits out a 429 itself.
     */
    private static final Duration LONGEST_PAUSE = Duration.ofHours(1);

    private static final int ENTRY_POINT_OMITTED = 50_240;
    private static final int LONGEST_REASON = 1_000;

    private final List<CommandData> commands;
    private final boolean registers;
    private final RichText text;
    private final Scheduler scheduler;
    private final PendingWork pending;
    private final Clock clock;

    /** When the next try is due. It is {@link Instant#MAX} while a try is under way, and once one has worked. */
    private volatile Instant due = Instant.MAX;

    private volatile boolean userInstalls;

    private volatile Duration pause = Duration.ZERO;

    /**
     * Only one process {@code registers} the commands. The others fetch the commands' ids, and try again until all are
     * there.
     */
    public CommandRegistration(
            List<CommandData> commands,
            boolean registers,
            RichText text,
            Scheduler scheduler,
            PendingWork pending,
            Clock clock) {
        this.commands = List.copyOf(commands);
        this.registers = registers;
        this.text = text;
        this.scheduler = scheduler;
        this.pending = pending;
        this.clock = clock;
    }

    /** Makes the first try, and returns when it has ended, however it went. Retries run in the background. */
    public void start(JDA shard) {
        attempt(shard).join();
        scheduler.everyTick(() -> {
            if (!clock.instant().isBefore(due)) {
                due = Instant.MAX;
                pending.track("register the commands", attempt(shard));
            }
        });
    }

    private CompletableFuture<Boolean> attempt(JDA shard) {
        try {
            return shard.retrieveApplicationInfo()
                    .submit()
                    .thenCompose(application -> {
                        userInstalls =
                                application.getIntegrationTypesConfig().containsKey(IntegrationType.USER_INSTALL);
                        return (registers ? shard.updateCommands().addCommands(allowed()) : shard.retrieveCommands())
                                .submit();
                    })
                    .thenAccept(this::noteIds)
                    .handle((done, failure) -> ended(failure));
        } catch (RejectedExecutionException shutDown) {
            return CompletableFuture.completedFuture(false);
        }
    }

    /** Whether the Developer Portal lets members add the app to their own accounts. False until that is known. */
    public boolean allowsUserInstalls() {
        return userInstalls;
    }

    /**
     * The commands, limited to server installs unless the application allows user installs. Discord refuses every
     * command if one is for a kind of install that is not allowed.
     */
    private List<CommandData> allowed() {
        return userInstalls
                ? commands
                : commands.stream()
                        .map(command -> CommandData.fromData(command.toData())
                                .setIntegrationTypes(IntegrationType.GUILD_INSTALL)
                                .setContexts(command.getContexts().stream()
                                        .filter(context -> context != InteractionContextType.PRIVATE_CHANNEL)
                                        .toList()))
                        .toList();
    }

    private void noteIds(List<Command> known) {
        known.forEach(it -> noteId(it.getName(), it.getIdLong()));
        if (!registers && known.size() < commands.size()) {
            due = clock.instant().plus(FIRST_PAUSE);
        }
    }

    private void noteId(String name, long id) {
        for (CommandData command : commands) {
            if (command.getType() == Command.Type.SLASH && command.getName().equals(name)) {
                text.useCommand((SlashCommandData) command, id);
            }
        }
    }

    private boolean ended(@Nullable Throwable failure) {
        if (failure == null) {
            if (!pause.isZero()) {
                LOG.info("The commands are now registered");
            }
        } else if (ExceptionUtils.indexOfType(failure, CancellationException.class) < 0) {
            pause = pause.isZero() ? FIRST_PAUSE : ObjectUtils.min(pause.multipliedBy(2), LONGEST_PAUSE);
            due = clock.instant().plus(pause);
            LOG.warn(
                    "Could not register the commands, and will try again in {} s. Any earlier ones still work. {}",
                    pause.toSeconds(),
                    reason(failure));
        }
        return failure == null;
    }

    /**
     * Describes a failed try for the log. It keeps every line of Discord's answer, since the later ones name the fields
     * that Discord objects to.
     */
    private static String reason(Throwable failure) {
        ErrorResponseException refusal = ExceptionUtils.throwableOfType(failure, ErrorResponseException.class);
        if (refusal == null || refusal.getResponse().isError()) {
            return "The request failed: " + Failures.describe(failure);
        }
        String cure = refusal.getErrorCode() == ENTRY_POINT_OMITTED
                ? " Switch Activities off in the Developer Portal, and delete the Entry Point command if it stays."
                : "";
        String answer = Plain.shorten(Plain.line(String.valueOf(refusal.getMessage())), LONGEST_REASON);
        return "Discord answered \"%s\", with HTTP status %d.%s".formatted(answer, refusal.getResponse().code, cure);
    }
}
