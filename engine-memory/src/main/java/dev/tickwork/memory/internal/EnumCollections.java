package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateException;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds and uses the enum class of an {@link EnumSet} or {@link EnumMap}, which neither of them tells. */
final class EnumCollections {
    private enum Probe {
        KEY
    }

    private EnumCollections() {}

    static Class<?> elementType(EnumSet<?> set) {
        EnumSet<?> some = set.isEmpty() ? EnumSet.complementOf(set) : set;
        if (some.isEmpty()) throw new StateException("", "this EnumSet's enum has no constants", "add one");
        return some.iterator().next().getDeclaringClass();
    }

    @SuppressWarnings("unchecked") // The cast is wrong on purpose.
    static Class<?> keyType(EnumMap<?, ?> map, TypeTable table) {
        if (!map.isEmpty()) return map.keySet().iterator().next().getDeclaringClass();
        String complaint = "";
        try {
            ((Map<Object, Object>) (Map<?, ?>) map.clone()).put(Probe.KEY, Probe.KEY);
        } catch (ClassCastException e) {
            // Without opening java.base, the end of this message is the only place an empty map names its key class.
            complaint = String.valueOf(e.getMessage());
        }
        Class<?> type = table.withBinaryName(complaint.substring(complaint.lastIndexOf(' ') + 1));
        if (type == null) {
            throw new StateException(
                    "",
                    "the keys of this empty EnumMap are outside the game's state types",
                    "list their package with the game definition's statePackages(...)");
        }
        return type;
    }

    static Object newSet(@Nullable Object type) {
        return EnumSet.noneOf(enumClass(type));
    }

    static Object newMap(@Nullable Object type) {
        return new EnumMap<>(enumClass(type));
    }

    @SuppressWarnings("unchecked") // Probe stands for any enum: the type argument is erased.
    private static Class<Probe> enumClass(@Nullable Object type) {
        if (type instanceof Class<?> named && named.isEnum()) return (Class<Probe>) named;
        throw new IllegalArgumentException("its keys are not of an enum");
    }
}
