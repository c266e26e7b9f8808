package dev.tickwork.memory.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The classes of the JDK and of JOML that state may hold or name, under the names that bytes use for them. */
final class BuiltInTypes {
    /** JOML's types with public fields. They are named, not linked, because this module does not depend on JOML. */
    static final List<String> JOML = List.of(
            "Vector2f",
            "Vector2d",
            "Vector2i",
            "Vector3f",
            "Vector3d",
            "Vector3i",
            "Vector4f",
            "Vector4d",
            "Vector4i",
            "Quaternionf",
            "Quaterniond",
            "Matrix2f",
            "Matrix2d",
            "Matrix3x2f",
            "Matrix3x2d");

    private static final List<Class<?>> CONCRETE = List.of(
            Object.class,
            String.class,
            Class.class,
            StringBuilder.class,
            BitSet.class,
            ArrayList.class,
            ArrayDeque.class,
            LinkedList.class,
            LinkedHashSet.class,
            TreeSet.class,
            EnumSet.class,
            LinkedHashMap.class,
            TreeMap.class,
            EnumMap.class);

    /** These can only be an array's element type or a class literal. */
    private static final List<Class<?>> ABSTRACT = List.of(
            Number.class,
            Enum.class,
            Record.class,
            Comparable.class,
            CharSequence.class,
            Runnable.class,
            Comparator.class,
            Iterable.class,
            Collection.class,
            List.class,
            Queue.class,
            Deque.class,
            Set.class,
            SortedSet.class,
            NavigableSet.class,
            Map.class,
            SortedMap.class,
            NavigableMap.class,
            Consumer.class,
            BiConsumer.class,
            Supplier.class,
            Function.class,
            Predicate.class);

    static final Map<String, Class<?>> JDK = jdk();

    private BuiltInTypes() {}

    private static Map<String, Class<?>> jdk() {
        List<Class<?>> all = new ArrayList<>(CONCRETE);
        all.addAll(ABSTRACT);
        for (Primitive primitive : Primitive.values()) Collections.addAll(all, primitive.type, primitive.box);
        Map<String, Class<?>> byName = new HashMap<>();
        for (Class<?> type : all) byName.put("java:".concat(type.getSimpleName()), type);
        byName.put("java:List.of", ImmutableListShape.TYPE);
        byName.put("java:naturalOrder", Comparator.naturalOrder().getClass());
        byName.put("java:reverseOrder", Comparator.reverseOrder().getClass());
        return Map.copyOf(byName);
    }
}
