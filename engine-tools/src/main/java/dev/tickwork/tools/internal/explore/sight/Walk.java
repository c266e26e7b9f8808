package dev.tickwork.tools.internal.explore.sight;

import dev.tickwork.ecs.Entities;
import dev.tickwork.memory.Grid;
import dev.tickwork.memory.Handle;
import dev.tickwork.memory.Pool;
import dev.tickwork.memory.StateTree;
import dev.tickwork.memory.StateWriter;
import dev.tickwork.physics.Crowd;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads a state into {@link Field}s. It goes by the cheapest path, where a step into a long collection costs more than
 * one into a field. So the hero's body is known as the hero's, and not as one of the world's many, and when a glance
 * has seen as many objects as it may, what it leaves out is the crowds.
 */
final class Walk implements StateWriter {
    private static final int MOST_COST = 96;
    private static final int MOST_DEPTH = 24;
    private static final int OBJECTS_IN_A_GLANCE = 400;
    private static final int OBJECTS_IN_ALL = 200_000;
    private static final int ELEMENTS_IN_A_GLANCE = 32;
    private static final int NUMBERS_IN_A_GLANCE = 2048;

    /** In an array this short, it matters which element has which value. */
    private static final int SHORT_ARRAY = 24;

    /** A text this long may be a log that keeps growing, so its length counts as a collection's size does. */
    private static final int LONG_TEXT = 100;

    private static final int MOST_FIELDS = 50_000;

    /** The fields that the last walk came to. */
    final List<Field> found = new ArrayList<>();

    /** Those of them that held a NaN. */
    final List<Field> notNumbers = new ArrayList<>();

    private final StateTree tree = new StateTree();
    private final Map<String, Field> roots = new HashMap<>();
    private final IdentityHashMap<Object, Object> met = new IdentityHashMap<>();
    private final IdentityHashMap<Object, Object> metThoroughly = new IdentityHashMap<>();
    private final Queue[] byCost = new Queue[MOST_COST];
    private final Queue held = new Queue();
    private int fieldCount;
    private int number = 1;
    private int visit;
    private boolean thorough;

    // The object being described: its path, its class's fields there, and the last of those that it wrote.
    private Field at = new Field(null, null, "", Trait.ROOT);
    private Field.Layout layout = at.layoutOf(Object.class);
    private Field last = at;
    private int keysWritten;
    private boolean isShortArray;

    private static final class Queue {
        final List<Field> fields = new ArrayList<>();
        final List<Object> objects = new ArrayList<>();

        void add(Field field, Object object) {
            fields.add(field);
            objects.add(object);
        }

        void clear() {
            fields.clear();
            objects.clear();
        }
    }

    Walk() {
        Arrays.setAll(byCost, cost -> new Queue());
    }

    /** Makes the next walk find nothing from before. */
    void forgetLast() {
        number++;
        // A map's keys make paths, and a game may make up keys without end.
        if (fieldCount > MOST_FIELDS) {
            roots.clear();
            fieldCount = 0;
        }
    }

    /** Reads a state, whose scene has fields of its own. Unless it is to be thorough, it takes a glance. */
    void read(Object root, String scene, boolean thoroughly) {
        thorough = thoroughly;
        number++;
        found.clear();
        notNumbers.clear();
        // Two, since clearing takes as long as a map has ever been large.
        Map<Object, Object> seen = thorough ? metThoroughly : met;
        seen.clear();
        for (Queue queue : byCost) queue.clear();
        byCost[0].add(roots.computeIfAbsent(scene, unused -> new Field(null, null, "", Trait.ROOT)), root);
        int objectsLeft = thorough ? OBJECTS_IN_ALL : OBJECTS_IN_A_GLANCE;
        for (int cost = 0; cost < MOST_COST; cost++) {
            Queue queue = byCost[cost];
            for (int i = 0; i < queue.objects.size() && objectsLeft > 0; i++) {
                Object object = queue.objects.get(i);
                // A value counts as often as it is held, since a save need not keep what it shares.
                if (!isValue(object) && seen.put(object, object) != null) continue;
                visit(queue.fields.get(i), object, cost);
                objectsLeft--;
            }
        }
    }

    private static boolean isValue(Object object) {
        return object instanceof Record
                || object instanceof String
                || (object instanceof List<?> list && !(list instanceof Cloneable))
                || (object.getClass().isArray() && Array.getLength(object) == 0);
    }

    private void visit(Field path, Object object, int cost) {
        at = path;
        layout = path.layoutOf(typeOf(object));
        last = layout.head;
        keysWritten = 0;
        visit++;
        int length = object.getClass().isArray() ? Array.getLength(object) : -1;
        isShortArray = length >= 0 && length <= SHORT_ARRAY && path.trait.ofGame();
        if (length > NUMBERS_IN_A_GLANCE && !thorough && !(object instanceof int[] || object instanceof float[])) {
            writeInt("length", length);
            return;
        }
        if (object instanceof String text) {
            writeInt("length", text.length());
            return;
        }
        // What they store does not say how many there are.
        if (object instanceof Entities entities) writeInt("size", entities.size());
        if (object instanceof Crowd<?> crowd) writeInt("size", crowd.size());
        held.clear();
        tree.describe(object, this);
        for (int i = 0; i < held.objects.size(); i++) {
            Field field = held.fields.get(i);
            int next = cost + 1 + 2 * (Integer.SIZE - Integer.numberOfLeadingZeros(field.written - 1));
            if (field.trait.depth() < MOST_DEPTH) byCost[Math.min(next, MOST_COST - 1)].add(field, held.objects.get(i));
        }
    }

