package dev.tickwork.memory;

import dev.tickwork.memory.internal.Graph;
import dev.tickwork.memory.internal.GraphBuilder;
import dev.tickwork.memory.internal.GraphDiff;
import dev.tickwork.memory.internal.GraphHasher;
import dev.tickwork.memory.internal.GraphWriter;
import dev.tickwork.memory.internal.Tracker;
import dev.tickwork.memory.internal.TypeTable;
import dev.tickwork.memory.internal.Walker;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Copies, hashes, stores and compares state: everything reachable from a root object, less {@code transient} fields.
 * Each simulation has its own, which is not thread-safe.
 *
 * <p>Every method that takes a root throws a {@link StateException} if the state holds something that cannot be copied.
 */
public final class States {
    /** The most bytes that {@link #toBytes} gives and {@link #fromBytes} takes. */
    public static final int MAX_BYTES = 128 << 20;

    private final TypeTable table;
    private final Walker walker;
    private final Graph scratch = new Graph();
    private final GraphHasher hasher;

    // Made on first use, since a state that is only hashed needs none.
    private @Nullable Tracker tracker;

    /** Creates one that accepts the given classes. */
    public States(StateTypes types) {
        table = new TypeTable(types.catalogue);
        walker = new Walker(table);
        hasher = new GraphHasher(table, scratch);
    }

    /**
     * Replaces what the snapshot holds with the state as it is now, copying only what changed since the last save or
     * restore. It makes no garbage once the snapshots have grown.
     */
    public void save(Object root, Snapshot into) {
        tracker().save(root, into.image, false);
    }

    /** Does a {@link #save} and returns the {@link #check}, for less than the two cost apart. */
    public long saveAndCheck(Object root, Snapshot into) {
        return tracker().save(root, into.image, true);
    }

    /**
     * Writes the saved values back into the objects they came from, then tells each {@link Restorable}. The snapshot is
     * unchanged, and can be restored again.
     */
    public void restore(Snapshot from) {
        from.image.restore();
    }

    /**
     * Returns a hash of the state that is the same on every JVM, without garbage. It depends on which mutable objects are
     * shared, but not on the identity of immutable values, the order in which fields are declared, or the bits of a NaN.
     * It detects accidents, not cheating.
     */
    public long hash(Object root) {
        walker.capture(root, scratch);
        return hasher.hash();
    }

    /**
     * Returns a digest that tells the same states apart as {@link #hash}, and is cheap enough to take on every tick. It
     * too is the same on every JVM, but it is a different number.
     */
    public long check(Object root) {
        return tracker().check(root);
    }

    /** Returns the state as bytes that later versions of the game can load. */
    public byte[] toBytes(Object root) {
        walker.capture(root, scratch);
        return GraphWriter.write(scratch, table);
    }

    /**
     * Returns a new state made from bytes, which may come from a stranger.
     *
     * @throws StateException if they are damaged, past the limits, or do not fit the game's classes
     */
    public <T> T fromBytes(byte[] bytes, Class<T> type) {
        T loaded = GraphBuilder.read(bytes, type, table);
        // What is loaded most often takes the place of the state that was being followed.
        if (tracker != null) tracker.forget();
        return loaded;
    }

    /** Returns up to {@code limit} places where {@code b} differs from {@code a}, those nearest the root first. */
    public List<Difference> diff(Object a, Object b, int limit) {
        if (limit < 0) throw new IllegalArgumentException("The limit must not be negative, but is " + limit);
        walker.capture(a, scratch);
        walker.capture(b, scratch);
        return GraphDiff.between(a, b, limit, table);
    }

    /** Returns up to {@code limit} objects of a class in the state, each by its shortest path, nearest the root first. */
    public <T> Map<String, T> find(Object root, Class<T> type, int limit) {
        walker.capture(root, scratch);
        return Walker.find(scratch, type, limit);
    }

    /** Returns the handles in the state, in a repeatable order, one for each class and name. */
    public List<Handle> handles(Object root) {
        walker.capture(root, scratch);
        return Walker.handles(scratch);
    }

    private Tracker tracker() {
        if (tracker == null) tracker = new Tracker(table);
        return tracker;
    }
}
