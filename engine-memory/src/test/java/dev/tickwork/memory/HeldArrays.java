package dev.tickwork.memory;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;

/** Weighs the arrays that the engine's own objects hold, which unlike the heap's size is exact and needs no collection. */
final class HeldArrays {
    private HeldArrays() {}

    /** Counts every element as four bytes. */
    static long bytesOf(Object holder) {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        ArrayDeque<Object> left = new ArrayDeque<>(Set.of(holder));
        long bytes = 0;
        while (!left.isEmpty()) {
            Object next = left.pop();
            if (!seen.add(next)) continue;
            if (next.getClass().isArray()) bytes += 4L * Array.getLength(next);
            if (next instanceof Object[] elements) {
                for (Object element : elements) if (element != null) left.push(element);
            }
            for (Class<?> type = next.getClass(); isTheEngines(type); type = type.getSuperclass()) {
                for (Field field : type.getDeclaredFields()) {
                    Object value = Modifier.isStatic(field.getModifiers()) ? null : read(field, next);
                    if (value != null) left.push(value);
                }
            }
        }
        return bytes;
    }

    private static boolean isTheEngines(Class<?> type) {
        return type.getName().startsWith("dev.tickwork.");
    }

    private static Object read(Field field, Object from) {
        try {
            field.setAccessible(true);
            return field.get(from);
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }
}
