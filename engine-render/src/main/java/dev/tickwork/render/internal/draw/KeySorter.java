package dev.tickwork.render.internal.draw;

import java.util.Arrays;

/** A stable radix sort that makes no garbage, which the JDK's sorts do. It skips the bytes that all keys share. */
final class KeySorter {
    private final int[] starts = new int[257];
    private int[] order = new int[DrawList.USUAL_DRAWINGS];
    private int[] spare = new int[DrawList.USUAL_DRAWINGS];

    /** Returns an array that begins with the indices from {@code start} up to {@code end}, ordered by their keys. */
    int[] sort(long[] keys, int start, int end) {
        int count = end - start;
        if (order.length < count) {
            order = new int[keys.length];
            spare = new int[keys.length];
        }
        long varying = 0;
        for (int i = 0; i < count; i++) {
            order[i] = start + i;
            varying |= keys[start + i] ^ keys[start];
        }
        for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
            if ((varying >>> shift & 0xFF) != 0) {
                sortByByte(keys, start, count, shift);
            }
        }
        return order;
    }

    private void sortByByte(long[] keys, int start, int count, int shift) {
        Arrays.fill(starts, 0);
        for (int i = 0; i < count; i++) {
            starts[((int) (keys[start + i] >>> shift) & 0xFF) + 1]++;
        }
        for (int digit = 1; digit < starts.length; digit++) {
            starts[digit] += starts[digit - 1];
        }
        int[] sorted = spare;
        for (int i = 0; i < count; i++) {
            sorted[starts[(int) (keys[order[i]] >>> shift) & 0xFF]++] = order[i];
        }
        spare = order;
        order = sorted;
    }
}
