package dev.tickwork.ui.dialogue;

import dev.tickwork.memory.Container;
import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import dev.tickwork.ui.dialogue.Dialogue.Flag;
import java.util.Arrays;
import java.util.List;

/**
 * The named facts that sheets test and set, such as {@code has_oil}. It is game state, which the game reads and sets
 * too. Letter case does not matter. The first 64 set flags make no garbage, and after that it grows.
 */
public final class Flags implements Container {
    /** Sorted, so that the order in which flags were set leaves no trace. */
    private String[] names = new String[64];

    private int count;

    /** Creates one with no flag set. */
    public Flags() {}

    public boolean isSet(String name) {
        return indexOf(name) >= 0;
    }

    public void set(String name) {
        int found = indexOf(name);
        if (found >= 0) return;
        int at = -found - 1;
        if (count == names.length) names = Arrays.copyOf(names, 2 * count);
        System.arraycopy(names, at, names, at + 1, count - at);
        names[at] = name;
        count++;
    }

    public void clear(String name) {
        int at = indexOf(name);
        if (at < 0) return;
        count--;
        System.arraycopy(names, at + 1, names, at, count - at);
    }

    boolean meet(List<Flag> conditions) {
        for (int i = 0; i < conditions.size(); i++) {
            if (isSet(conditions.get(i).name()) != conditions.get(i).value()) return false;
        }
        return true;
    }

    void apply(List<Flag> changes) {
        for (int i = 0; i < changes.size(); i++) {
            if (changes.get(i).value()) set(changes.get(i).name());
            else clear(changes.get(i).name());
        }
    }

    private int indexOf(String name) {
        return Arrays.binarySearch(names, 0, count, name, String.CASE_INSENSITIVE_ORDER);
    }

    @Override
    public void writeState(StateWriter out) {
        out.writeInt("count", count);
        out.writeObjects("set", names, count);
    }

    @Override
    public void readState(StateReader in, int version) {
        count = 0;
        for (int left = in.readCount(); left > 0; left--) {
            String name = in.readObject(String.class);
            if (indexOf(name) != -count - 1) throw new IllegalArgumentException("these flags are out of order");
            set(name);
        }
    }

    @Override
    public String toString() {
        return Arrays.toString(Arrays.copyOf(names, count));
    }
}
