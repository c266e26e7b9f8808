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
final class Column<T> {
    /** How many neighbours are constructed together, so that they lie together whichever is needed first. */
    private static final int BATCH = 16;

    private static final long[] NO_WORDS = {};
    private static final @Nullable Object[] NO_OBJECTS = {};

    final Class<T> type;
    private final String label;
    private final String typeLabel;
    private final String countLabel;

    private long[] held = NO_WORDS;

    /** The slots whose object was constructed here. The others were handed in or loaded, and are never reset. */
    private long[] reusable = NO_WORDS;

    /** By slot, as far as the last word that was needed. */
    private @Nullable Object[] objects = NO_OBJECTS;

    int size;

    /** Made by the first add, since a type that is only ever put needs no constructor. */
    private @Nullable Recycler<T> recycler;

    /** Set where the components are rows of the game's arrays, and then there are no objects. */
    @Nullable
    FlatColumn flat;

    /** Outlasts a restore, which unsets {@link #flat} until it reads the table again. */
    private @Nullable FlatColumn formerFlat;

    Column(Class<T> type) {
        this.type = type;
        label = type.getSimpleName();
        typeLabel = label + ".type";
        countLabel = label + ".count";
    }

    /** Returns the type under which a component is filed. */
    static Class<?> typeOf(Object component) {
        return component instanceof Enum<?> constant ? constant.getDeclaringClass() : component.getClass();
    }

    long word(int word) {
        long[] words = held;
        return word < words.length ? words[word] : 0;
    }

    boolean has(int slot) {
        return (word(slot >> 6) & 1L << slot) != 0;
    }

    /** Returns the objects by slot. The array is replaced when the column grows. */
    @SuppressWarnings({"unchecked", "NullAway"}) // Callers read only held slots, which are Ts.
    T[] objects() {
        return (T[]) objects;
    }

    T get(int slot) {
        return objects()[slot];
    }

    /** Returns this column, which must hold objects. */
    Column<T> ofObjects() {
        if (flat != null) {
            throw new IllegalArgumentException(label + " is kept in flat columns: use addRow, row and forEachRun");
        }
        return this;
    }

    /** Makes an empty column flat. */
    void become(FlatColumn form) {
        flat = form;
        formerFlat = form;
        reusable = NO_WORDS;
        objects = NO_OBJECTS;
    }

    /** Returns false if the slot has a row already. */
    boolean addRow(FlatColumn form, int slot) {
        if (has(slot)) return false;
        form.clearRow(slot);
        if (slot >> 6 >= held.length) {
            held = Arrays.copyOf(held, Slots.wordsFor(form.rows().count()));
        }
        held[slot >> 6] |= 1L << slot;
        size++;
        return true;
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
        if (ofObjects().has(slot)) return null;
        construct(slot & -BATCH, (slot & -BATCH) + BATCH);
        return add(slot);
    }

    void put(int slot, Object component) {
        int word = slot >> 6;
        ofObjects().makeRoom(slot + 1);
        if (objects[slot] != component) {
            objects[slot] = component;
            reusable[word] &= ~(1L << slot);
        }
        if (!has(slot)) size++;
        held[word] |= 1L << slot;
    }

    boolean remove(int slot) {
        if (!has(slot)) return false;
        int word = slot >> 6;
        held[word] ^= 1L << slot;
        size--;
        if (flat == null && (reusable[word] & 1L << slot) == 0) objects[slot] = null;
        return true;
    }

    void clear() {
        if (size > 0) Arrays.fill(held, 0);
        size = 0;
    }

    /** Makes room in the first slots, with objects in them if {@link #add} can make this type. */
    void reserve(int slots) {
        if (flat != null) return;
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
        if (Recycler.accepts(type)) return new Recycler<>(type);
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

    void writeRows(StateWriter out) {
        if (flat != null) flat.write(out, held);
    }

    @SuppressWarnings("ReferenceEquality") // A restore gives back the very table, whose arrays are known already.
    void readRows(StateReader in, Object table, Slots slots) {
        if (size > 0 || flat != null) throw Slots.invalid(label + " is listed twice");
        FlatColumn form = formerFlat != null && formerFlat.table == table ? formerFlat : new FlatColumn(table);
        become(form);
        held = form.readHeld(in, held, slots);
        for (long word : held) size += Long.bitCount(word);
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
