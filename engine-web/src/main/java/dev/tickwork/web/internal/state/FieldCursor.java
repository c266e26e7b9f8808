package dev.tickwork.web.internal.state;

import dev.tickwork.memory.spi.FieldAccess;
import org.jspecify.annotations.Nullable;

/**
 * Moves one class's fields to and from the engine's arrays, through the methods of {@link StateFields}. Those call
 * {@code save} or {@code load} here once for each field. A page has one thread, and neither call leads to another.
 */
public final class FieldCursor extends FieldAccess {
    /** The offset of a field that is left alone. */
    static final int SKIPPED = -1;

    /** Each field's place among the cells or the references, in the order of the calls. */
    private final int[] offsets;

    private int next;
    private int[] cells = {};
    private int cellAt;
    private @Nullable Object[] refs = {};
    private int refAt;
    private int rewired;

    FieldCursor(int[] offsets) {
        this.offsets = offsets;
    }

    @Override
    public int save(Object from, int[] cells, int cellAt, @Nullable Object[] refs, int refAt) {
        if (offsets.length == 0) return 0;
        point(cells, cellAt, refs, refAt);
        rewired = 0;
        ((StateFields) from).tickwork$save(this);
        return rewired;
    }

    @Override
    public void load(Object into, int[] cells, int cellAt, @Nullable Object[] refs, int refAt) {
        if (offsets.length == 0) return;
        point(cells, cellAt, refs, refAt);
        ((StateFields) into).tickwork$load(this);
    }

    private void point(int[] cells, int cellAt, @Nullable Object[] refs, int refAt) {
        this.cells = cells;
        this.cellAt = cellAt;
        this.refs = refs;
        this.refAt = refAt;
        next = 0;
    }

    /** Takes a boolean, a byte, a short or a char too, all of which are ints to the compiled code. */
    public void save(int value) {
        int offset = offsets[next++];
        if (offset != SKIPPED) cells[cellAt + offset] = value;
    }

    public void save(long value) {
        int offset = offsets[next++];
        if (offset != SKIPPED) {
            cells[cellAt + offset] = (int) (value >> 32);
            cells[cellAt + offset + 1] = (int) value;
        }
    }

    public void save(float value) {
        save(Float.floatToIntBits(value));
    }

    public void save(double value) {
        save(Double.doubleToLongBits(value));
    }

    public void save(@Nullable Object value) {
        int offset = offsets[next++];
        if (offset != SKIPPED && refs[refAt + offset] != value) rewired |= replace(refs, refAt + offset, value);
    }

    /** Returns a field's new value, given its present one. */
    public int load(int present) {
        int offset = offsets[next++];
        return offset == SKIPPED ? present : cells[cellAt + offset];
    }

    public long load(long present) {
        int offset = offsets[next++];
        if (offset == SKIPPED) return present;
        return (long) cells[cellAt + offset] << 32 | (cells[cellAt + offset + 1] & 0xFFFF_FFFFL);
    }

    public float load(float present) {
        return Float.intBitsToFloat(load(Float.floatToRawIntBits(present)));
    }

    public double load(double present) {
        return Double.longBitsToDouble(load(Double.doubleToRawLongBits(present)));
    }

    public @Nullable Object load(@Nullable Object present) {
        int offset = offsets[next++];
        return offset == SKIPPED ? present : refs[refAt + offset];
    }
}
