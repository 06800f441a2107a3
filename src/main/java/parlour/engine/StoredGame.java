package parlour.engine;

import java.time.Instant;
import java.util.List;
import org.pcollections.PMap;
import parlour.members.MemberIds;
import parlour.rules.Fact;
import parlour.rules.Rules;
import parlour.rules.Seat;
import parlour.rules.State;
import parlour.rules.Wait;

/**
 * One game at one moment.
 *
 * @param members the member in each seat, by seat number
 * @param moves how many facts each seat's member has made
 * @param facts how many facts made this state
 * @param revision rises with every change that the board should show
 */
public record StoredGame<S extends State>(
        long id,
        Rules<S> rules,
        Place place,
        S state,
        List<Long> members,
        PMap<Seat, Integer> moves,
        int facts,
        int revision,
        Countdown countdown) {

    public StoredGame {
        members = SeatedMembers.of(members);
    }

    public long member(Seat seat) {
        return members.get(seat.number());
    }

    /** The member's seat, or the one that they would get. */
    public Seat seatFor(long member) {
        int number = members.indexOf(member);
        return new Seat(number < 0 ? members.size() : number);
    }

    public boolean isPlayedBy(long member) {
        return members.contains(member) && state.isPlaying(seatFor(member));
    }

    /** Whether an event, such as a tournament, chose its players, and the member is not one of them. */
    public boolean isClosedTo(long member) {
        return place.occasion().isClosed() && !members.contains(member);
    }

    /** Seats these members provisionally, for facts that are to name them. */
    StoredGame<S> with(List<Long> seated) {
        return new StoredGame<>(id, rules, place, state, seated, moves, facts, revision, countdown);
    }

    /** Seats the member provisionally: the seat is kept only if the next fact names it. */
    StoredGame<S> with(long member) {
        List<Long> seated =
                members.contains(member) ? members : SeatedMembers.of(members).plus(member);
        return with(seated);
    }

    StoredGame<S> with(Countdown changed, boolean showsOnBoard) {
        return new StoredGame<>(
                id, rules, place, state, members, moves, facts, showsOnBoard ? revision + 1 : revision, changed);
    }

    /** Counts a move of the seat's member. */
    StoredGame<S> withMoveBy(Seat seat) {
        return new StoredGame<>(
                id, rules, place, state, members, moves.plus(seat, movesOf(seat) + 1), facts, revision, countdown);
    }

    int movesOf(Seat seat) {
        return moves.getOrDefault(seat, 0);
    }

    StoredGame<S> after(Fact<S> fact, Instant now) {
        S next = fact.applyTo(state);
        Wait wait = next.waiting();
        boolean sameWait = facts > 0 && !countdown.paused() && wait.equals(state.waiting());
        Countdown clock = sameWait
                ? countdown
                : Countdown.start(
                        wait, now, facts > 0 && wait.on().equals(state.waiting().on()));
        int seats = next.seats();
        SeatedMembers seated = SeatedMembers.of(members);
        while (seated.size() != seats) {
            seated = seated.size() < seats ? seated.plus(MemberIds.COMPUTER) : seated.withoutLast();
        }
        return new StoredGame<>(id, rules, place, next, seated, moves, facts + 1, revision + 1, clock);
    }
}
