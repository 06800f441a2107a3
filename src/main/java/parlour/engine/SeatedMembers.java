package parlour.engine;

import java.util.AbstractList;
import java.util.List;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/** The member in each seat. It is immutable, and finding or adding a member does not take longer in a larger game. */
final class SeatedMembers extends AbstractList<Long> {
    private static final SeatedMembers NONE = new SeatedMembers(TreePVector.empty(), HashTreePMap.empty());

    private final PVector<Long> bySeat;
    private final PMap<Long, Integer> firstSeats;

    private SeatedMembers(PVector<Long> bySeat, PMap<Long, Integer> firstSeats) {
        this.bySeat = bySeat;
        this.firstSeats = firstSeats;
    }

    static SeatedMembers of(List<Long> members) {
        if (members instanceof SeatedMembers already) {
            return already;
        }
        SeatedMembers all = NONE;
        for (long member : members) {
            all = all.plus(member);
        }
        return all;
    }

    SeatedMembers plus(long member) {
        return new SeatedMembers(bySeat.plus(member), contains(member) ? firstSeats : firstSeats.plus(member, size()));
    }

    SeatedMembers withoutLast() {
        Long last = get(size() - 1);
        return new SeatedMembers(
                bySeat.minus(size() - 1), indexOf(last) == size() - 1 ? firstSeats.minus(last) : firstSeats);
    }

    @Override
    public Long get(int seat) {
        return bySeat.get(seat);
    }

    @Override
    public int size() {
        return bySeat.size();
    }

    @Override
    public int indexOf(Object member) {
        return firstSeats.getOrDefault(member, -1);
    }

    @Override
    public boolean contains(Object member) {
        return firstSeats.containsKey(member);
    }
}
