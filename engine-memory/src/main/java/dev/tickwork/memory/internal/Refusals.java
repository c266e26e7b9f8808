package dev.tickwork.memory.internal;

import dev.tickwork.memory.Container;
import dev.tickwork.memory.Handle;
import dev.tickwork.memory.StateException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.random.RandomGenerator;
import java.util.stream.BaseStream;

/** Says why a class cannot be state, and what to use instead. */
final class Refusals {
    private static final String OR_TRANSIENT = ", or make the field transient if step does not depend on it";

    private Refusals() {}

    /** Throws unless the fields of this class, which is not the JDK's, can all be copied. */
    static void check(Class<?> type) {
        if (type.isHidden()) throw of(type);
        if (Modifier.isAbstract(type.getModifiers())) {
            throw new StateException("", type.getName() + " is abstract, so no object can be of that class", "");
        }
        if (Handle.class.isAssignableFrom(type) || Container.class.isAssignableFrom(type)) return;
        for (Class<?> parent = type.getSuperclass(); parent != null; parent = parent.getSuperclass()) {
            if (Reflection.isJdk(parent) && hasInstanceFields(parent)) {
                throw new StateException(
                        "",
                        type.getName() + " extends " + parent.getName() + ", whose fields cannot be copied",
                        "use a class of your own that does not extend it" + OR_TRANSIENT);
            }
        }
    }

    private static boolean hasInstanceFields(Class<?> type) {
        // The JDK hides some classes' fields from reflection.
        if (type == ClassLoader.class) return true;
        for (Field field : type.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers())) return true;
        }
        return false;
    }

    static StateException of(Class<?> type) {
        String name = type.getName();
        if (type.isHidden()) {
            return refusal("a lambda or method reference", "use a named class, a record or an enum constant");
        }
        if (name.startsWith("java.util.ImmutableCollections$") && !List.class.isAssignableFrom(type)) {
            return Map.class.isAssignableFrom(type)
                    ? refusal("Map.of, whose order changes from run to run,", "use a LinkedHashMap or a TreeMap")
                    : refusal("Set.of, whose order changes from run to run,", "use List.of or a LinkedHashSet");
        }
        if (type == HashMap.class || type == HashSet.class || type == IdentityHashMap.class) {
            String instead = type == HashSet.class
                    ? "use a LinkedHashSet, TreeSet or EnumSet"
                    : "use a LinkedHashMap, TreeMap or EnumMap";
            return refusal(name + ", whose order depends on hash codes and on its history,", instead);
        }
        return refusal(name, substituteFor(type));
    }

    private static String substituteFor(Class<?> type) {
        if (Map.class.isAssignableFrom(type)) return "use a LinkedHashMap, TreeMap or EnumMap";
        if (Set.class.isAssignableFrom(type)) return "use a LinkedHashSet, TreeSet or EnumSet";
        if (type == PriorityQueue.class) return "use a TreeSet or a sorted ArrayList";
        if (Collection.class.isAssignableFrom(type)) return "use an ArrayList, an ArrayDeque or List.copyOf";
        if (RandomGenerator.class.isAssignableFrom(type)) return "use the seeded tick.random()";
        if (BaseStream.class.isAssignableFrom(type)) return "keep the stream's elements in a list";
        if (Thread.class.isAssignableFrom(type) || Executor.class.isAssignableFrom(type)) {
            return "keep threads out of the simulation and do the work in step";
        }
        if (AutoCloseable.class.isAssignableFrom(type)) return "keep the data that was read, and close the source";
        if (Comparator.class.isAssignableFrom(type)) return "use a comparator class or enum of your own";
        if (type == Optional.class) return "use a nullable field";
        if (type.getPackageName().equals("java.time")) return "count time in ticks";
        return "use primitives, strings, arrays or a class of your own";
    }

    private static StateException refusal(String what, String instead) {
        return new StateException("", what + " cannot be part of a game's state", instead + OR_TRANSIENT);
    }
}
