package parlour.engine;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import parlour.members.MemberIds;
import parlour.rules.Result;

/**
 * A game that has ended with results.
 *
 * @param members the member in each seat
 * @param maker the member who made the code or puzzle that the others played, if one did. They may have been erased
 */
public record Finished(
        String kind, Place place, Instant at, List<Long> members, Optional<Long> maker, List<Result> results, long id) {

    static Finished of(StoredGame<?> game, Instant at) {
        return new Finished(
                game.rules().kind(),
                game.place(),
                at,
                game.members(),
                game.state().maker().map(game::member),
                game.state().results(),
                game.id());
    }

    public long member(Result result) {
        return members.get(result.seat().number());
    }

    /** The results of all but computers and erased members. */
    public List<Result> ofMembers() {
        return results.stream()
                .filter(result -> MemberIds.isMember(member(result)))
                .toList();
    }
}
