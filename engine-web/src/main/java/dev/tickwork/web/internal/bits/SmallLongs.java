package dev.tickwork.web.internal.bits;

/** Java shares the boxes from -128 to 127, so {@code ==} finds them equal. */
@SuppressWarnings({"removal", "BoxedPrimitiveConstructor"}) // This is what Long.valueOf calls.
public final class SmallLongs {
    private static final Long[] BOXES = new Long[256];

    static {
        for (int i = 0; i < BOXES.length; i++) BOXES[i] = new Long(i + Byte.MIN_VALUE);
    }

    private SmallLongs() {}

    public static Long box(long value) {
        return value == (byte) value ? BOXES[(int) value - Byte.MIN_VALUE] : new Long(value);
    }
}
