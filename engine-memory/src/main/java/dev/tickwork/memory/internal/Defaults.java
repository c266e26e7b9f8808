package dev.tickwork.memory.internal;

import dev.tickwork.memory.Added;
import dev.tickwork.memory.StateException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What the {@link Added} fields of one class hold in a state from before they existed. */
final class Defaults {
    private static final String NEW = "new";

    /** By the slots' offsets. */
    final int[] cells;

    /** By the slots' offsets: null, a leaf or a {@link Template}. */
    final @Nullable Object[] refs;

    Defaults(FieldShape shape) {
        Tape values = new Tape(new int[shape.cellCount], new Object[shape.refCount]);
        Object example = null;
        for (Slot slot : shape.added) {
            if (example == null && isInitialised(shape, slot)) example = shape.create(values, null);
        }
        if (example != null) shape.capture(example, values);
        for (Slot slot : shape.added) write(shape, slot, values);
        cells = values.cells;
        refs = new Object[shape.refCount];
        for (Slot slot : shape.added) {
            if (slot.primitive != null) continue;
            Set<Object> taken = Collections.newSetFromMap(new IdentityHashMap<>());
            for (Slot other : shape.refSlots) {
                if (other != slot) taken.add(values.refs[other.offset]);
            }
            try {
                refs[slot.offset] = Template.of(values.refs[slot.offset], example, taken);
            } catch (StateException e) {
                throw Paths.at(slot.qualifiedName(), e);
            }
        }
    }

    private static boolean isInitialised(FieldShape shape, Slot slot) {
        return "".equals(slot.statedDefault) && shape.runsInitialisers();
    }

    /** Gives an added field its default, on a tape that holds the fields of an object that was just created. */
    static void write(FieldShape shape, Slot slot, Tape fields) {
        String stated = slot.statedDefault;
        if (stated == null || isInitialised(shape, slot)) return;
        try {
            if (slot.primitive != null) {
                long bits = stated.isEmpty() ? 0 : slot.primitive.bits(parse(slot.primitive, stated));
                slot.primitive.put(bits, fields.cells, slot.offset);
            } else if (!stated.isEmpty()) {
                fields.refs[slot.offset] = parse(slot.field.getType(), stated, shape.isRecord);
            } else if (!shape.isRecord && Modifier.isFinal(slot.field.getModifiers())) {
                fields.refs[slot.offset] = fresh(slot.field.getType(), false);
            }
        } catch (IllegalArgumentException e) {
            throw new StateException(
                    "",
                    "@Added(\"" + stated + "\") gives no "
                            + slot.field.getType().getSimpleName() + " for " + slot.qualifiedName(),
                    "state a default that fits, or state none and set it in a no-argument constructor",
                    e);
        }
    }

    private static Object parse(Primitive primitive, String text) {
        return switch (primitive) {
            case BOOLEAN -> {
                if (!text.equals("true") && !text.equals("false")) throw new IllegalArgumentException(text);
                yield Boolean.valueOf(text);
            }
            case CHAR -> {
                if (text.length() != 1) throw new IllegalArgumentException(text);
                yield Character.valueOf(text.charAt(0));
            }
            case BYTE -> Byte.valueOf(text);
            case SHORT -> Short.valueOf(text);
            case INT -> Integer.valueOf(text);
            case LONG -> Long.valueOf(text);
            case FLOAT -> Float.valueOf(text);
            case DOUBLE -> Double.valueOf(text);
        };
    }

    private static Object parse(Class<?> type, String text, boolean inRecord) {
        if (type == String.class) return text;
        Primitive boxed = Primitive.of(type);
        if (boxed != null) return parse(boxed, text);
        if (type.isEnum()) return ((LeafShape.Constant) Shapes.of(type)).named(text);
        if (text.equals(NEW)) return fresh(type, inRecord);
        throw new IllegalArgumentException(text);
    }

    @SuppressWarnings({"JdkObsolete", "UnnecessaryStringBuilder"}) // The game chose the type.
    private static Object fresh(Class<?> type, boolean inRecord) {
        if (inRecord && type == List.class) return List.of();
        if (Reflection.isJdk(type)) {
            List<Object> empties = List.of(
                    new Object(),
                    new ArrayList<>(),
                    new ArrayDeque<>(),
                    new LinkedList<>(),
                    new LinkedHashSet<>(),
                    new TreeSet<>(),
                    new LinkedHashMap<>(),
                    new TreeMap<>(),
                    new BitSet(),
                    new StringBuilder());
            for (Object empty : empties) {
                if (type.isInstance(empty)) return empty;
            }
        } else if (!Modifier.isAbstract(type.getModifiers())) {
            Constructor<?> plain = Reflection.noArgConstructor(type);
            if (plain != null) return Reflection.construct(plain);
        }
        throw new IllegalArgumentException(type.getTypeName() + " has no empty value");
    }
}
