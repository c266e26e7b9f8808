package dev.tickwork.memory.internal;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** Reads the arrays of an object that is laid out in flat columns. */
public final class ArrayFields {
    private ArrayFields() {}

    /** Returns one or more arrays of primitives, all of one length, or throws naming the field that is not one. */
    public static List<Object> of(Object table) {
        List<Object> arrays = new ArrayList<>();
        String type = table.getClass().getSimpleName();
        for (Field field : Slot.fieldsOf(Slot.of(table.getClass(), false))) {
            String name = type + "." + field.getName();
            Class<?> element = field.getType().getComponentType();
            Object array = element != null && element.isPrimitive() ? Reflection.read(field, table) : null;
            if (array == null || !Modifier.isFinal(field.getModifiers())) {
                throw new IllegalArgumentException(
                        name + " must be a final array of primitives, such as `final float[] x = new float[1000]`");
            }
            if (!arrays.isEmpty() && Array.getLength(array) != Array.getLength(arrays.get(0))) {
                throw new IllegalArgumentException(name + " has " + Array.getLength(array)
                        + " rows, and another column " + Array.getLength(arrays.get(0)));
            }
            arrays.add(array);
        }
        if (arrays.isEmpty()) throw new IllegalArgumentException(type + " has no arrays to serve as columns");
        return arrays;
    }
}
