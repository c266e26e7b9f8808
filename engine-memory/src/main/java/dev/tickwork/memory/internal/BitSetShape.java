package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateWriter;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A {@link BitSet}, as 32 bits to a cell up to its highest set bit. */
final class BitSetShape extends NodeShape {
    BitSetShape() {
        super(BitSet.class, false);
    }

    @Override
    void capture(Object object, Tape out) {
        BitSet bits = (BitSet) object;
        int at = out.claimCells((bits.length() + 31) >>> 5);
        Arrays.fill(out.cells, at, out.cellAt, 0);
        // Bit by bit, because toLongArray makes garbage.
        for (int bit = bits.nextSetBit(0); bit >= 0; bit = bits.nextSetBit(bit + 1)) {
            out.cells[at + (bit >> 5)] |= 1 << (bit & 31);
        }
    }

    @Override
    void restore(Object object, Tape in) {
        BitSet bits = (BitSet) object;
        bits.clear();
        for (int base = 0; in.cellsLeft() > 0; base += Integer.SIZE) {
            for (int cell = in.readInt(); cell != 0; cell &= cell - 1) {
                bits.set(base + Integer.numberOfTrailingZeros(cell));
            }
        }
    }

    @Override
    Object create(Tape in, @Nullable Object blueprint) {
        long[] words = new long[(in.cellsLeft() + 1) / 2];
        for (int i = 0; in.cellsLeft() > 0; i++) words[i / 2] |= (in.readInt() & 0xFFFF_FFFFL) << (i % 2 * 32);
        return BitSet.valueOf(words);
    }

    @Override
    boolean isCreatedFull() {
        return true;
    }

    @Override
    void describe(Object object, StateWriter out) {
        ((BitSet) object).stream().forEach(bit -> out.writeBoolean("[" + bit + "]", true));
    }
}
