package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateException;
import dev.tickwork.memory.States;

/** The constants and limits of the byte format, which docs/state-format.md specifies. */
final class Format {
    /** "TWST" in ASCII. */
    static final int MAGIC = 0x5457_5354;

    static final int VERSION = 1;

    /** How a type's objects are stored: as text, as the fields it lists, or with their own counts. */
    static final int LEAF = 0, FIELDS = 1, COUNTED = 2;

    /** The codes of references. Above these, an even code is a leaf and an odd one a node. */
    static final int NULL = 0, NEXT_NODE = 1, FIRST_INDEXED = 2;

    // A cell takes a byte of input at least, and 12 bytes of heap at most while it loads. Whatever can take more heap
    // than that for its bytes counts towards the footprint.
    static final int MAX_BYTES = States.MAX_BYTES;
    static final int MAX_TYPES = 10_000;
    static final int MAX_FIELDS = 100_000;
    static final int MAX_NODES = 1_000_000;
    static final int MAX_LEAVES = 250_000;
    static final int MAX_CELLS = 32_000_000;
    static final int MAX_REFS = 2_000_000;
    static final long MAX_FOOTPRINT = 64 << 20;

    private Format() {}

    static void checkLimit(long count, long limit, String what) {
        if (count > limit) throw new StateException("", tooLarge(limit, what), "");
    }

    static String tooLarge(long limit, String what) {
        return "the state is too large: it has more than " + limit + " " + what;
    }

    static StateException damaged(String problem) {
        return new StateException("", "the state is damaged: " + problem, "");
    }

    /**
     * Returns a cell as a number that is small for small ints and for round floats, whose low bits are zero. Its lowest
     * bit says which of the two it was taken for.
     */
    static long packCell(int cell) {
        long asInt = Integer.toUnsignedLong(cell << 1 ^ cell >> 31);
        long asFloat = Integer.toUnsignedLong(Integer.reverse(cell));
        return asInt <= asFloat ? asInt << 1 : asFloat << 1 | 1;
    }

    static int unpackCell(long packed) {
        int bits = (int) (packed >>> 1);
        return (packed & 1) == 0 ? bits >>> 1 ^ -(bits & 1) : Integer.reverse(bits);
    }
}
