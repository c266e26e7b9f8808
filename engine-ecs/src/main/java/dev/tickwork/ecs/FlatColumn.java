package dev.tickwork.ecs;

import dev.tickwork.memory.Rows;
import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A component that the game keeps in arrays of its own, a row to a slot. The engine knows only which rows are held. */
final class FlatColumn {
    /** The game's object, which is plain state. */
    final Object table;

    /** Found by the first add after a load, since the table has no fields yet while it is being read. */
    private @Nullable Rows rows;

    private final String heldLabel;
    private final String label;

    FlatColumn(Object table) {
        this.table = table;
        label = table.getClass().getSimpleName();
        heldLabel = label + ".held";
    }

    Rows rows() {
        if (rows == null) rows = new Rows(table);
        return rows;
    }

    void clearRow(int slot) {
        Rows known = rows();
        if (slot >= known.count()) throw tooShort(slot);
        known.clear(slot);
    }

    private IllegalStateException tooShort(int slot) {
        return new IllegalStateException(label + " has " + rows().count() + " rows, but the entity is in slot " + slot
                + ": its arrays must be as long as the most entities of all kinds that live at once");
    }

    void write(StateWriter out, long[] held) {
        int words = held.length;
        while (words > 0 && held[words - 1] == 0) words--;
        out.writeObject(label, table);
        out.writeInt(heldLabel, words);
        out.writeLongs(heldLabel, held, words);
    }

    /** Reads what follows the table, into {@code held} if that is long enough. */
    long[] readHeld(StateReader in, long[] held, Slots slots) {
        int words = in.readCount();
        if (words > Slots.wordsFor(slots.end)) throw Slots.invalid(label + " has rows for slots that are not there");
        long[] into = held.length < words ? new long[words] : held;
        in.readLongs(into, words);
        Arrays.fill(into, words, into.length, 0);
        for (int word = 0; word < words; word++) {
            if ((into[word] & ~slots.alive[word]) != 0) throw Slots.invalid("a dead entity has a " + label);
        }
        return into;
    }
}
