package dev.tickwork.memory.internal;

import java.util.Arrays;

/** A growing buffer of the formats' numbers and texts. */
final class Numbers {
    private static final int LONGEST_NUMBER = 10;

    /** Past this size nothing more is kept, since the whole is about to be refused. */
    private final int limit;

    byte[] bytes = new byte[512];
    int size;

    Numbers(int limit) {
        this.limit = limit;
    }

    void number(long value) {
        if (size > limit) return;
        if (size + LONGEST_NUMBER > bytes.length) grow();
        long rest = value;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) bytes[size++] = (byte) (rest | 0x80);
        bytes[size++] = (byte) rest;
    }

    private void grow() {
        bytes = Arrays.copyOf(bytes, Math.min(2 * bytes.length, limit + 2 * LONGEST_NUMBER));
    }

    void text(String text) {
        number(text.length());
        for (int i = 0; i < text.length(); i++) number(text.charAt(i));
    }
}
