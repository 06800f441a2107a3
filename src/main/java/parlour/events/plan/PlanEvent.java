package parlour.events.plan;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import parlour.rules.Closure;
import parlour.rules.Fact;
import parlour.rules.Roster;
import parlour.rules.Seat;

/** The facts of a planned night or tournament. Times are milliseconds since 1970. */
public sealed interface PlanEvent extends Fact<Plan> {
    /** The plan was made. Its host has the first seat, and counts as coming. */
    @JsonTypeName("planned")
    record Planned(
            @JsonProperty("terms") Plan.Terms terms,
            @JsonProperty("at") long at,

            @JsonProperty("reminds") @JsonInclude(JsonInclude.Include.NON_DEFAULT)
            boolean reminds)
            implements PlanEvent {
        @Override
        public Plan applyTo(Plan blank) {
            return Plan.anew(terms, Instant.ofEpochMilli(at), Roster.of(1, Seat.FIRST), Plan.Stage.NEAR)
                    .withReminder(reminds);
        }

        @Override
        public boolean isAbout(Seat asked, Plan before) {
            return asked.equals(Seat.FIRST);
        }
    }

    @JsonTypeName("joined")
    record Joined(@JsonProperty("seat") Seat seat) implements PlanEvent {
        @Override
        public Plan applyTo(Plan plan) {
            return plan.with(plan.roster().with(seat));
        }

        @Override
        public boolean isAbout(Seat asked, Plan before) {
            return asked.equals(seat);
        }
    }

    @JsonTypeName("left")
    record Left(@JsonProperty("seat") Seat seat) implements PlanEvent {
        @Override
        public Plan applyTo(Plan plan) {
            return plan.with(plan.roster().without(seat, plan.host()));
        }

        @Override
        public boolean isAbout(Seat asked, Plan before) {
            return asked.equals(seat);
        }
    }

    @JsonTypeName("announced")
    record Announced() implements PlanEvent {
        @Override
        public Plan applyTo(Plan plan) {
            return plan.anewIn(Plan.Stage.NEAR).withReminder(true);
        }
    }

    /**
     * The time has come to announce the plan again, or to open its event. {@link PlanOpener} does so in the same
     * transaction.
     */
    @JsonTypeName("due")
    record Due() implements PlanEvent {
        @Override
        public Plan applyTo(Plan plan) {
            return plan.in(plan.stage() == Plan.Stage.FAR ? Plan.Stage.NOTICE : Plan.Stage.DUE);
        }
    }

    /** Another tournament is running in the channel, so the opening is tried again in a minute. */
    @JsonTypeName("put-off")
    record PutOff() implements PlanEvent {
        @Override
        public Plan applyTo(Plan plan) {
            return plan.triedAgain(Plan.Stage.NEAR);
        }
    }

    @JsonTypeName("opened")
    record Opened() implements PlanEvent {
        @Override
        public Plan applyTo(Plan plan) {
            return plan.anewIn(Plan.Stage.PINGING);
        }
    }

    /** Wakes a plan that was stored in the stage {@code PINGING} by a format before 8. */
    @JsonTypeName("retried")
    record Retried() implements PlanEvent {
        @Override
        public Plan applyTo(Plan plan) {
            return plan.triedAgain(plan.stage());
        }
    }

    /**
     * The event has opened or was missed. A weekly plan moves on to {@code next}, with only its host signed up.
     * Otherwise {@code next} is null and the plan is done.
     */
    @JsonTypeName("passed")
    record Passed(
            @JsonProperty("missed") boolean missed,
            @JsonProperty("next") @Nullable Long next) implements PlanEvent {
        @Override
        public Plan applyTo(Plan plan) {
            if (next == null) {
                return plan.anewIn(Plan.Stage.DONE).withMissed(missed);
            }
            Roster host = new Roster(List.of(plan.host()), plan.host(), plan.seats(), Set.of());
            return Plan.anew(plan.terms(), Instant.ofEpochMilli(next), host, Plan.Stage.FAR)
                    .withMissed(missed)
                    .withReminder(true);
        }
    }

    @JsonTypeName("closed")
    record Closed(@JsonProperty("why") Closure why) implements PlanEvent {
        @Override
        public Plan applyTo(Plan plan) {
            return plan.in(Plan.Stage.CANCELLED);
        }
    }

    @JsonTypeName("reminder-due")
    record ReminderDue() implements PlanEvent {
        @Override
        public Plan applyTo(Plan plan) {
            return plan.in(Plan.Stage.REMINDING);
        }
    }

    @JsonTypeName("reminded")
    record Reminded() implements PlanEvent {
        @Override
        public Plan applyTo(Plan plan) {
            return plan.anewIn(Plan.Stage.NEAR).withMissed(plan.missed());
        }
    }

    /** The plan's name or description was changed. */
    @JsonTypeName("reworded")
    record Reworded(@JsonProperty("terms") Plan.Terms terms) implements PlanEvent {
        @Override
        public Plan applyTo(Plan plan) {
            return new Plan(
                    terms,
                    plan.at(),
                    plan.roster(),
                    plan.stage(),
                    plan.tries(),
                    plan.missed(),
                    plan.reminds(),
                    plan.skipped());
        }

        @Override
        public boolean isAbout(Seat asked, Plan before) {
            return asked.equals(Seat.FIRST);
        }
    }

    /** The plan's time was changed, and perhaps its name or description. Those who signed up stay in. */
    @JsonTypeName("moved")
    record Moved(
            @JsonProperty("terms") Plan.Terms terms,
            @JsonProperty("at") long at,
            @JsonProperty("reminds") boolean reminds)
            implements PlanEvent {
        @Override
        public Plan applyTo(Plan plan) {
            return Plan.anew(terms, Instant.ofEpochMilli(at), plan.roster(), Plan.Stage.NEAR)
                    .withReminder(reminds);
        }

        @Override
        public boolean isAbout(Seat asked, Plan before) {
            return asked.equals(Seat.FIRST);
        }
    }

    /** A weekly event was put off until the next week. Those who signed up stay in. */
    @JsonTypeName("skipped")
    record Skipped(@JsonProperty("next") long next) implements PlanEvent {
        @Override
        public Plan applyTo(Plan plan) {
            return new Plan(
                    plan.terms(),
                    Instant.ofEpochMilli(next),
                    plan.roster(),
                    Plan.Stage.FAR,
                    0,
                    false,
                    true,
                    Optional.of(plan.at()));
        }
    }
}
