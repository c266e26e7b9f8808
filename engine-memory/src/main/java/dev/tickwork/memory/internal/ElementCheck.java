package dev.tickwork.memory.internal;

import dev.tickwork.memory.Pool;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.BitSet;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Map;

/**
 * Holds loaded collections and pools against the type arguments of their fields, one level deep. The JVM does not, so a
 * {@code List<Coin>} that became a {@code List<Gem>} would otherwise load, and fail somewhere in the game.
 */
final class ElementCheck {
    private final IdentityHashMap<Slot, BitSet> checked = new IdentityHashMap<>();

    void check(Slot slot, int node, Object value) {
        boolean known = value instanceof Pool || Reflection.isJdk(value.getClass());
        if (!known || !(slot.field.getGenericType() instanceof ParameterizedType generic)) return;
        BitSet done = checked.computeIfAbsent(slot, unused -> new BitSet());
        if (done.get(node)) return;
        done.set(node);
        Type[] arguments = generic.getActualTypeArguments();
        if (value instanceof Pool<?> pool) {
            checkClass(slot, arguments[0], pool.type());
        } else if (value instanceof Collection<?> collection) {
            checkElements(slot, arguments[0], collection);
        } else if (value instanceof Map<?, ?> map) {
            checkElements(slot, arguments[0], map.keySet());
            checkElements(slot, arguments[1], map.values());
        }
    }

    private static void checkElements(Slot slot, Type declared, Collection<?> elements) {
        for (Object element : elements) {
            if (element != null) checkClass(slot, declared, element.getClass());
        }
    }

    private static void checkClass(Slot slot, Type declared, Class<?> found) {
        Class<?> expected = Widening.erasure(declared);
        if (!expected.isAssignableFrom(found)) {
            throw Binding.changedType(slot.name, "holding " + found.getTypeName(), expected);
        }
    }
}
