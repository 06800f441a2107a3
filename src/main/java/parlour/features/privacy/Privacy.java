package parlour.features.privacy;

import java.time.Clock;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.filedisplay.FileDisplay;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import org.jdbi.v3.core.Handle;
import parlour.discord.DiscordRuntime;
import parlour.discord.message.ComponentId;
import parlour.discord.routing.BotPermissions;
import parlour.discord.routing.Definitions;
import parlour.discord.routing.Feature;
import parlour.discord.routing.Responder;
import parlour.discord.routing.Routes;
import parlour.discord.ui.Accent;
import parlour.discord.ui.Card;
import parlour.engine.Transaction;
import parlour.members.Erasures;
import parlour.members.MemberIds;
import parlour.members.PersonalData;
import parlour.rules.Decision;
import parlour.store.Database;
import parlour.text.Language;

/** The {@code /privacy} command. It acts on whoever asks, across all servers, and works in direct messages too. */
public final class Privacy implements Feature {
    private static final String NAME = "privacy";
    private static final String CONFIRM = "confirm";
    private static final String CANCEL = "cancel";

    private final DiscordRuntime runtime;
    private final Database database;
    private final Clock clock;
    private PersonalData data = new PersonalData();

    public Privacy(DiscordRuntime runtime, Database database, Clock clock) {
        this.runtime = runtime;
        this.database = database;
        this.clock = clock;
    }

    @Override
    public void start() {
        database.emptyLog(); // The write-ahead log may still hold data erased just before the last stop.
        Removals removals = new Removals(database, data.serverTables(), runtime.settings(), runtime.servers(), clock);
        runtime.jobs().every(Duration.ofHours(1), removals::round);
        runtime.jobs().every(Duration.ofHours(1), removals::ofVisitedPlaces);
        runtime.jobs().every(Duration.ofMinutes(10), () -> GameDeletion.ofOldPractice(database, clock.instant()));
    }

    @Override
    public void addTo(Routes routes) {
        data = routes.data();
        Definitions define = new Definitions(NAME);
        routes.command(define.anywhere().addSubcommands(define.subcommand("export"), define.subcommand("erase")));
        routes.slowSlash("privacy export", (event, responder) -> export(responder));
        routes.slash(
                "privacy erase",
                (event, responder) ->
                        Decision.accept(question(responder.language())).ifAccepted(responder::privately));
        routes.button(NAME, CONFIRM, (id, responder) -> erase(responder));
        routes.button(NAME, CANCEL, (id, responder) -> responder.conclude("privacy.erase.cancelled"));
    }

    private Decision<?> export(Responder responder) {
        if (!BotPermissions.mayAttach(responder)) {
            return Decision.refuse("privacy.export.no-files");
        }
        Export export = new Export(runtime.games().seats(), data, responder.member());
        return database.read(sql -> export.file(sql, clock.instant()))
                .ifAccepted(file -> responder.privately(new Card()
                        .text(responder.language().say("privacy.export.here"))
                        .add(FileDisplay.fromFile(file))
                        .message(Accent.RUNNING)));
    }

    private static MessageCreateData question(Language language) {
        return new Card()
                .text(language.say("privacy.erase.question"))
                .buttons(
                        Button.danger(
                                new ComponentId(NAME, CONFIRM, 0, 0).text(), language.say("privacy.button.confirm")),
                        Button.secondary(
                                new ComponentId(NAME, CANCEL, 0, 0).text(), language.say("privacy.button.cancel")))
                .message(Accent.WAITING);
    }

    /** Erases the member in one transaction, so that a game which ends meanwhile cannot bring their id back. */
    private Decision<?> erase(Responder responder) {
        long member = responder.member();
        List<Long> left = runtime.games().together(transaction -> {
            database.claimAll();
            Erasures.add(transaction.sql(), member, clock.instant());
            return erase(transaction, member);
        });
        database.emptyLog();
        left.forEach(runtime::repaint);
        return responder.conclude("privacy.erase.done");
    }

    /** Erases the member's data, and returns the running games that this took them out of. */
    public List<Long> erase(Transaction transaction, long member) {
        data.erase(transaction.sql(), member);
        return runtime.games().seats().erase(transaction, member);
    }

    /** Every member whom the database names. */
    public Set<Long> members(Handle sql) {
        Set<Long> members = new HashSet<>(sql.select("SELECT DISTINCT member_id FROM seat")
                .mapTo(Long.class)
                .set());
        data.memberRows()
                .forEach(rows ->
                        members.addAll(sql.select("SELECT DISTINCT %s FROM %s".formatted(rows.column(), rows.table()))
                                .mapTo(Long.class)
                                .set()));
        members.removeIf(member -> member == null || !MemberIds.isMember(member));
        return members;
    }
}
