package dev.tickwork.memory;

import dev.tickwork.memory.internal.Resetter;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A fixed number of reusable objects. Acquiring and releasing take constant time and make no garbage. An acquired object
 * is like a newly constructed one: its fields are reset, and so are the objects that its constructor made for it.
 *
 * <p>Live objects are at indexes 0 to {@code size() - 1}, and a release moves the last one into the gap. So a loop that
 * counts down may release its current object:
 *
 * <pre>{@code
 * for (int i = drops.size() - 1; i >= 0; i--) {
 *   if (drops.get(i).hasLanded()) drops.release(drops.get(i));
 * }
 * }</pre>
 *
 * To release any others on the way, loop with {@link #first} and {@link #next}. Not thread-safe.
 *
 * @param <T> the pooled class, which needs no base class
 */
public final class Pool<T> implements Container {
    private static final int MAX_CAPACITY = 1 << 24;

    private Class<?> type;
    private int capacity;
    private final PoolSlots slots = new PoolSlots();

    /** The slot at each index: the live ones, then the released ones with the most recent first. */
    private int[] order = {};

    /** The index of each slot, so that it is live if that is below {@link #size}. */
    private int[] indexes = {};

    private int[] generations = {};
    private int size;

    /** Also how many slots were ever used, since a new one is taken only when all the others are live. */
    private int peak;

    /** The slot last handed out. Its object is most often the one named next, which saves looking that up. */
    private int hint;

    private Pool() {
        type = Object.class;
    }

    /**
     * Returns a pool with all its objects constructed.
     *
     * @param capacity from 0 to 16,777,216
     * @param type a class with a no-argument constructor of any visibility, which builds the same thing every time
     */
    public static <T> Pool<T> of(int capacity, Class<T> type) {
        checkCapacity(capacity);
        Pool<T> pool = new Pool<>();
        pool.type = type;
        pool.capacity = capacity;
        pool.grow(capacity);
        pool.slots.fill(type, capacity);
        return pool;
    }

    private static void checkCapacity(int capacity) {
        if (capacity < 0 || capacity > MAX_CAPACITY) {
            throw new IllegalArgumentException("A pool holds 0 to " + MAX_CAPACITY + " objects, not " + capacity);
        }
    }

    /**
     * Returns an object that is like new, at the last index.
     *
     * @throws IllegalStateException if the pool is full
     */
    public T acquire() {
        T object = tryAcquire();
        if (object == null) {
            throw new IllegalStateException("The pool of " + capacity + " " + type.getSimpleName()
                    + " is full; raise its capacity, release some, or use tryAcquire()");
        }
        return object;
    }

    /** Returns an object that is like new, or null if the pool is full. */
    public @Nullable T tryAcquire() {
        int index = size;
        if (index == peak) {
            if (index == capacity) return null;
            useNewSlot();
        }
        int slot = order[index];
        T object = inSlot(slot);
        if (++generations[slot] == 0) generations[slot] = 1;
        size = index + 1;
        hint = slot;
        slots.reset(type, slot, object);
        return object;
    }

    private void useNewSlot() {
        // A loaded pool has room only for the slots it used, so that a stranger's file cannot ask for more.
        if (peak == order.length) grow(Math.min(capacity, 2 * peak + 16));
        if (slots.objects[peak] == null) slots.append(type, peak);
        order[peak] = peak;
        indexes[peak] = peak;
        generations[peak] = 0;
        peak++;
    }

    private void grow(int room) {
        order = Arrays.copyOf(order, room);
        indexes = Arrays.copyOf(indexes, room);
        generations = Arrays.copyOf(generations, room);
        slots.grow(room);
    }

    /**
     * Gives an object back. It keeps its values until it is acquired again.
     *
     * @throws IllegalStateException if it was already released
     * @throws IllegalArgumentException if it is not from this pool
     */
    public void release(T object) {
        int slot = liveSlotOf(object);
        releaseAt(indexes[slot], slot);
    }

    /** Releases the object that a handle leads to and returns true, or returns false if the handle is stale or 0. */
    public boolean releaseHandle(long handle) {
        if (!isCurrent(handle)) return false;
        releaseAt(indexes[(int) handle], (int) handle);
        return true;
    }

    private void releaseAt(int index, int slot) {
        int last = --size;
        int moved = order[last];
        order[index] = moved;
        indexes[moved] = index;
        order[last] = slot;
        indexes[slot] = last;
    }

    /** Releases every object. */
    public void clear() {
        size = 0;
    }

    /** Returns the live object at an index from 0 to {@code size() - 1}. */
    public T get(int index) {
        hint = order[Objects.checkIndex(index, size)];
        return inSlot(hint);
    }

    /**
     * Starts a loop that may release any objects, and returns null if there are none:
     *
     * <pre>{@code
     * for (Drop drop = drops.first(); drop != null; drop = drops.next(drop)) { ... }
     * }</pre>
     *
     * Each object that stays live is visited once, and none after its release. One acquired during the loop may or may
     * not be visited. The order is repeatable, but is not that of {@link #get}. The whole loop costs {@link #peak} steps.
     */
    public @Nullable T first() {
        return liveFrom(0);
    }

    /** Returns the live object after {@code previous}, which may have been released, or null at the end. */
    public @Nullable T next(T previous) {
        return liveFrom(slotOf(previous) + 1);
    }

    /**
     * Gives each live object to {@code action}, which may release any of them. The order is that of {@link #first} and
     * {@link #next}, which is the order in memory, so this is the quickest way through a large pool.
     */
    public void forEach(Consumer<? super T> action) {
        for (int slot = 0; slot < peak; slot++) {
            if (indexes[slot] < size) action.accept(inSlot(slot));
        }
    }

    private @Nullable T liveFrom(int start) {
        for (int slot = start; slot < peak; slot++) {
            if (indexes[slot] < size) {
                hint = slot;
                return inSlot(slot);
            }
        }
        return null;
    }

    /** Returns whether the object is from this pool and not released. A reused object is live again: see {@link #handle}. */
    public boolean isLive(T object) {
        int slot = slots.find(object);
        return slot >= 0 && slot < peak && indexes[slot] < size;
    }

    /**
     * Returns a number, never 0, that leads to a live object until it is released and to nothing afterwards, even once
     * the object is reused. It means nothing to another pool.
     */
    public long handle(T object) {
        int slot = liveSlotOf(object);
        return (long) generations[slot] << 32 | slot;
    }

    /** Returns the object that a handle leads to, or null if it was released or the handle is 0. */
    public @Nullable T resolve(long handle) {
        return isCurrent(handle) ? inSlot((int) handle) : null;
    }

    private boolean isCurrent(long handle) {
        int slot = (int) handle;
        return slot >= 0 && slot < peak && generations[slot] == (int) (handle >>> 32) && indexes[slot] < size;
    }

    /** Returns how many objects are live. */
    public int size() {
        return size;
    }

    /** Returns how many objects can be live at once. */
    public int capacity() {
        return capacity;
    }

    /** Returns whether all the objects are live. */
    public boolean isFull() {
        return size == capacity;
    }

    /** Returns the most objects that were ever live at once. */
    public int peak() {
        return peak;
    }

    /** Returns the class of the objects. */
    public Class<?> type() {
        return type;
    }

    private int liveSlotOf(T object) {
        int slot = slotOf(object);
        if (indexes[slot] >= size)
            throw new IllegalStateException("This " + type.getSimpleName() + " was already released");
        return slot;
    }

    private int slotOf(T object) {
        return hint < peak && slots.objects[hint] == object ? hint : search(object);
    }

    private int search(T object) {
        int slot = slots.find(object);
        if (slot < 0 || slot >= peak) {
            throw new IllegalArgumentException(
                    "This object was not acquired from this pool of " + type.getSimpleName());
        }
        return slot;
    }

    private T at(int index) {
        return inSlot(order[index]);
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // Every slot below the peak holds a T.
    private T inSlot(int slot) {
        return (T) slots.objects[slot];
    }

    /** Released objects are written too: the game may still point at one, or at a part of one, and see it reused. */
    @Override
    public void writeState(StateWriter out) {
        out.writeObject("type", type);
        out.writeInt("capacity", capacity);
        out.writeInt("size", size);
        out.writeInt("peak", peak);
        out.writeInts("slots", order, peak);
        out.writeInts("generations", generations, peak);
        for (int i = 0; i < peak; i++) out.writeObject(i < size ? "" : "released", at(i));
        slots.writeParts(out, peak);
    }

    @Override
    public void readState(StateReader in, int version) {
        Class<?> storedType = in.readObject(Class.class);
        if (storedType != type) Resetter.checkPoolable(storedType);
        type = storedType;
        capacity = in.readInt();
        size = in.readInt();
        peak = in.readCount();
        checkCapacity(capacity);
        if (size < 0 || size > peak || peak > capacity) throw invalid("its size, peak and capacity disagree");
        if (order.length < peak) grow(peak);
        in.readInts(order, peak);
        in.readInts(generations, peak);
        Arrays.fill(indexes, 0, peak, -1);
        boolean replaced = false;
        for (int i = 0; i < peak; i++) {
            int slot = order[i];
            if (slot < 0 || slot >= peak || indexes[slot] >= 0 || generations[slot] == 0) {
                throw invalid("its slots are out of order");
            }
            indexes[slot] = i;
            Object object = in.readObject(Object.class);
            if (slots.objects[slot] == object) continue;
            if (object.getClass() != type)
                throw invalid("it holds a " + object.getClass().getName());
            slots.objects[slot] = object;
            replaced = true;
        }
        if (replaced && !slots.reindex(peak)) throw invalid("it holds one object twice");
        slots.readParts(in, peak);
    }

    private IllegalArgumentException invalid(String problem) {
        return new IllegalArgumentException("this is no pool of " + type.getName() + ": " + problem);
    }

    @Override
    public String toString() {
        return "Pool of " + type.getSimpleName() + ": " + size + " of " + capacity + " live, peak " + peak;
    }
}
