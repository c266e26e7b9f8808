package dev.tickwork.memory.internal;

import dev.tickwork.memory.Handle;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads what the constants of a game's enums hold, less {@code transient} fields. The state stores a constant by name
 * alone, so this is the only way to see one change. Each value is given under its path, such as
 * {@code Weapon.SWORD.wear}; an array of primitives is one value, a copy.
 */
public final class EnumContents implements Supplier<Map<String, Object>> {
    private static final int MAX_DEPTH = 6;
    private static final int MAX_VALUES_PER_CONSTANT = 10_000;
    private static final Pattern PLAIN_DATA = Pattern.compile("(org\\.joml|dev\\.tickwork\\.(math|time))\\.[^.]*");

    private final Set<String> gameClasses = new TreeSet<>();
    private final List<Enum<?>> constants = new ArrayList<>();
    private final Map<Class<?>, List<Field>> fields = new HashMap<>();

    /** Initialises those enums of the anchors' packages whose constants have something that could change. */
    public EnumContents(List<Class<?>> anchors) {
        Set<Class<?>> enums = new LinkedHashSet<>();
        for (Class<?> anchor : anchors) {
            for (String name : new TreeSet<>(SystemIntrospector.INSTANCE.classNamesBeside(anchor))) {
                Class<?> type = gameClasses.add(name) ? changeableEnum(name, anchor.getClassLoader()) : null;
                if (type != null && enums.add(type)) addConstants(type);
            }
        }
    }

    private @Nullable Class<?> changeableEnum(String name, ClassLoader loader) {
        try {
            Class<?> type = Class.forName(name, false, loader);
            if (!Enum.class.isAssignableFrom(type) || fieldsOf(type).stream().allMatch(EnumContents::isFixed)) {
                return null;
            }
            return type.isEnum() ? type : type.getSuperclass();
        } catch (ClassNotFoundException | LinkageError e) {
            return null; // It needs a module that this run lacks, so no step uses it.
        }
    }

    private void addConstants(Class<?> type) {
        try {
            Class.forName(type.getName(), true, type.getClassLoader());
            for (Object constant : type.getEnumConstants()) constants.add((Enum<?>) constant);
        } catch (ClassNotFoundException | LinkageError ignored) {
            // One that serves drawing may not load without a window. A step that uses it reports the cause.
        }
    }

    private static boolean isFixed(Field field) {
        Class<?> type = field.getType();
        return Modifier.isFinal(field.getModifiers()) && (type.isPrimitive() || type.isEnum() || type == String.class);
    }

    private List<Field> fieldsOf(Class<?> type) {
        return fields.computeIfAbsent(type, key -> {
            List<Field> found = new ArrayList<>();
            for (Class<?> owner = key; !Reflection.isJdk(owner); owner = owner.getSuperclass()) {
                for (Field field : owner.getDeclaredFields()) {
                    boolean skipped = (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) != 0;
                    if (!skipped && field.trySetAccessible()) found.add(field);
                }
            }
            return found;
        });
    }

    @Override
    public Map<String, Object> get() {
        Map<String, Object> values = new LinkedHashMap<>();
        for (Enum<?> constant : constants) {
            String type = constant.getDeclaringClass().getName();
            new Walk(values).addFields(type.substring(type.lastIndexOf('.') + 1) + "." + constant.name(), constant, 0);
        }
        return values;
    }

    /** The reading of one constant. */
    private final class Walk {
        private final Map<String, Object> values;
        private final int limit;
        private final Set<Object> enclosing = Collections.newSetFromMap(new IdentityHashMap<>());

        Walk(Map<String, Object> values) {
            this.values = values;
            limit = values.size() + MAX_VALUES_PER_CONSTANT;
        }

        void addFields(String path, Object owner, int depth) {
            for (Field field : fieldsOf(owner.getClass())) {
                add(path + "." + field.getName(), Reflection.read(field, owner), depth + 1);
            }
        }

        private void add(String path, @Nullable Object value, int depth) {
            if (values.size() >= limit) return;
            if (value == null || isText(value)) {
                values.put(path, String.valueOf(value));
            } else if (value.getClass().isArray() && !(value instanceof Object[])) {
                int length = Array.getLength(value);
                Object copy = Array.newInstance(value.getClass().getComponentType(), length);
                System.arraycopy(value, 0, copy, 0, length);
                values.put(path, copy);
            } else {
                values.put(path, value instanceof Handle handle ? handle.name() : "an object");
                if (depth < MAX_DEPTH && !(value instanceof Handle) && enclosing.add(value)) {
                    addParts(path, value, depth);
                    enclosing.remove(value);
                }
            }
        }

        private void addParts(String path, Object value, int depth) {
            String type = value.getClass().getName();
            if (value instanceof Map<?, ?> map) {
                map.forEach((key, entry) -> add(path + "[" + keyOf(key) + "]", entry, depth + 1));
            } else if (value instanceof Set<?> set) {
                set.forEach(key -> add(path + "[" + keyOf(key) + "]", key, depth + 1));
            } else if (value instanceof Collection<?> collection) {
                addElements(path, collection.toArray(), depth);
            } else if (value instanceof Object[] array) {
                addElements(path, array, depth);
            } else if (gameClasses.contains(type) || PLAIN_DATA.matcher(type).matches()) {
                addFields(path, value, depth);
            }
        }

        private void addElements(String path, @Nullable Object[] elements, int depth) {
            for (int i = 0; i < elements.length && values.size() < limit; i++) {
                add(path + "[" + i + "]", elements[i], depth + 1);
            }
        }
    }

    private static String keyOf(@Nullable Object key) {
        return key == null || isText(key) ? String.valueOf(key) : "@" + System.identityHashCode(key);
    }

    /** Whether a value's text says all that it holds. */
    private static boolean isText(Object value) {
        return value instanceof Number
                || value instanceof CharSequence
                || value instanceof Boolean
                || value instanceof Character
                || value instanceof Enum
                || value instanceof BitSet
                || value instanceof AtomicBoolean;
    }
}
