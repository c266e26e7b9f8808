package dev.tickwork.memory.internal;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/** Turns one class of record into the trees of {@link ValueBytes} and back, by its components' declared types. */
public final class ValueBinder {
    private enum Kind {
        BOOLEAN,
        BYTE,
        SHORT,
        CHAR,
        INT,
        LONG,
        FLOAT,
        DOUBLE,
        TEXT,
        ENUM,
        LIST,
        SET,
        MAP,
        RECORD
    }

    /** A declared type. A collection has the shapes of its type arguments as parts. */
    private record ValueShape(Kind kind, Class<?> type, List<ValueShape> parts) {}

    private record RecordShape(RecordLayout layout, List<ValueShape> components) {}

    private final Map<Class<?>, RecordShape> records = new HashMap<>();
    private final Map<Class<?>, Map<String, Object>> constants = new HashMap<>();
    private final boolean byName;
    private final ValueShape root;
    private final String rootName;
    private boolean holdsCollections;

    /** Checks every type that the record can hold. */
    public ValueBinder(Class<?> type, boolean byName) {
        this.byName = byName;
        rootName = type.getSimpleName();
        if (!type.isRecord()) throw refusal(type.getName(), "is not a record");
        root = shapeOf(type, rootName);
    }

    public boolean holdsCollections() {
        return holdsCollections;
    }

    private ValueShape shapeOf(Type declared, String path) {
        Class<?> type = Widening.erasure(declared);
        Kind kind = kindOf(type);
        if (kind == null) {
            throw refusal(
                    path,
                    type.getSimpleName() + " is not a value. Use a primitive, a String, an enum, a record,"
                            + " or a List, Set or Map of those");
        }
        List<ValueShape> parts = new ArrayList<>();
        if (kind == Kind.LIST || kind == Kind.SET || kind == Kind.MAP) {
            holdsCollections = true;
            if (!(declared instanceof ParameterizedType generic)) throw refusal(path, "does not say what it holds");
            for (Type argument : generic.getActualTypeArguments()) parts.add(shapeOf(argument, path));
            Kind key = parts.get(0).kind();
            if (kind != Kind.LIST && key != Kind.TEXT && key != Kind.ENUM && key != Kind.INT && key != Kind.LONG) {
                throw refusal(path, "a Set's elements and a Map's keys must be strings, enums, Integers or Longs");
            }
        } else if (kind == Kind.ENUM) {
            constants.put(type, constantsOf(type));
        } else if (kind == Kind.RECORD && !records.containsKey(type)) {
            RecordShape shape = new RecordShape(new RecordLayout(type), new ArrayList<>());
            records.put(type, shape);
            for (Field field : shape.layout().fields) {
                shape.components().add(shapeOf(field.getGenericType(), path + "." + field.getName()));
            }
        }
        return new ValueShape(kind, type, parts);
    }

    private static @Nullable Kind kindOf(Class<?> type) {
        if (type == boolean.class || type == Boolean.class) return Kind.BOOLEAN;
        if (type == byte.class || type == Byte.class) return Kind.BYTE;
        if (type == short.class || type == Short.class) return Kind.SHORT;
        if (type == char.class || type == Character.class) return Kind.CHAR;
        if (type == int.class || type == Integer.class) return Kind.INT;
        if (type == long.class || type == Long.class) return Kind.LONG;
        if (type == float.class || type == Float.class) return Kind.FLOAT;
        if (type == double.class || type == Double.class) return Kind.DOUBLE;
        if (type == String.class) return Kind.TEXT;
        if (type == List.class) return Kind.LIST;
        if (type == Set.class) return Kind.SET;
        if (type == Map.class) return Kind.MAP;
        if (type.isEnum()) return Kind.ENUM;
        return type.isRecord() ? Kind.RECORD : null;
    }

    /** Returns an enum's constants by their names and their earlier names. */
    private static Map<String, Object> constantsOf(Class<?> type) {
        Map<String, Object> byName = new LinkedHashMap<>();
        for (Object constant : type.getEnumConstants()) byName.put(((Enum<?>) constant).name(), constant);
        for (Field field : type.getDeclaredFields()) {
            Object constant = Modifier.isStatic(field.getModifiers()) ? byName.get(field.getName()) : null;
            if (constant == null) continue;
            for (String name : Reflection.names(field, field.getName())) byName.putIfAbsent(name, constant);
        }
        return byName;
    }

