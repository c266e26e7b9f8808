package dev.tickwork.memory.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes a key differ from itself for a moment. A set holds two equal keys if one was changed after it went in, and the
 * only way to put both back is the way they got there.
 */
final class Disguise {
    /** How many of the objects nearest the key are tried, and how many values of each. */
    private static final int MAX_OBJECTS = 64, MAX_VALUES = 64;

    /** Keeps the disguises of many equal keys from colliding in one bucket. */
    private static final AtomicInteger COUNTER = new AtomicInteger();

    private Disguise() {}

    /** Alters one value that the key leads to after another, until the attempt succeeds. Each is put back. */
    static boolean during(Object key, BooleanSupplier attempt) {
        List<Object> reached = new ArrayList<>(List.of(key));
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        seen.add(key);
        int salt = 1 + Math.floorMod(COUNTER.getAndIncrement(), 1 << 20);
        for (int i = 0; i < Math.min(reached.size(), MAX_OBJECTS); i++) {
            Object part = reached.get(i);
            if (Paths.isLeaf(part) || !(Shapes.of(part.getClass()) instanceof NodeShape shape)) continue;
            Tape tape = new Tape();
            shape.capture(part, tape);
            int cells = tape.cellAt;
            int refs = tape.refAt;
            for (int ref = 0; ref < Math.min(refs, MAX_VALUES); ref++) {
                Object child = tape.refs[ref];
                if (child != null && seen.add(child)) reached.add(child);
            }
            if (shape.isValue(part) || shape instanceof ContainerShape) continue;
            boolean fixedSize = shape instanceof FieldShape || shape instanceof ArrayShape || part instanceof Map;
            boolean done =
                    fixedSize ? withOtherValues(part, shape, tape, salt, attempt) : withMore(part, salt, attempt);
            shape.restore(part, tape.select(0, cells, 0, refs));
            if (done) return true;
        }
        return false;
    }

    private static boolean withOtherValues(Object part, NodeShape shape, Tape tape, int salt, BooleanSupplier attempt) {
        int cells = tape.cellAt;
        int refs = tape.refAt;
        // An array's first cell is its length.
        for (int cell = shape instanceof ArrayShape ? 1 : 0; cell < Math.min(cells, MAX_VALUES); cell++) {
            int own = tape.cells[cell];
            for (int other : new int[] {own ^ salt, own ^ 1}) {
                tape.cells[cell] = other;
                shape.restore(part, tape.select(0, cells, 0, refs));
                tape.cells[cell] = own;
                if (succeeds(attempt)) return true;
            }
        }
        boolean isMap = part instanceof Map;
        for (int ref = isMap ? refs - 1 : 0; ref >= 0 && ref < (isMap ? refs : Math.min(refs, MAX_VALUES)); ref++) {
            Object own = tape.refs[ref];
            tape.refs[ref] = otherThan(own, salt);
            shape.restore(part, tape.select(0, cells, 0, refs));
            tape.refs[ref] = own;
            if (succeeds(attempt)) return true;
        }
        return false;
    }

    @SuppressWarnings("EnumOrdinal") // Any other constant will do.
    private static @Nullable Object otherThan(@Nullable Object value, int salt) {
        if (value instanceof String text) return text + salt;
        if (value instanceof Enum<?> constant) {
            Object[] all = constant.getDeclaringClass().getEnumConstants();
            return all[(constant.ordinal() + 1) % all.length];
        }
        Primitive boxed = value == null ? null : Primitive.of(value.getClass());
        return value == null || boxed == null ? null : boxed.box(boxed.bits(value) ^ salt);
    }

    @SuppressWarnings("unchecked") // The element is taken out again before the game can see it.
    private static boolean withMore(Object part, int salt, BooleanSupplier attempt) {
        return succeeds(() -> {
            if (part instanceof BitSet bits) bits.set(bits.length() + salt % Short.MAX_VALUE);
            else if (part instanceof StringBuilder text) text.append(salt);
            else ((Collection<Object>) part).add(salt);
            return attempt.getAsBoolean();
        });
    }

    private static boolean succeeds(BooleanSupplier attempt) {
        try {
            return attempt.getAsBoolean();
        } catch (RuntimeException unfit) {
            return false;
        }
    }
}
