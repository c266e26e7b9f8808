package dev.tickwork.ecs;

import dev.tickwork.memory.Rows;
import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A component that the game keeps in arrays of its own, a row to a slot. The engine knows only which rows are held. */
final class FlatColumn extends Column {
    /** The game's object, which is plain state. */
    final Object table;

    /** Found by the first add after a load, since the table has no fields yet while it is being read. */
    private @Nullable Rows rows;

    private final String heldLabel;

    /** The number of the last read of the state that listed this column. */
    long lastRead;

    FlatColumn(Object table) {
        super(table.getClass());
        this.table = table;
        heldLabel = label + ".held";
    }

    Rows rows() {
        if (rows == null) rows = new Rows(table);
        return rows;
    }

    /** Returns false if the slot has a row already. */
    boolean add(int slot) {
        if (has(slot)) return false;
        Rows known = rows();
        if (slot >= known.count()) throw tooShort(slot);
        known.clear(slot);
        if (slot >> 6 >= held.length) held = Arrays.copyOf(held, Slots.wordsFor(known.count()));
        held[slot >> 6] |= 1L << slot;
        size++;
        return true;
    }

    private IllegalStateException tooShort(int slot) {
        return new IllegalStateException(label + " has " + rows().count() + " rows, but the entity is in slot " + slot
                + ": its arrays must be as long as the most entities of all kinds that live at once");
    }

    void write(StateWriter out) {
        int words = held.length;
        while (words > 0 && held[words - 1] == 0) words--;
        out.writeObject(label, table);
        out.writeInt(heldLabel, words);
        out.writeLongs(heldLabel, held, words);
    }

    /** Reads what follows the table, into a column that is empty. */
    void read(StateReader in, Slots slots) {
        int words = in.readCount();
        if (words > Slots.wordsFor(slots.end)) throw Slots.invalid(label + " has rows for slots that are not there");
        if (held.length < words) held = new long[words];
        in.readLongs(held, words);
        for (int word = 0; word < words; word++) size += Long.bitCount(held[word]);
        for (int word = 0; word < words; word++) {
            if ((held[word] & ~slots.alive[word]) != 0) throw Slots.invalid("a dead entity has a " + label);
        }
    }
}