    public Object toTree(Object record) {
        return write(root, record, rootName, 1);
    }

    private Object write(ValueShape shape, @Nullable Object value, String path, int depth) {
        if (value == null) throw refusal(path, "is null");
        checkDepth(path, depth);
        return switch (shape.kind()) {
            case BOOLEAN, TEXT -> value;
            case BYTE, SHORT, INT, LONG -> Long.valueOf(((Number) value).longValue());
            case CHAR -> Long.valueOf(((Character) value).charValue());
            case FLOAT, DOUBLE -> finite((Number) value, path);
            case ENUM -> ((Enum<?>) value).name();
            case LIST, SET, MAP -> writeCollection(shape, value, path, depth);
            case RECORD -> writeRecord(recordOf(shape), value, path, depth);
        };
    }

    /** A map is a list of keys and values in turn. */
    private List<Object> writeCollection(ValueShape shape, Object value, String path, int depth) {
        List<List<Object>> entries = new ArrayList<>();
        ValueShape first = shape.parts().get(0);
        if (shape.kind() == Kind.MAP) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                entries.add(List.of(
                        write(first, entry.getKey(), path, depth + 1),
                        write(shape.parts().get(1), entry.getValue(), path + "[" + entry.getKey() + "]", depth + 1)));
            }
        } else {
            for (Object element : (Collection<?>) value) {
                entries.add(List.of(write(first, element, path + "[" + entries.size() + "]", depth + 1)));
            }
        }
        if (!hasOrder(value))
            entries.sort(Comparator.comparing(entry -> entry.get(0).toString()));
        List<Object> flat = new ArrayList<>();
        for (List<Object> entry : entries) flat.addAll(entry);
        return flat;
    }

    /** The order of {@code Set.of} or a HashMap differs from one JVM to the next, and must not reach the state. */
    private static boolean hasOrder(Object collection) {
        return collection instanceof List
                || collection instanceof LinkedHashSet
                || collection instanceof LinkedHashMap
                || collection instanceof SortedSet
                || collection instanceof SortedMap
                || collection instanceof EnumSet
                || collection instanceof EnumMap;
    }

    private Object writeRecord(RecordShape shape, Object record, String path, int depth) {
        Map<String, Object> named = new LinkedHashMap<>();
        for (int i = 0; i < shape.components().size(); i++) {
            Field field = shape.layout().fields.get(i);
            Object value = Reflection.read(field, record);
            named.put(
                    field.getName(), write(shape.components().get(i), value, path + "." + field.getName(), depth + 1));
        }
        return byName ? named : new ArrayList<>(named.values());
    }

    /** Makes a record. A named component that the tree lacks comes from {@code fresh}, or is zero or empty. */
    public Object fromTree(Object tree, @Nullable Object fresh) {
        return read(root, tree, fresh, rootName, 1);
    }

    private Object read(ValueShape shape, Object tree, @Nullable Object fresh, String path, int depth) {
        checkDepth(path, depth);
        return switch (shape.kind()) {
            case BOOLEAN -> expect(Boolean.class, tree, path);
            case BYTE -> Byte.valueOf((byte) whole(tree, Byte.MIN_VALUE, Byte.MAX_VALUE, path));
            case SHORT -> Short.valueOf((short) whole(tree, Short.MIN_VALUE, Short.MAX_VALUE, path));
            case CHAR -> Character.valueOf((char) whole(tree, Character.MIN_VALUE, Character.MAX_VALUE, path));
            case INT -> Integer.valueOf((int) whole(tree, Integer.MIN_VALUE, Integer.MAX_VALUE, path));
            case LONG -> expect(Long.class, tree, path);
            case FLOAT -> finite(Float.valueOf(fraction(Float.class, tree, path).floatValue()), path);
            case DOUBLE ->
                finite(Double.valueOf(fraction(Double.class, tree, path).doubleValue()), path);
            case TEXT -> expect(String.class, tree, path);
            case ENUM -> constant(shape, expect(String.class, tree, path), path);
            case LIST, SET, MAP -> readCollection(shape, expect(List.class, tree, path), path, depth);
            case RECORD -> readRecord(recordOf(shape), tree, fresh, path, depth);
        };
    }

    private Object readCollection(ValueShape shape, List<?> trees, String path, int depth) {
        int width = shape.parts().size();
        if (trees.size() % width != 0) throw refusal(path, "has a key with no value");
        List<Object> values = new ArrayList<>();
        for (int i = 0; i < trees.size(); i++) {
            values.add(read(shape.parts().get(i % width), trees.get(i), null, path + "[" + i / width + "]", depth + 1));
        }
        if (shape.kind() == Kind.LIST) return List.copyOf(values);
        Map<Object, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < values.size(); i += width) {
            if (map.put(values.get(i), values.get(i + width - 1)) != null) throw refusal(path, "has a key twice");
        }
        return shape.kind() == Kind.MAP ? map : new LinkedHashSet<>(map.keySet());
    }

    private Object readRecord(RecordShape shape, Object tree, @Nullable Object fresh, String path, int depth) {
        @Nullable Object[] components = new Object[shape.components().size()];
        if (!byName && expect(List.class, tree, path).size() != components.length) {
            throw refusal(path, "has " + ((List<?>) tree).size() + " components in place of " + components.length);
        }
        Map<?, ?> named = byName ? expect(Map.class, tree, path) : Map.of();
        for (int i = 0; i < components.length; i++) {
            Field field = shape.layout().fields.get(i);
            ValueShape component = shape.components().get(i);
            Object fallback = fresh instanceof Map<?, ?> defaults ? defaults.get(field.getName()) : null;
            Object stored = byName ? storedFor(field, named) : ((List<?>) tree).get(i);
            if (stored == null) stored = fallback == null ? emptyTree(component) : fallback;
            components[i] = read(component, stored, fallback, path + "." + field.getName(), depth + 1);
        }
        return shape.layout().construct(components, path);
    }

    /** Returns what is stored under the newest of a component's names. */
    private static @Nullable Object storedFor(Field field, Map<?, ?> named) {
        Object stored = null;
        for (String name : Reflection.names(field, field.getName())) {
            if (named.containsKey(name)) stored = named.get(name);
        }
        return stored;
    }

    private static Object emptyTree(ValueShape shape) {
        return switch (shape.kind()) {
            case BOOLEAN -> false;
            case BYTE, SHORT, CHAR, INT, LONG, FLOAT, DOUBLE -> Long.valueOf(0);
            case TEXT -> "";
            case ENUM -> {
                Object[] all = shape.type().getEnumConstants();
                yield all.length == 0 ? "" : ((Enum<?>) all[0]).name();
            }
            case LIST, SET, MAP -> List.of();
            case RECORD -> Map.of();
        };
    }

    private Object constant(ValueShape shape, String name, String path) {
        Object constant = Objects.requireNonNull(constants.get(shape.type())).get(name);
        if (constant == null) throw refusal(path, shape.type().getSimpleName() + " has no constant " + name);
        return constant;
    }

    /** A stored component may have been of another kind of number. */
    private Number fraction(Class<? extends Number> exact, Object tree, String path) {
        return byName && tree instanceof Number number ? number : expect(exact, tree, path);
    }

    private static long whole(Object tree, long min, long max, String path) {
        long value = expect(Long.class, tree, path);
        if (value < min || value > max) throw refusal(path, value + " is not from " + min + " to " + max);
        return value;
    }

    private static Number finite(Number value, String path) {
        if (!Double.isFinite(value.doubleValue())) throw refusal(path, "is " + value + ", and must be finite");
        return value;
    }

    private static <T> T expect(Class<T> kind, Object tree, String path) {
        if (!kind.isInstance(tree)) throw refusal(path, "holds another kind of value than its type allows");
        return kind.cast(tree);
    }

    private static void checkDepth(String path, int depth) {
        if (depth > ValueBytes.MAX_DEPTH) throw refusal(path, "is nested more than " + ValueBytes.MAX_DEPTH + " deep");
    }

    private RecordShape recordOf(ValueShape shape) {
        return Objects.requireNonNull(records.get(shape.type()));
    }

    private static IllegalArgumentException refusal(String path, String problem) {
        return new IllegalArgumentException(path + ": " + problem);
    }
}
