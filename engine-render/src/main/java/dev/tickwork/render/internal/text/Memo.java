package dev.tickwork.render.internal.text;

import java.util.Arrays;

/** Remembers some numbers for each stretch of text, in a fixed room and without garbage. When full, it forgets them all. */
final class Memo {
    static final int UNKNOWN = -1;

    // An entry is these words, then its characters, then its numbers.
    private static final int TAG = 0;
    private static final int LENGTH = 1;
    private static final int HEAD = 2;

    final int[] words;

    /** Where each entry starts in {@link #words}, or 0. */
    private final int[] table;

    private int used = 1;
    private int entries;

    /** The room is a power of two, in words. */
    Memo(int room) {
        words = new int[room];
        table = new int[room / 16];
    }

    /** Returns where in {@link #words} the numbers for a text under a tag start, or {@link #UNKNOWN}. */
    int find(int tag, char[] text, int start, int end) {
        int entry = table[placeOf(tag, text, start, end)];
        return entry == 0 ? UNKNOWN : entry + HEAD + end - start;
    }

    /** Returns where to write {@code count} numbers for a text, or {@link #UNKNOWN} if they could never fit. */
    int add(int tag, char[] text, int start, int end, int count) {
        long size = (long) HEAD + end - start + count;
        if (size >= words.length) {
            return UNKNOWN;
        }
        if (used + size > words.length || entries == table.length / 2) {
            Arrays.fill(table, 0);
            used = 1;
            entries = 0;
        }
        table[placeOf(tag, text, start, end)] = used;
        entries++;
        words[used++] = tag;
        words[used++] = end - start;
        for (int i = start; i < end; i++) {
            words[used++] = text[i];
        }
        used += count;
        return used - count;
    }

    private int placeOf(int tag, char[] text, int start, int end) {
        int hash = tag;
        for (int i = start; i < end; i++) {
            hash = hash * 8191 + text[i];
        }
        int place = ((hash * 0x9E3779B9) >>> 12) & (table.length - 1);
        while (table[place] != 0 && !holds(table[place], tag, text, start, end)) {
            place = (place + 1) & (table.length - 1);
        }
        return place;
    }

    private boolean holds(int entry, int tag, char[] text, int start, int end) {
        if (words[entry + TAG] != tag || words[entry + LENGTH] != end - start) {
            return false;
        }
        for (int i = start; i < end; i++) {
            if (words[entry + HEAD + i - start] != text[i]) {
                return false;
            }
        }
        return true;
    }
}
