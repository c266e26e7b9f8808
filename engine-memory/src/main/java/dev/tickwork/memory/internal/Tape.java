package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import dev.tickwork.memory.spi.FieldAccess;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The contents of objects laid end to end: primitives as 32-bit cells, and references beside them. It is written and
 * read at a cursor. Writing over an earlier recording notes whether any reference now leads somewhere else.
 */
class Tape implements StateWriter, StateReader, BiConsumer<@Nullable Object, @Nullable Object> {
    private static final int FLOAT_INFINITY = 0x7F80_0000, FLOAT_NAN = 0x7FC0_0000;
    private static final long DOUBLE_INFINITY = 0x7FF0_0000_0000_0000L, DOUBLE_NAN = 0x7FF8_0000_0000_0000L;

    int[] cells;

    @Nullable
    Object[] refs;

    int cellAt;
    int refAt;

    /** Where the object being read ends. */
    int cellEnd;

    int refEnd;

    /** What {@link FieldAccess#replace} said of the references written. */
    int rewired;

    /** Reads one entry of a map and gives its value. Not a lambda, which would cost milliseconds at start-up. */
    final BiFunction<@Nullable Object, @Nullable Object, @Nullable Object> nextValue =
            new BiFunction<@Nullable Object, @Nullable Object, @Nullable Object>() {
                @Override
                public @Nullable Object apply(@Nullable Object key, @Nullable Object old) {
                    refAt++;
                    return takeRef();
                }
            };

    private @Nullable Object[] scratch = {};
    private @Nullable Tape entries;

    Tape() {
        this(new int[0], new Object[0]);
    }

    Tape(int[] cells, @Nullable Object[] refs) {
        this.cells = cells;
        this.refs = refs;
    }

    /** Equals {@link Float#floatToIntBits}, but keeps the value in an integer register, which is quicker in a loop. */
    static int bitsOf(float value) {
        int bits = Float.floatToRawIntBits(value);
        return (bits & Integer.MAX_VALUE) > FLOAT_INFINITY ? FLOAT_NAN : bits;
    }

    static long bitsOf(double value) {
        long bits = Double.doubleToRawLongBits(value);
        return (bits & Long.MAX_VALUE) > DOUBLE_INFINITY ? DOUBLE_NAN : bits;
    }

    static long longAt(int[] cells, int at) {
        return join(cells[at], cells[at + 1]);
    }

    static long join(int high, int low) {
        return (long) high << 32 | (low & 0xFFFF_FFFFL);
    }

    static void putLong(int[] cells, int at, long value) {
        cells[at] = (int) (value >> 32);
        cells[at + 1] = (int) value;
    }

    void rewind() {
        cellAt = 0;
        refAt = 0;
        rewired = 0;
    }

    /** Points the cursor at one object's contents. */
    Tape select(int cellStart, int cellEnd, int refStart, int refEnd) {
        this.cellAt = cellStart;
        this.cellEnd = cellEnd;
        this.refAt = refStart;
        this.refEnd = refEnd;
        return this;
    }

    /** Makes room for cells and returns where they start. It may replace {@link #cells}. */
    int claimCells(int count) {
        int start = cellAt;
        cellAt = start + count;
        if (cellAt > cells.length) growCells();
        return start;
    }

    /** Makes room for references and returns where they start. It may replace {@link #refs}. */
    int claimRefs(int count) {
        int start = refAt;
        refAt = start + count;
        if (refAt > refs.length) growRefs();
        return start;
    }

    // Growing has methods of its own, here and in the classes around, so that the JIT leaves it out of every caller.

    private void growCells() {
        cells = Arrays.copyOf(cells, roomFor(cellAt));
    }

    private void growRefs() {
        refs = Arrays.copyOf(refs, roomFor(refAt));
    }

    static int roomFor(int count) {
        return count + (count >> 1) + 16;
    }

    void putCell(int value) {
        int at = claimCells(1);
        cells[at] = value;
    }

    void putRef(@Nullable Object value) {
        int at = claimRefs(1);
        if (refs[at] != value) rewired |= FieldAccess.replace(refs, at, value);
    }

    void putElements(List<?> list) {
        for (int i = 0; i < list.size(); i++) putRef(list.get(i));
    }

