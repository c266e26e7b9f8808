package dev.tickwork.memory.internal;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import org.jspecify.annotations.Nullable;

/** The changes of type that lose nothing, whatever the value: between numbers, their boxes and arrays of them. */
final class Widening {
    private Widening() {}

    /** Whether every value of one class has an exact equal in another, which is no mere supertype of it. */
    static boolean exists(Class<?> from, Class<?> to) {
        if (from.isArray() && to.isArray()) {
            Class<?> element = from.getComponentType();
            // An array of boxes may hold nulls.
            return (element.isPrimitive() || !to.getComponentType().isPrimitive())
                    && exists(element, to.getComponentType());
        }
        Primitive was = Primitive.of(from);
        Primitive now = Primitive.of(to);
        if (was == null || now == null || from == to) return false;
        return was == now
                || switch (was) {
                    case BYTE -> now != Primitive.BOOLEAN && now != Primitive.CHAR;
                    case SHORT, CHAR -> now == Primitive.INT || now == Primitive.FLOAT || now.cells() == 2;
                    case INT -> now.cells() == 2;
                    case FLOAT -> now == Primitive.DOUBLE;
                    case BOOLEAN, LONG, DOUBLE -> false;
                };
    }

    /** Returns a box as the box of a primitive or boxed type that it widens to. For other types it stays as it is. */
    static Object of(Object box, Class<?> to) {
        Primitive now = Primitive.of(to);
        if (now == null || now.box == box.getClass()) return box;
        Number number = box instanceof Character letter ? Integer.valueOf(letter) : (Number) box;
        return switch (now) {
            case FLOAT -> Float.valueOf(number.floatValue());
            case DOUBLE -> Double.valueOf(number.doubleValue());
            default -> now.box(number.longValue());
        };
    }

    /** Returns a copy of an array of primitives, as an array of a type that it widens to. */
    static Object ofArray(Object array, Class<?> to) {
        Class<?> element = to.getComponentType();
        int length = Array.getLength(array);
        Object wider = Array.newInstance(element, length);
        for (int i = 0; i < length; i++) Array.set(wider, i, of(Array.get(array, i), element));
        return wider;
    }

    /** Returns the class that a declared type erases to, or Object if it names none. */
    static Class<?> erasure(@Nullable Type type) {
        if (type instanceof Class<?> plain) return plain;
        if (type instanceof ParameterizedType generic) return erasure(generic.getRawType());
        if (type instanceof WildcardType wildcard) return erasure(wildcard.getUpperBounds()[0]);
        return type instanceof GenericArrayType array
                ? erasure(array.getGenericComponentType()).arrayType()
                : Object.class;
    }
}