    @SuppressWarnings("ReferenceEquality") // Only a short cut: names that are not the same object are compared too.
    private Field field(String given) {
        boolean isKey = !given.isEmpty() && given.charAt(0) == '[';
        String name = isKey && (++keysWritten > SHORT_ARRAY || layout.type == BitSet.class) ? "" : given;
        Field field = last.next;
        if (field == null || field.name != name) field = last.name == name && last != layout.head ? last : lookUp(name);
        last = field;
        if (field.walk != number) {
            field.begin(number);
            found.add(field);
        }
        field.written = field.visit == visit ? field.written + 1 : 1;
        field.visit = visit;
        return field;
    }

    private Field lookUp(String name) {
        Field field = layout.byName.get(name);
        if (field == null) {
            field = new Field(at, layout, name, at.trait.child(layout.type, name));
            layout.byName.put(name, field);
            fieldCount++;
        }
        last.next = field;
        return field;
    }

    @Override
    public void writeBoolean(String name, boolean value) {
        if (layout.type == BitSet.class) field(name).addSymbol(name.hashCode());
        writeLong(name, value ? 1 : 0);
    }

    @Override
    public void writeInt(String name, int value) {
        writeLong(name, value);
    }

    @Override
    public void writeLong(String name, long value) {
        addWhole(field(name), value);
    }

    private void addWhole(Field field, long value) {
        field.addNumber((double) value);
        if (isShortArray && field.name.isEmpty())
            field.addSymbol(Keys.mix(field.written, Keys.classOf((double) value)));
    }

    @Override
    public void writeFloat(String name, float value) {
        writeDouble(name, value);
    }

    @Override
    public void writeDouble(String name, double value) {
        Field field = field(name);
        field.isReal = true;
        if (Double.isFinite(value)) field.addNumber(value);
        else field.addSymbol(Double.doubleToLongBits(value));
        if (Double.isNaN(value) && !notNumbers.contains(field)) notNumbers.add(field);
    }

    @Override
    public void writeEntry(String name, int key, @Nullable Object value) {
        writeObject(name, value);
    }

    @Override
    public void writeObject(String name, @Nullable Object value) {
        // The last input is what the search itself chose, and a pool's released objects are out of play.
        if (at.parent == null && name.equals("inputs")) return;
        if (layout.type == Pool.class && name.equals("released")) return;
        if (value instanceof Float || value instanceof Double) {
            writeDouble(name, ((Number) value).doubleValue());
            return;
        }
        Field field = field(name);
        if (value instanceof Number whole) {
            addWhole(field, whole.longValue());
        } else if (value instanceof Boolean flag) {
            addWhole(field, flag ? 1 : 0);
        } else if (value instanceof Character letter) {
            addWhole(field, letter);
        } else if (thorough || field.written <= ELEMENTS_IN_A_GLANCE) {
            long symbol = symbolOf(value);
            field.addSymbol(isShortArray && value instanceof Enum ? Keys.mix(field.written, symbol) : symbol);
            if (value instanceof String text) field.addNumber(text.length());
            if (value != null && !isLeaf(value)) held.add(field, value);
        }
    }

    private static boolean isLeaf(Object value) {
        if (value instanceof String text) return text.length() < LONG_TEXT;
        return value instanceof Enum || value instanceof Handle || value instanceof Class;
    }

    static long symbolOf(@Nullable Object value) {
        if (value == null) return 0;
        if (value instanceof String text) return Keys.mix(1, text.hashCode());
        if (value instanceof Enum<?> constant)
            return Keys.mix(5, constant.name().hashCode());
        if (value instanceof Handle handle) return Keys.mix(2, handle.name().hashCode());
        if (value instanceof Class<?> type) return Keys.mix(3, type.getName().hashCode());
        return Keys.mix(4, typeOf(value).getName().hashCode());
    }

    /** The JDK has several classes for an immutable list, and a loaded one need not be of the same. */
    private static Class<?> typeOf(Object object) {
        return object instanceof List ? List.class : object.getClass();
    }

    @Override
    public void writeInts(String name, int[] values, int count) {
        if (isPlainData()) StateWriter.super.writeInts(name, values, Math.min(count, NUMBERS_IN_A_GLANCE));
    }

    @Override
    public void writeLongs(String name, long[] values, int count) {
        if (isPlainData()) StateWriter.super.writeLongs(name, values, Math.min(count, NUMBERS_IN_A_GLANCE));
    }

    @Override
    public void writeFloats(String name, float[] values, int count) {
        StateWriter.super.writeFloats(name, values, thorough ? count : Math.min(count, ELEMENTS_IN_A_GLANCE));
    }

    /** The whole numbers that the engine's containers write in bulk are slots and generations, except for a grid's. */
    private boolean isPlainData() {
        return at.trait.ofGame() ? layout.type.isArray() || layout.ofGame : isGrid();
    }

    private boolean isGrid() {
        return at.layout != null && at.layout.type == Grid.class;
    }
}