    /** Returns a copy of the elements in a reused array, since an iterator would be garbage. */
    @Nullable
    Object[] borrowElements(Collection<?> collection) {
        if (scratch.length < collection.size()) scratch = new Object[roomFor(collection.size())];
        return collection.toArray(scratch);
    }

    /** Returns a reused tape that starts with the map's keys and values. */
    Tape borrowEntries(Map<?, ?> map) {
        if (entries == null) entries = new Tape();
        entries.rewind();
        map.forEach(entries);
        return entries;
    }

    void returnElements(int count) {
        Arrays.fill(scratch, 0, count, null);
    }

    int cellsLeft() {
        return cellEnd - cellAt;
    }

    int refsLeft() {
        return refEnd - refAt;
    }

    /** Moves past cells and returns where they start. */
    int takeCells(int count) {
        if (count < 0 || count > cellsLeft()) throw new IllegalArgumentException("it holds too few values");
        cellAt += count;
        return cellAt - count;
    }

    @Nullable
    Object takeRef() {
        if (refAt >= refEnd) throw new IllegalArgumentException("it holds too few objects");
        return refs[refAt++];
    }

    /** Writes one entry of a map. */
    @Override
    public void accept(@Nullable Object key, @Nullable Object value) {
        putRef(key);
        putRef(value);
    }

    @Override
    public void writeBoolean(String name, boolean value) {
        putCell(value ? 1 : 0);
    }

    @Override
    public void writeInt(String name, int value) {
        putCell(value);
    }

    @Override
    public void writeLong(String name, long value) {
        int at = claimCells(2);
        putLong(cells, at, value);
    }

    @Override
    public void writeFloat(String name, float value) {
        putCell(Float.floatToIntBits(value));
    }

    @Override
    public void writeDouble(String name, double value) {
        writeLong(name, Double.doubleToLongBits(value));
    }

    @Override
    public void writeObject(String name, @Nullable Object value) {
        putRef(value);
    }

    @Override
    public void writeInts(String name, int[] values, int count) {
        int at = claimCells(count);
        System.arraycopy(values, 0, cells, at, count);
    }

    @Override
    public void writeFloats(String name, float[] values, int count) {
        int at = claimCells(count);
        int[] into = cells;
        for (int i = 0; i < count; i++) into[at + i] = Float.floatToIntBits(values[i]);
    }

    @Override
    public void writeObjects(String name, @Nullable Object[] values, int count) {
        int at = claimRefs(count);
        @Nullable Object[] into = refs;
        for (int i = 0; i < count; i++) {
            Object value = values[i];
            if (into[at + i] != value) rewired |= FieldAccess.replace(into, at + i, value);
        }
    }

    @Override
    public boolean hasMore() {
        return cellsLeft() + refsLeft() > 0;
    }

    @Override
    public boolean readBoolean() {
        return readInt() != 0;
    }

    @Override
    public int readInt() {
        return cells[takeCells(1)];
    }

    @Override
    public int readCount() {
        int count = readInt();
        if (count < 0 || count > cellsLeft() + refsLeft()) {
            throw new IllegalArgumentException("it counts " + count + " values that it does not hold");
        }
        return count;
    }

    @Override
    public long readLong() {
        return longAt(cells, takeCells(2));
    }

    @Override
    public float readFloat() {
        return Float.intBitsToFloat(readInt());
    }

    @Override
    public double readDouble() {
        return Double.longBitsToDouble(readLong());
    }

    @Override
    public <T> T readObject(Class<T> type) {
        T value = readNullable(type);
        if (value == null) throw new IllegalArgumentException("it lacks a " + type.getTypeName());
        return value;
    }

    @Override
    public <T> @Nullable T readNullable(Class<T> type) {
        return type.cast(takeRef());
    }

    @Override
    public void readInts(int[] into, int count) {
        System.arraycopy(cells, takeCells(count), into, 0, count);
    }

    @Override
    public void readFloats(float[] into, int count) {
        int at = takeCells(count);
        for (int i = 0; i < count; i++) into[i] = Float.intBitsToFloat(cells[at + i]);
    }

    @Override
    public void readObjects(@Nullable Object[] into, int count) {
        for (int i = 0; i < count; i++) {
            Object value = takeRef();
            if (into[i] != value) into[i] = value;
        }
    }
}
