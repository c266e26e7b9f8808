package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An object's contents by name. Primitives are boxed. Each label is ready to be appended to a path. */
final class Entries implements StateWriter {
    private final Map<String, List<@Nullable Object>> columns = new LinkedHashMap<>();
    private final Set<String> indexed = new HashSet<>();

    static Map<String, @Nullable Object> of(NodeShape shape, Object object) {
        Entries entries = new Entries();
        shape.describe(object, entries);
        Map<String, @Nullable Object> labelled = new LinkedHashMap<>();
        entries.columns.forEach((name, values) -> {
            String label = name.isEmpty() || name.startsWith("[") ? name : "." + name;
            if (values.size() == 1 && !name.isEmpty() && !entries.indexed.contains(name)) {
                labelled.put(label, values.get(0));
            } else {
                for (int i = 0; i < values.size(); i++) labelled.put(label + "[" + i + "]", values.get(i));
            }
        });
        return labelled;
    }

    /** Returns the label under which an object holds another, or an empty one. */
    static String labelOf(NodeShape shape, Object object, Object child) {
        for (Map.Entry<String, @Nullable Object> entry : of(shape, object).entrySet()) {
            if (entry.getValue() == child) return entry.getKey();
        }
        return "";
    }

    /** Adds a value that is shown with an index even if it is the only one of that name. */
    private void writeElement(String name, @Nullable Object value) {
        indexed.add(name);
        writeObject(name, value);
    }

    @Override
    public void writeObject(String name, @Nullable Object value) {
        columns.computeIfAbsent(name, unused -> new ArrayList<>()).add(value);
    }

    @Override
    public void writeEntry(String name, int key, @Nullable Object value) {
        writeObject(name + "[" + key + "]", value);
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
        for (int i = 0; i < count; i++) writeElement(name, values[i]);
    }

    @Override
    public void writeLongs(String name, long[] values, int count) {
        for (int i = 0; i < count; i++) writeElement(name, values[i]);
    }

    @Override
    public void writeFloats(String name, float[] values, int count) {
        for (int i = 0; i < count; i++) writeElement(name, values[i]);
    }

    @Override
    public void writeObjects(String name, @Nullable Object[] values, int count) {
        for (int i = 0; i < count; i++) writeElement(name, values[i]);
    }
}
