package dev.tickwork.memory.internal;

import dev.tickwork.memory.spi.FieldAccess;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * {@link FieldAccessCompiler} writes a subclass of this for each class, which calls the helpers here once per field. It
 * passes method handles that are constants, so the JIT reduces each call to a plain load and store.
 */
abstract class HandleAccess extends FieldAccess {
    static MethodHandle[] handles(MethodHandles.Lookup subclass) throws IllegalAccessException {
        return MethodHandles.classData(subclass, "_", MethodHandle[].class);
    }

    static void saveZ(MethodHandle get, Object from, int[] cells, int at) throws Throwable {
        cells[at] = (boolean) get.invokeExact(from) ? 1 : 0;
    }

    static void saveB(MethodHandle get, Object from, int[] cells, int at) throws Throwable {
        cells[at] = (byte) get.invokeExact(from);
    }

    static void saveS(MethodHandle get, Object from, int[] cells, int at) throws Throwable {
        cells[at] = (short) get.invokeExact(from);
    }

    static void saveC(MethodHandle get, Object from, int[] cells, int at) throws Throwable {
        cells[at] = (char) get.invokeExact(from);
    }

    static void saveI(MethodHandle get, Object from, int[] cells, int at) throws Throwable {
        cells[at] = (int) get.invokeExact(from);
    }

    static void saveJ(MethodHandle get, Object from, int[] cells, int at) throws Throwable {
        Tape.putLong(cells, at, (long) get.invokeExact(from));
    }

    static void saveF(MethodHandle get, Object from, int[] cells, int at) throws Throwable {
        cells[at] = Tape.bitsOf((float) get.invokeExact(from));
    }

    static void saveD(MethodHandle get, Object from, int[] cells, int at) throws Throwable {
        Tape.putLong(cells, at, Tape.bitsOf((double) get.invokeExact(from)));
    }

    // An unchanged reference is not stored again, here or in loadL: the collector's write barrier costs more than the
    // comparison.
    static int saveL(MethodHandle get, Object from, @Nullable Object[] refs, int at) throws Throwable {
        Object value = (Object) get.invokeExact(from);
        return refs[at] == value ? 0 : replace(refs, at, value);
    }

    static int compareL(MethodHandle get, Object from, @Nullable Object[] refs, int at) throws Throwable {
        return refs[at] == (Object) get.invokeExact(from) ? 0 : 1;
    }

    static void loadZ(MethodHandle set, Object into, int cell) throws Throwable {
        boolean value = cell != 0;
        set.invokeExact(into, value);
    }

    static void loadB(MethodHandle set, Object into, int cell) throws Throwable {
        set.invokeExact(into, (byte) cell);
    }

    static void loadS(MethodHandle set, Object into, int cell) throws Throwable {
        set.invokeExact(into, (short) cell);
    }

    static void loadC(MethodHandle set, Object into, int cell) throws Throwable {
        set.invokeExact(into, (char) cell);
    }

    static void loadI(MethodHandle set, Object into, int cell) throws Throwable {
        set.invokeExact(into, cell);
    }

    static void loadJ(MethodHandle set, Object into, int high, int low) throws Throwable {
        set.invokeExact(into, Tape.join(high, low));
    }

    static void loadF(MethodHandle set, Object into, int cell) throws Throwable {
        set.invokeExact(into, Float.intBitsToFloat(cell));
    }

    static void loadD(MethodHandle set, Object into, int high, int low) throws Throwable {
        set.invokeExact(into, Double.longBitsToDouble(Tape.join(high, low)));
    }

    static void loadL(MethodHandle get, MethodHandle set, Object into, @Nullable Object[] refs, int at)
            throws Throwable {
        Object value = refs[at];
        // Storing null is cheap, and lets a pool warm up the setter of a field that starts as null.
        if ((Object) get.invokeExact(into) != value || value == null) set.invokeExact(into, value);
    }
}
