package dev.tickwork.memory.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.memory.spi.FieldAccess;
import java.lang.reflect.Field;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the compiled loops over many objects against the methods for one. */
class FieldAccessTest {
    private static final Object[] TARGETS = {null, "a", "b", new Object()};
    private static final int OBJECTS = 2 * Mirror.RUN;

    static final class Mixed {
        boolean flag;
        Object first;
        byte tiny;
        short small;
        char letter;
        int whole;
        long large;
        float single;
        double twice;
        Object second;
    }

    static final class Real {
        float single;
        double twice;
    }

    static final class Link {
        Object next;
    }

    static final class Empty {}

    @ParameterizedTest
    @ValueSource(classes = {Mixed.class, Real.class, Link.class, Empty.class})
    void movesTheSameCellsAndNamesEachObjectWhoseReferencesDiffer(Class<?> type) throws ReflectiveOperationException {
        FieldShape shape = new FieldShape(type, false);
        FieldAccess access = shape.access;
        int cellsEach = shape.cellCount;
        int refsEach = shape.refCount;
        Random random = new Random(1);
        Object[] objects = new Object[OBJECTS];
        for (int i = 0; i < OBJECTS; i++)
            objects[i] = type.getDeclaredConstructor().newInstance();
        for (int round = 0; round < 60; round++) {
            int from = round % 4 == 0 ? Mirror.RUN : random.nextInt(OBJECTS);
            int end = (from | (Mirror.RUN - 1)) + 1;
            int to = round % 4 == 0 ? end : from + random.nextInt(end - from + 1);
            Tape before = record(shape, objects);
            for (Object object : objects) change(object, random);
            Tape after = record(shape, objects);
            int differing = 0;
            for (int ref = from * refsEach; ref < to * refsEach; ref++) {
                if (before.refs[ref] != after.refs[ref]) differing |= 1 << (ref / refsEach);
            }

            int[] cells = before.cells.clone();
            int[] expected = before.cells.clone();
            int cellAt = from * cellsEach;
            int refAt = from * refsEach;
            System.arraycopy(after.cells, cellAt, expected, cellAt, (to - from) * cellsEach);
            assertThat(access.saveAll(objects, cells, cellAt, before.refs, refAt, from, to, cellsEach, refsEach))
                    .isEqualTo(differing);
            assertThat(cells).isEqualTo(expected);

            System.arraycopy(before.cells, cellAt, after.cells, cellAt, (to - from) * cellsEach);
            assertThat(access.loadAll(objects, before.cells, cellAt, before.refs, refAt, from, to, cellsEach, refsEach))
                    .isEqualTo(differing);
            assertThat(record(shape, objects).cells).isEqualTo(after.cells);
        }
    }

    @Test
    void storesEveryNumberAsItsCanonicalBits() {
        FieldShape shape = new FieldShape(Real.class, false);
        Random random = new Random(2);
        Real real = new Real();
        for (int round = 0; round < 2000; round++) {
            // Each sign of the infinities, of the NaNs and the numbers beside them, and of any other NaN.
            int beside = random.nextInt(3) - 1;
            boolean any = random.nextBoolean();
            int sign = random.nextInt(2);
            real.single = Float.intBitsToFloat(sign << 31 | 0x7F80_0000 + (any ? random.nextInt(1 << 23) : beside));
            real.twice = Double.longBitsToDouble(
                    (long) sign << 63 | (0x7FFL << 52) + (any ? random.nextLong(1L << 52) : beside));
            int[] cells = record(shape, new Object[] {real}).cells;
            assertThat(cells[0]).isEqualTo(Float.floatToIntBits(real.single));
            assertThat(Tape.longAt(cells, 1)).isEqualTo(Double.doubleToLongBits(real.twice));
        }
    }

    private static Tape record(FieldShape shape, Object[] objects) {
        Tape tape = new Tape();
        for (Object object : objects) shape.capture(object, tape);
        return tape;
    }

    private static void change(Object object, Random random) throws IllegalAccessException {
        for (Field field : object.getClass().getDeclaredFields()) {
            if (random.nextInt(4) > 0) continue;
            Class<?> type = field.getType();
            if (type == boolean.class) field.set(object, random.nextBoolean());
            else if (type.isPrimitive()) field.set(object, Primitive.of(type).box(random.nextLong()));
            else field.set(object, TARGETS[random.nextInt(TARGETS.length)]);
        }
    }
}
