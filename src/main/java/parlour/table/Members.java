package parlour.table;

import java.util.AbstractList;
import java.util.List;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/** The member in each seat. It is immutable, and finding or adding a member does not take longer in a larger game. */
final class Members extends AbstractList<Long> {
    private static final Members NONE = new Members(TreePVector.empty(), HashTreePMap.empty());

    private final PVector<Long> bySeat;
    private final PMap<Long, Integer> firstSeats;

    private Members(PVector<Long> bySeat, PMap<Long, Integer> firstSeats) {
        this.bySeat = bySeat;
        this.firstSeats = firstSeats;
    }

    static Members of(List<Long> members) {
        if (members instanceof Members already) {
            return already;
        }
        Members all = NONE;
        for (long member : members) {
            all = all.plus(member);
        }
        return all;
    }

    Members plus(long member) {
        return new Members(bySeat.plus(member), contains(member) ? firstSeats : firstSeats.plus(member, size()));
    }

    Members withoutLast() {
        Long last = get(size() - 1);
        return new Members(bySeat.minus(size() - 1), indexOf(last) == size() - 1 ? firstSeats.minus(last) : firstSeats);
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
