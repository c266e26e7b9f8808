package dev.tickwork.physics;

import dev.tickwork.memory.Container;
import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import dev.tickwork.physics.internal.Require;
import dev.tickwork.physics.internal.crowd.NeighbourGrid;
import java.util.Arrays;
import java.util.Objects;

/**
 * Finds the members of a {@link Crowd} that overlap a shape, and keeps their ids until its next search. Keep one in a
 * field, and a second for a search within a loop over the first's results.
 *
 * <pre>{@code
 * hits.circle(crowd, bomb.x(), bomb.y(), 40, ENEMY);
 * for (int i = 0; i < hits.size(); i++) crowd.remove(hits.get(i));
 * }</pre>
 *
 * <p>The results come in the crowd's own order. They are state, so {@code draw} needs a query of its own.
 */
public final class CrowdQuery implements Container {
    /** Room for this many results is made at the first search, if the crowd has that much. */
    private static final int MOST_RESERVED = 8192;

    private long[] ids = new long[64];
    private int size;

    /** Makes a query that has found nothing. */
    public CrowdQuery() {}

    /** Finds the members on any of these layers that overlap a circle, and returns how many. */
    public int circle(Crowd<?> crowd, float x, float y, float radius, int layers) {
        Require.coordinate("x", x);
        Require.coordinate("y", y);
        Require.within("radius", radius, 0, World.MAX_SIZE);
        return collect(crowd, crowd.neighbours.mark(x, y, x, y, radius, layers));
    }

    /** Finds those that overlap a box, given by its top-left corner, and returns how many. */
    public int box(Crowd<?> crowd, float x, float y, float width, float height, int layers) {
        Require.box(x, y, width, height);
        return collect(crowd, crowd.neighbours.mark(x, y, x + width, y + height, 0, layers));
    }

    public int size() {
        return size;
    }

    /** Returns the id of a member that was found. It may have been removed since. */
    public long get(int index) {
        return ids[Objects.checkIndex(index, size)];
    }

    private int collect(Crowd<?> crowd, int count) {
        NeighbourGrid marked = crowd.neighbours;
        if (ids.length < Math.min(crowd.members.capacity(), MOST_RESERVED)) {
            ids = new long[Math.min(crowd.members.capacity(), MOST_RESERVED)];
        }
        resize(count);
        for (int i = 0; i < count; i++) ids[i] = crowd.members.id(marked.takeMarked());
        return count;
    }

    private void resize(int count) {
        if (ids.length < count) ids = Arrays.copyOf(ids, 2 * count);
        size = count;
    }

    /** Called by the engine. */
    @Override
    public void writeState(StateWriter out) {
        out.writeInt("size", size);
        out.writeLongs("ids", ids, size);
    }

    /** Called by the engine. */
    @Override
    public void readState(StateReader in, int version) {
        resize(in.readCount());
        in.readLongs(ids, size);
    }
}
