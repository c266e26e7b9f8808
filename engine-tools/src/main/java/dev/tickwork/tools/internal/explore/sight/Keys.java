package dev.tickwork.tools.internal.explore.sight;

/**
 * The numbers by which the search knows things, which are the same on every thread and in every run. An atom says that
 * a field had a value: its high bits are the field's, and its low bits the value's.
 */
public final class Keys {
    private static final int VALUE_BITS = 24;
    private static final long MINOR = 1L << (VALUE_BITS - 1);

    private Keys() {}

    public static long mix(long a, long b) {
        long mixed = (a * 0x9E3779B97F4A7C15L + b + 1) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ mixed >>> 31) * 0x94D049BB133111EBL;
        return mixed ^ mixed >>> 29;
    }

    /** A minor atom is a rough magnitude, of a speed or a timer, which seldom means that anything has happened. */
    public static long atom(long field, long value, boolean minor) {
        return familyOf(field) << VALUE_BITS | (mix(field, value) & (MINOR - 1)) | (minor ? MINOR : 0);
    }

    /** Returns what a field's key and all its atoms have in common. */
    public static long familyOf(long fieldOrAtom) {
        return fieldOrAtom >>> VALUE_BITS;
    }

    public static boolean isMinor(long atom) {
        return (atom & MINOR) != 0;
    }

    /** Keeps small whole numbers apart, and gives larger ones four classes to each doubling. */
    static long classOf(double whole) {
        double size = Math.abs(whole);
        if (size <= 16) return (long) whole;
        long coarse = Double.doubleToRawLongBits(size) >>> 50;
        return whole < 0 ? -coarse : coarse;
    }

    /** Returns a number's sign and its power of two. All that is nearly zero is alike. */
    static long magnitudeOf(double value) {
        return Math.abs(value) < 0.25 ? 0 : (long) Math.copySign(Math.getExponent(value) + 3, value);
    }
}
