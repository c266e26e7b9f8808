package dev.tickwork.memory.internal;

import dev.tickwork.memory.Handle;
import dev.tickwork.memory.StateException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** An immutable value with nothing inside to follow. It is stored as text, and its identity never matters. */
abstract class LeafShape extends Shape {
    LeafShape(Class<?> type) {
        super(type);
    }

    /** Returns the same number on every JVM, without garbage. */
    abstract long hash(Object value, TypeTable table);

    abstract String text(Object value, TypeTable table);

    abstract Object parse(String text, TypeTable table);

    static final class Text extends LeafShape {
        Text() {
            super(String.class);
        }

        @Override
        long hash(Object value, TypeTable table) {
            return Hashing.of((String) value);
        }

        @Override
        String text(Object value, TypeTable table) {
            return (String) value;
        }

        @Override
        Object parse(String text, TypeTable table) {
            return text;
        }
    }

    static final class Box extends LeafShape {
        private final Primitive primitive;

        Box(Primitive primitive) {
            super(primitive.box);
            this.primitive = primitive;
        }

        @Override
        long hash(Object value, TypeTable table) {
            return primitive.bits(value);
        }

        @Override
        String text(Object value, TypeTable table) {
            return Long.toString(primitive.bits(value), Character.MAX_RADIX);
        }

        @Override
        Object parse(String text, TypeTable table) {
            return primitive.box(Long.parseLong(text, Character.MAX_RADIX));
        }
    }

    static final class Constant extends LeafShape {
        private final Map<String, Object> byName = new HashMap<>();
        private final long[] hashes;

        Constant(Class<?> type) {
            super(type);
            Object[] constants = type.getEnumConstants();
            hashes = new long[constants.length];
            for (int i = 0; i < constants.length; i++) {
                String current = ((Enum<?>) constants[i]).name();
                List<String> names = namesOf(current);
                hashes[i] = Hashing.of(names.get(0));
                for (String name : names) byName.putIfAbsent(name, constants[i]);
                byName.put(current, constants[i]);
            }
        }

        Object named(String name) {
            Object constant = byName.get(name);
            if (constant == null) throw new IllegalArgumentException(type.getName() + " has no constant " + name);
            return constant;
        }

        private List<String> namesOf(String constant) {
            try {
                return Reflection.names(type.getDeclaredField(constant), constant);
            } catch (NoSuchFieldException e) {
                return List.of(constant); // An obfuscator renamed the field.
            }
        }

        @Override
        @SuppressWarnings("EnumOrdinal") // Only an index into a table of this same class.
        long hash(Object value, TypeTable table) {
            return hashes[((Enum<?>) value).ordinal()];
        }

        @Override
        String text(Object value, TypeTable table) {
            return ((Enum<?>) value).name();
        }

        @Override
        Object parse(String text, TypeTable table) {
            Object constant = byName.get(text);
            if (constant != null) return constant;
            throw new StateException(
                    "",
                    type.getName() + " no longer has the constant " + Paths.printable(text),
                    "bring it back, or mark its successor with @RenamedFrom");
        }
    }

    static final class Asset extends LeafShape {
        private final Method factory;

        Asset(Class<?> type) {
            super(type);
            factory = findFactory(type);
            Reflection.open(factory, factory.getDeclaringClass());
        }

        private static Method findFactory(Class<?> type) {
            for (Method method : type.getMethods()) {
                if (method.getName().equals("of")
                        && Modifier.isStatic(method.getModifiers())
                        && Arrays.equals(method.getParameterTypes(), new Class<?>[] {String.class})) {
                    return method;
                }
            }
            throw new StateException(
                    "",
                    type.getName() + " is a Handle that cannot be revived",
                    "give it `public static " + type.getSimpleName() + " of(String name)`");
        }

        @Override
        long hash(Object value, TypeTable table) {
            return Hashing.of(((Handle) value).storedName());
        }

        @Override
        String text(Object value, TypeTable table) {
            return ((Handle) value).storedName();
        }

        @Override
        Object parse(String text, TypeTable table) {
            try {
                return Objects.requireNonNull(type.cast(factory.invoke(null, text)), "of returned null");
            } catch (ReflectiveOperationException e) {
                Throwable cause = e instanceof InvocationTargetException ? e.getCause() : e;
                throw new StateException(
                        "", type.getName() + ".of(" + Paths.show(text) + ") threw " + cause, "", cause);
            }
        }
    }

    static final class ClassLiteral extends LeafShape {
        ClassLiteral() {
            super(Class.class);
        }

        @Override
        long hash(Object value, TypeTable table) {
            return table.nameOf((Class<?>) value).hash();
        }

        @Override
        String text(Object value, TypeTable table) {
            return table.nameOf((Class<?>) value).text();
        }

        @Override
        Object parse(String text, TypeTable table) {
            return table.find(text);
        }
    }

    /** The one object of its class, such as {@code Comparator.reverseOrder()}. */
    static final class Singleton extends LeafShape {
        private final Object instance;

        Singleton(Object instance) {
            super(instance.getClass());
            this.instance = instance;
        }

        @Override
        long hash(Object value, TypeTable table) {
            return 0;
        }

        @Override
        String text(Object value, TypeTable table) {
            return "";
        }

        @Override
        Object parse(String text, TypeTable table) {
            return instance;
        }
    }
}
