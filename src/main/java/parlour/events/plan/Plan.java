package parlour.events.plan;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.events.night.Night;
import parlour.events.night.NightRules;
import parlour.events.tournament.Tournament;
import parlour.events.tournament.TournamentRules;
import parlour.rules.Closure;
import parlour.rules.Decision;
import parlour.rules.Fact;
import parlour.rules.Result;
import parlour.rules.Roster;
import parlour.rules.Rules;
import parlour.rules.Seat;
import parlour.rules.State;
import parlour.rules.Wait;

/**
 * The announcement of a later night or tournament. A weekly one goes round its stages again and again.
 *
 * @param at when the event is next to open
 * @param roster those who have said that they will come
 * @param tries how often its opening has been put off
 * @param missed whether the last event was missed, because it could not be opened in time
 * @param reminds whether those who are in are still to get their reminder
 * @param skipped the time of the last event, if the host has just skipped it
 */
public record Plan(
        Terms terms,
        Instant at,
        Roster roster,
        Stage stage,
        int tries,
        boolean missed,
        boolean reminds,
        Optional<Instant> skipped)
        implements State {
    private static final int MOST_GUESTS = 200;
    private static final Duration NOTICE = Duration.ofDays(1);
    private static final Duration REMINDER = Duration.ofMinutes(15);
    private static final Duration SHORT_NOTICE = Duration.ofHours(1);
    private static final Duration LATEST = Duration.ofHours(1);
    private static final Duration RETRY = Duration.ofSeconds(40);

    /**
     * What the host chose.
     *
     * @param name empty if they gave none
     * @param tournament the tournament's terms, or null for a night
     * @param night the night's terms, or null for a tournament or a night with the usual terms
     * @param role the id of the role to ping, or 0
     * @param localTime the time of day in {@code zone}. It is kept apart from the next instant, which a clock change
     *     can push off the hour
     */
    public record Terms(
            @JsonProperty("name") String name,
            @JsonProperty("tournament") Tournament.@Nullable Terms tournament,
            @JsonProperty("role") long role,
            @JsonProperty("weekly") boolean weekly,
            @JsonProperty("zone") String zone,
            @JsonProperty("localTime") String localTime,

            @JsonProperty("night") @JsonInclude(JsonInclude.Include.NON_NULL)
            Night.@Nullable Terms night,

            @JsonProperty("description") @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
            String description) {

        Terms with(String newName, String newDescription) {
            return new Terms(
                    newName,
                    tournament == null ? null : tournament.named(newName),
                    role,
                    weekly,
                    zone,
                    localTime,
                    night,
                    newDescription);
        }

        Terms at(ZonedDateTime time) {
            return new Terms(
                    name,
                    tournament,
                    role,
                    weekly,
                    time.getZone().getId(),
                    time.toLocalTime().toString(),
                    night,
                    description);
        }

        /** The rules of the event that the plan opens. */
        Rules<?> event() {
            return tournament == null ? new NightRules() : new TournamentRules();
        }
    }

    public enum Stage {
        /** A weekly plan is waiting to be announced again, a day before its next event. */
        FAR,
        /** The plan is to be announced again, in the transaction that reached this stage. */
        NOTICE,
        /** The plan has been announced, and is waiting for its reminder or its opening. */
        NEAR,
        /** The reminder is to be queued, in the transaction that reached this stage. */
        REMINDING,
        /** The event is to open, in the transaction that reached this stage. */
        DUE,
        /**
         * The event has opened, and its ping is to be queued in the same transaction. A plan stored in a format before
         * 8 may still be waiting in this stage.
         */
        PINGING,
        DONE,
        CANCELLED
    }

    public Decision<Fact<Plan>> join(Seat by) {
        int most = terms.tournament() == null ? MOST_GUESTS : terms.tournament().mostPlayers();
        return isAhead() ? roster.mayJoin(by, most).map(PlanEvent.Joined::new) : Decision.refuse("plan.begun");
    }

    public Decision<Fact<Plan>> leave(Seat by) {
        return roster.mayLeave(by, everyone -> true).map(host -> new PlanEvent.Left(by));
    }

    public Decision<Fact<Plan>> cancel(Seat by, boolean moderator) {
        return moderator || by.equals(host())
                ? Decision.accept(new PlanEvent.Closed(Closure.ENDED))
                : Decision.refuse("plan.host-cancels", host());
    }

    public Decision<Plan> mayChange(Seat by, boolean moderator) {
        if (!moderator && !by.equals(host())) {
            return Decision.refuse("plan.host-changes", host());
        }
        return isAhead() ? Decision.accept(this) : Decision.refuse("plan.begun");
    }

    /**
     * Changes the plan's name and description, and its time if one is given. A reminder that is still to come is never
     * lost by a change of time.
     */
    public Fact<Plan> edit(String name, String description, Optional<ZonedDateTime> time, Instant now) {
        Terms renamed = terms.with(name, description);
        return time.filter(other -> !other.toInstant().equals(at))
                .<Fact<Plan>>map(other -> new PlanEvent.Moved(
                        renamed.at(other),
                        other.toInstant().toEpochMilli(),
                        reminds || deservesAReminder(other.toInstant(), now)))
                .orElseGet(() -> new PlanEvent.Reworded(renamed));
    }

    /**
     * Skips this week's event. {@code drawnFor} is the event's time on the pressed button, in epoch seconds, so that a
     * second tap does not skip a second week.
     */
    public Decision<Fact<Plan>> skip(long drawnFor) {
        return terms.weekly() && drawnFor == at.getEpochSecond()
                ? Decision.accept(new PlanEvent.Skipped(nextWeekAfter(at).toEpochMilli()))
                : Decision.refuse("plan.moved-already");
    }

    static boolean deservesAReminder(Instant at, Instant now) {
        return at.isAfter(now.plus(SHORT_NOTICE));
    }

    public boolean isAhead() {
        return stage == Stage.FAR || stage == Stage.NEAR;
    }

    public boolean isTooLate(Instant now) {
        return now.isAfter(at.plus(LATEST));
    }

    /** Marks the event as past. A weekly plan moves on to the same local time, in the first week still to come. */
    public Fact<Plan> pass(boolean wasMissed, Instant now) {
        return new PlanEvent.Passed(
                wasMissed, terms.weekly() ? nextWeekAfter(now).toEpochMilli() : null);
    }

    private Instant nextWeekAfter(Instant time) {
        ZoneId zone = ZoneId.of(terms.zone());
        return Stream.iterate(LocalDate.ofInstant(at, zone).plusWeeks(1), day -> day.plusWeeks(1))
                .map(day -> ZonedDateTime.of(day, LocalTime.parse(terms.localTime()), zone)
                        .toInstant())
                .filter(time::isBefore)
                .findFirst()
                .orElseThrow();
    }

    Fact<Plan> timeOut() {
        return switch (stage) {
            case FAR -> new PlanEvent.Due();
            case NEAR -> reminds ? new PlanEvent.ReminderDue() : new PlanEvent.Due();
            case PINGING -> new PlanEvent.Retried();
            case NOTICE, REMINDING, DUE, DONE, CANCELLED -> new PlanEvent.Closed(Closure.ABANDONED);
        };
    }

    /** A plan that has just come to a stage. Nothing is put off, missed or skipped, and no reminder is to come. */
    static Plan anew(Terms terms, Instant at, Roster roster, Stage stage) {
        return new Plan(terms, at, roster, stage, 0, false, false, Optional.empty());
    }

    Plan anewIn(Stage next) {
        return anew(terms, at, roster, next);
    }

    /** The plan after one more try that came to nothing. */
    Plan triedAgain(Stage next) {
        return new Plan(terms, at, roster, next, tries + 1, missed, false, Optional.empty());
    }

    Plan withReminder(boolean isToCome) {
        return new Plan(terms, at, roster, stage, tries, missed, isToCome, skipped);
    }

    Plan withMissed(boolean wasMissed) {
        return new Plan(terms, at, roster, stage, tries, wasMissed, reminds, skipped);
    }

    Plan in(Stage next) {
        return new Plan(terms, at, roster, next, tries, missed, reminds, skipped);
    }

    Plan with(Roster changed) {
        return new Plan(terms, at, changed, stage, tries, missed, reminds, skipped);
    }

    @Override
    public int seats() {
        return roster.seats();
    }

    @Override
    public Seat host() {
        return Seat.FIRST;
    }

    @Override
    public boolean isOver() {
        return stage == Stage.DONE || stage == Stage.CANCELLED;
    }

    @Override
    public Wait waiting() {
        return isAhead() ? Wait.forTime(nextStep()) : Wait.forAnyone(tries, RETRY);
    }

    private Instant nextStep() {
        if (stage == Stage.FAR) {
            return at.minus(NOTICE);
        }
        return reminds ? at.minus(REMINDER) : at.plus(Duration.ofMinutes(tries));
    }

    @Override
    public List<Result> results() {
        return List.of();
    }
}
