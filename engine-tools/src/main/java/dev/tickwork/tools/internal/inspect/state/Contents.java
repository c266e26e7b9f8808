package dev.tickwork.tools.internal.inspect.state;

import dev.tickwork.memory.StateTree;
import dev.tickwork.memory.StateWriter;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers what a container writes. What it writes again and again under one name becomes one numbered member. */
final class Contents implements StateWriter {
    /** A longer array is read in place. A shorter one may be a buffer that the container reuses. */
    private static final int MOST_COPIED = 1024;

    private final Map<String, Run> runs = new LinkedHashMap<>();

    private static final class Run {
        final List<@Nullable Object> values = new ArrayList<>();
        final List<Integer> keys = new ArrayList<>();
        boolean numbered;
        Members.@Nullable Numbered inPlace;

        @Nullable
        Object toValue() {
            Members.Numbered tail = inPlace;
            int head = values.size();
            if (tail != null) {
                return new Members.Numbered(head + tail.size(), i -> i < head ? values.get(i) : tail.value(i - head));
            }
            if (!keys.isEmpty()) return new Members.Numbered(head, keys::get, values::get);
            return head == 1 && !numbered ? values.get(0) : new Members.Numbered(head, values::get);
        }
    }

    static Members.Named of(StateTree tree, Object container) {
        Contents contents = new Contents();
        tree.describe(container, contents);
        Members.Named members = new Members.Named(container.getClass().getSimpleName());
        contents.runs.forEach((name, run) -> members.add(name.isEmpty() ? ".items" : "." + name, run.toValue()));
        return members;
    }

    private Run runOf(String name) {
        Run run = runs.computeIfAbsent(name, unused -> new Run());
        Members.Numbered tail = run.inPlace;
        for (int i = 0; tail != null && i < tail.size(); i++) run.values.add(tail.value(i));
        run.inPlace = null;
        return run;
    }

    private void writeArray(String name, Object array, int count) {
        Run run = runOf(name);
        run.numbered = true;
        run.inPlace = new Members.Numbered(count, i -> Array.get(array, i));
        if (count <= MOST_COPIED) runOf(name);
    }

    @Override
    public void writeObject(String name, @Nullable Object value) {
        runOf(name).values.add(value);
    }

    @Override
    public void writeEntry(String name, int key, @Nullable Object value) {
        Run run = runOf(name);
        // A look-up needs the keys to rise, as the engine's own containers write them.
        int place = run.keys.size();
        while (place > 0 && run.keys.get(place - 1) > key) place--;
        run.keys.add(place, key);
        run.values.add(place, value);
    }

    @Override
    public void writeBoolean(String name, boolean value) {
        writeObject(name, value);
    }

    @Override
    public void writeInt(String name, int value) {
        writeObject(name, value);
    }

    @Override
    public void writeLong(String name, long value) {
        writeObject(name, value);
    }

    @Override
    public void writeFloat(String name, float value) {
        writeObject(name, value);
    }

    @Override
    public void writeDouble(String name, double value) {
        writeObject(name, value);
    }

    @Override
    public void writeInts(String name, int[] values, int count) {
        writeArray(name, values, count);
    }

    @Override
    public void writeLongs(String name, long[] values, int count) {
        writeArray(name, values, count);
    }

    @Override
    public void writeFloats(String name, float[] values, int count) {
        writeArray(name, values, count);
    }

    @Override
    public void writeObjects(String name, @Nullable Object[] values, int count) {
        writeArray(name, values, count);
    }
}
