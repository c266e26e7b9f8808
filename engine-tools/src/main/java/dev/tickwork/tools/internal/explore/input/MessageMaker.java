package dev.tickwork.tools.internal.explore.input;

import dev.tickwork.core.spi.Envelope;
import dev.tickwork.input.Payload;
import dev.tickwork.math.Rng;
import dev.tickwork.memory.RecordCodec;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes up messages of the types that a game lists: mostly with plain small values, and sometimes with edge cases. */
final class MessageMaker {
    private static final float EDGE_CHANCE = 0.15f;
    private static final int MOST_NESTED = 4;
    private static final List<Long> EDGE_INTEGERS = List.of(
            -1L, -2L, 100L, 255L, 256L, 1000L, 65_536L, 0x7FFF_FFFFL, -0x8000_0000L, Long.MAX_VALUE, Long.MIN_VALUE);
    private static final List<Double> EDGE_REALS =
            List.of(0.0, -0.0, 1.0, -1.0, 1e-30, 1e9, (double) Float.MAX_VALUE, (double) -Float.MAX_VALUE);
    private static final List<String> TEXTS = List.of(
            "",
            " ",
            "a",
            "hello",
            "Ada Lovelace",
            "0",
            "-1",
            "/",
            "%s {0} <b>",
            "two\nlines",
            "é灯台مرحبا😀",
            "x".repeat(300));
    private static final List<String> NAMES = List.of("", "A", "Ada", "%s {0} <b>", "é灯台مرحبا😀", "W".repeat(32));

    private final List<RecordCodec<?>> codecs = new ArrayList<>();
    private final boolean takesNames;

    MessageMaker(List<Class<? extends Record>> types, boolean takesNames) {
        for (Class<? extends Record> type : types) codecs.add(RecordCodec.compact(type));
        this.takesNames = takesNames;
    }

    /** Returns a name for a player who joins, or null if the game asks for none. */
    @Nullable
    Payload arrival(Rng random) {
        return takesNames ? new Envelope(true, random.pick(NAMES), new byte[0]).toPayload() : null;
    }

    /** Returns a message, or null if the game lists none or refuses the one that was made. */
    @Nullable
    Payload message(Rng random) {
        if (codecs.isEmpty()) return null;
        RecordCodec<?> codec = random.pick(codecs);
        try {
            byte[] values = codec.toBytes((Record) make(codec.type(), random, 0));
            codec.fromBytes(values);
            return new Envelope(false, codec.type().getSimpleName(), values).toPayload();
        } catch (IllegalArgumentException | InvocationTargetException refused) {
            return null;
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot make a " + codec.type().getName(), e);
        }
    }

    private static Object make(Type type, Rng random, int depth) throws ReflectiveOperationException {
        if (type instanceof ParameterizedType generic) return collection(generic, random, depth + 1);
        if (type instanceof WildcardType wildcard) return make(wildcard.getUpperBounds()[0], random, depth);
        Class<?> plain = MethodType.methodType((Class<?>) type).unwrap().returnType();
        if (plain.isRecord()) return record(plain, random, depth + 1);
        if (plain.isEnum()) return random.pick(plain.getEnumConstants());
        if (plain == String.class) return random.pick(TEXTS);
        if (plain == boolean.class) return random.nextBoolean();
        if (plain == float.class) return (float) real(random);
        if (plain == double.class) return real(random);
        long whole = random.chance(EDGE_CHANCE)
                ? random.pick(EDGE_INTEGERS)
                : random.nextInt(random.pick(List.of(3, 3, 10, 64)));
        if (plain == int.class) return (int) whole;
        if (plain == short.class) return (short) whole;
        if (plain == byte.class) return (byte) whole;
        if (plain == char.class) return (char) ('a' + whole);
        return whole;
    }

    private static double real(Rng random) {
        if (random.chance(EDGE_CHANCE)) return random.pick(EDGE_REALS);
        return random.nextBoolean() ? random.nextFloat(-1, 1) : random.nextFloat(0, 640);
    }

    private static Object record(Class<?> type, Rng random, int depth) throws ReflectiveOperationException {
        RecordComponent[] components = type.getRecordComponents();
        Object[] values = new Object[components.length];
        for (int i = 0; i < values.length; i++) values[i] = make(components[i].getGenericType(), random, depth);
        Constructor<?> constructor = type.getDeclaredConstructor(
                Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
        constructor.setAccessible(true);
        return constructor.newInstance(values);
    }

    private static Object collection(ParameterizedType type, Rng random, int depth)
            throws ReflectiveOperationException {
        Type[] of = type.getActualTypeArguments();
        int size = depth > MOST_NESTED ? 0 : random.nextInt(random.chance(EDGE_CHANCE) ? 20 : 4);
        if (of.length == 2) {
            Map<Object, Object> map = new LinkedHashMap<>();
            for (int i = 0; i < size; i++) map.put(make(of[0], random, depth), make(of[1], random, depth));
            return map;
        }
        List<Object> elements = new ArrayList<>();
        for (int i = 0; i < size; i++) elements.add(make(of[0], random, depth));
        return type.getRawType().equals(List.class) ? List.copyOf(elements) : new LinkedHashSet<>(elements);
    }
}
