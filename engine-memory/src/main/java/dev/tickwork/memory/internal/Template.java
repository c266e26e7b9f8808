package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateException;
import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The contents of an object that is an added field's default, such as an empty list, and of the objects in it. */
final class Template {
    /** Stands for a reference back to the object that has the field. */
    static final Object OWNER = new Object();

    final NodeShape shape;
    final int[] cells;

    /** Each is null, a leaf, a template or {@link #OWNER}. */
    final @Nullable Object[] refs;

    /** Whether it is immutable all the way down, so that sharing it cannot matter. */
    final boolean constant;

    private Template(NodeShape shape, Object object, @Nullable Object owner, Set<Object> taken) {
        this.shape = shape;
        if (!shape.isValue(object) && !taken.add(object)) {
            throw new StateException(
                    "",
                    "the default of this @Added field shares a " + Paths.typeOf(object) + " with another place",
                    "give it objects of its own, or let it start as null");
        }
        Tape tape = new Tape();
        shape.capture(object, tape);
        cells = Arrays.copyOf(tape.cells, tape.cellAt);
        refs = new Object[tape.refAt];
        boolean immutable = shape.isValue(object);
        for (int i = 0; i < refs.length; i++) {
            refs[i] = of(tape.refs[i], owner, taken);
            immutable &= refs[i] instanceof Template part ? part.constant : refs[i] != OWNER;
        }
        constant = immutable;
    }

    /** Returns what stands for a value among {@link #refs}. It may hold none of the mutable objects in {@code taken}. */
    static @Nullable Object of(@Nullable Object value, @Nullable Object owner, Set<Object> taken) {
        if (value == null) return null;
        if (value == owner) return OWNER;
        return Shapes.of(value.getClass()) instanceof NodeShape shape
                ? new Template(shape, value, owner, taken)
                : value;
    }
}
