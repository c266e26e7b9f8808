package dev.tickwork.render.internal.files;

import java.nio.ByteBuffer;

/** As much of a font's kerning as stb_truetype reads: the plain pairs of {@code GPOS}, or else those of {@code kern}. */
final class Kerning {
    private static final int PAIR_ADJUSTMENT = 2;
    private static final int ONLY_X_ADVANCE = 4;
    private static final int MAX_SUBTABLES = 1 << 14;
    private static final int ABSENT = Integer.MIN_VALUE;

    private final ByteBuffer file;
    private final int gpos;
    private final int kern;

    /** Takes where the two tables are, or 0 for one that the font lacks. */
    Kerning(ByteBuffer file, int gpos, int kern) {
        this.file = file;
        this.gpos = gpos;
        this.kern = kern;
    }

    /** Returns what to add to the first glyph's advance, in font units. */
    int between(int first, int second) {
        return gpos != 0 ? inLookups(first, second) : kern != 0 ? inKernTable(first, second) : 0;
    }

    private int inKernTable(int first, int second) {
        boolean horizontalPairs = file.getChar(kern + 2) > 0 && file.getChar(kern + 8) == 1;
        long wanted = (long) first << 16 | second;
        for (int low = 0, high = horizontalPairs ? file.getChar(kern + 10) : 0; low < high; ) {
            int middle = (low + high) >>> 1;
            long pair = file.getInt(kern + 18 + 6 * middle) & 0xFFFF_FFFFL;
            if (pair == wanted) return file.getShort(kern + 22 + 6 * middle);
            if (wanted < pair) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return 0;
    }

    private int inLookups(int first, int second) {
        if (file.getInt(gpos) != 0x1_0000) return 0;
        int lookups = follow(gpos, 8);
        int room = MAX_SUBTABLES;
        for (int i = 0; i < file.getChar(lookups); i++) {
            int lookup = follow(lookups, 2 + 2 * i);
            int subtables = file.getChar(lookup) == PAIR_ADJUSTMENT ? file.getChar(lookup + 4) : 0;
            for (int j = 0; j < subtables && room-- > 0; j++) {
                int found = inSubtable(follow(lookup, 6 + 2 * j), first, second);
                if (found != ABSENT) return found;
            }
        }
        return 0;
    }

    private int inSubtable(int table, int first, int second) {
        int covered = coverageIndex(follow(table, 2), first);
        if (covered == ABSENT) return ABSENT;
        if (file.getChar(table + 4) != ONLY_X_ADVANCE || file.getChar(table + 6) != 0) return 0;
        if (file.getChar(table) == 1) {
            if (covered >= file.getChar(table + 8)) return 0;
            int pairs = follow(table, 10 + 2 * covered);
            int pair = search(pairs, 4, 0, second);
            return pair == ABSENT ? ABSENT : file.getShort(pair + 2);
        }
        int row = classOf(follow(table, 8), first);
        int column = classOf(follow(table, 10), second);
        int columns = file.getChar(table + 14);
        boolean listed = row < file.getChar(table + 12) && column < columns;
        return listed ? file.getShort(table + 16 + 2 * (row * columns + column)) : 0;
    }

    private int coverageIndex(int table, int glyph) {
        if (file.getChar(table) == 1) {
            int entry = search(table + 2, 2, 0, glyph);
            return entry == ABSENT ? ABSENT : (entry - table - 4) / 2;
        }
        int range = search(table + 2, 6, 2, glyph);
        return range == ABSENT ? ABSENT : file.getChar(range + 4) + glyph - file.getChar(range);
    }

    private int classOf(int table, int glyph) {
        if (file.getChar(table) == 1) {
            int index = glyph - file.getChar(table + 2);
            return index >= 0 && index < file.getChar(table + 4) ? file.getChar(table + 6 + 2 * index) : 0;
        }
        int range = search(table + 2, 6, 2, glyph);
        return range == ABSENT ? 0 : file.getChar(range + 4);
    }

    /**
     * Returns where a glyph's entry is in a sorted list that starts with its count.
     *
     * @param lastAt where an entry names the last glyph of its range, which is 0 if it is about one glyph
     */
    private int search(int list, int entryBytes, int lastAt, int glyph) {
        for (int low = 0, high = file.getChar(list); low < high; ) {
            int middle = (low + high) >>> 1;
            int entry = list + 2 + middle * entryBytes;
            if (glyph < file.getChar(entry)) {
                high = middle;
            } else if (glyph > file.getChar(entry + lastAt)) {
                low = middle + 1;
            } else {
                return entry;
            }
        }
        return ABSENT;
    }

    /** Follows an offset that counts from the start of its own table. */
    private int follow(int table, int field) {
        return table + file.getChar(table + field);
    }
}
