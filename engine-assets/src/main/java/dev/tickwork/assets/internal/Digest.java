package dev.tickwork.assets.internal;

/** Builds an asset's fingerprint. Replays store the result, so the arithmetic must never change. */
public final class Digest {
    private long state = 0x6A09_E667_F3BC_C908L;

    public Digest add(long value) {
        long mixed = (state ^ value) * 0x9E37_79B9_7F4A_7C15L;
        state = (mixed ^ (mixed >>> 29)) + 1;
        return this;
    }

    public Digest addFloat(float value) {
        return add(Float.floatToIntBits(value + 0f)); // Adding zero turns -0 into 0.
    }

    public Digest add(String text) {
        add(text.length());
        for (int i = 0; i < text.length(); i++) add((long) text.charAt(i));
        return this;
    }

    /** Returns the digest, which is never the 0 that means "no fingerprint". */
    public long value() {
        return state == 0 ? 1 : state;
    }
}
