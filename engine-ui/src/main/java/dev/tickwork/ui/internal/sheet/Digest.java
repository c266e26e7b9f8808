package dev.tickwork.ui.internal.sheet;

/** FNV-1a over a list of texts. Replays store the result, so it never changes. */
public final class Digest {
    private static final long FNV_OFFSET = 0xCBF29CE484222325L;
    private static final long FNV_PRIME = 0x100000001B3L;

    private long value = FNV_OFFSET;

    public void add(String text) {
        for (int i = 0; i < text.length(); i++) value = (value ^ text.charAt(i)) * FNV_PRIME;
        value *= FNV_PRIME; // As if a NUL, which no cell holds, ended it.
    }

    public long value() {
        return value;
    }
}
