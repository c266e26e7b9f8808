package dev.tickwork.ecs;

import dev.tickwork.memory.Recycler;
import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The components of one type, by slot. A removed one stays in its slot, to be reset for that slot's next holder. So
 * neighbours in a loop stay neighbours in memory after any amount of churn, and adding stores no reference.
 */
final class ObjectColumn<T> extends Column {
    /** How many neighbours are constructed together, so that they lie together whichever is needed first. */
    private static final int BATCH = 16;

    private static final @Nullable Object[] NO_OBJECTS = {};

    private final Class<T> componentType;
    private final String typeLabel;
    private final String countLabel;

    /** The slots whose object was constructed here. The others were handed in or loaded, and are never reset. */
    private long[] reusable = NO_WORDS;

    /** By slot, as far as the last word that was needed. */
    private @Nullable Object[] objects = NO_OBJECTS;

    /** Made by the first add, since a type that is only ever put needs no constructor. */
    private @Nullable Recycler<T> recycler;

    ObjectColumn(Class<T> type) {
        super(type);
        componentType = type;
        typeLabel = label + ".type";
        countLabel = label + ".count";
    }

    /** Returns the type under which a component is filed. */
    static Class<?> typeOf(Object component) {
        return component instanceof Enum<?> constant ? constant.getDeclaringClass() : component.getClass();
    }

    /** Returns the objects by slot. The array is replaced when the column grows. */
    @SuppressWarnings({"unchecked", "NullAway"}) // Callers read only held slots, which are Ts.
    T[] objects() {
        return (T[]) objects;
    }

    T get(int slot) {
        return objects()[slot];
    }

    /** Returns null if the slot has one already. */
    @Nullable
    T add(int slot) {
        int word = slot >> 6;
        long[] words = held;
        if (word >= reusable.length || (reusable[word] & ~words[word] & 1L << slot) == 0) return addWithoutSpare(slot);
        T component = get(slot);
        words[word] |= 1L << slot;
        size++;
        recycler().reset(slot, component);
        return component;
    }

    private @Nullable T addWithoutSpare(int slot) {
        if (has(slot)) return null;
        construct(slot & -BATCH, (slot & -BATCH) + BATCH);
        return add(slot);
    }

    void put(int slot, Object component) {
        int word = slot >> 6;
        makeRoom(slot + 1);
        if (objects[slot] != component) {
            objects[slot] = component;
            reusable[word] &= ~(1L << slot);
        }
        if (!has(slot)) size++;
        held[word] |= 1L << slot;
    }

    void dropUnlessReusable(int slot) {
        if ((reusable[slot >> 6] & 1L << slot) == 0) objects[slot] = null;
    }

    /** Makes room in the first slots, with objects in them if {@link #add} can make this type. */
    void reserve(int slots) {
        if (Recycler.accepts(type)) construct(0, slots);
        else makeRoom(slots);
    }

    private void construct(int from, int to) {
        Recycler<T> maker = recycler();
        makeRoom(to);
        for (int slot = from; slot < to; slot++) {
            int word = slot >> 6;
            if (((held[word] | reusable[word]) & 1L << slot) != 0) continue;
            objects[slot] = maker.create(slot);
            reusable[word] |= 1L << slot;
        }
    }

    private Recycler<T> recycler() {
        if (recycler == null) recycler = newRecycler();
        return recycler;
    }

    private Recycler<T> newRecycler() {
        if (Recycler.accepts(type)) return new Recycler<>(componentType);
        String remedy = type.isRecord() || type.isEnum()
                ? "it cannot be reset, so hand one in with put"
                : "give it a no-argument constructor (and make it static if it is nested), or hand one in with put";
        throw new IllegalArgumentException("add cannot make a " + label + ": " + remedy);
    }

    private void makeRoom(int slots) {
        if (slots <= objects.length) return;
        int words = Slots.wordsFor(Math.max(slots, Math.min(2 * objects.length, Slots.MAX_SLOTS)));
        objects = Arrays.copyOf(objects, words << 6);
        held = Arrays.copyOf(held, words);
        reusable = Arrays.copyOf(reusable, words);
    }

    void write(StateWriter out) {
        out.writeObject(typeLabel, type);
        out.writeInt(countLabel, size);
        for (int word = 0; word < held.length; word++) {
            for (long bits = held[word]; bits != 0; bits &= bits - 1) {
                int slot = word << 6 | Long.numberOfTrailingZeros(bits);
                out.writeEntry(label, slot, get(slot));
            }
        }
    }

    /** Reads what follows the type. */
    void read(StateReader in, Slots slots) {
        int count = in.readCount();
        if (size > 0 || count == 0) throw Slots.invalid(label + " is listed twice or with no holder");
        for (int i = 0; i < count; i++) {
            int slot = in.readInt();
            if (slot < 0 || slot >= slots.end || slots.ids[slot] == Entities.NONE || has(slot)) {
                throw Slots.invalid("slot " + slot + " cannot take a " + label);
            }
            Object component = in.readObject(Object.class);
            if (typeOf(component) != type) {
                throw Slots.invalid("a " + typeOf(component).getSimpleName() + " is filed as a " + label);
            }
            put(slot, component);
        }
    }
}
