package dev.tickwork.render.internal.files;

import dev.tickwork.core.TickworkException;
import dev.tickwork.render.Typeface;
import java.nio.ByteBuffer;
import java.util.List;

/** The last Unicode map in a font's {@code cmap} table. */
final class CharacterMap {
    private static final int BYTES = 0;
    private static final int SEGMENTS = 4;
    private static final int ONE_RANGE = 6;
    private static final int GROUPS = 12;
    private static final int GROUPS_OF_ONE_GLYPH = 13;

    private final ByteBuffer file;
    private final int map;
    private final int format;

    CharacterMap(String name, ByteBuffer file, int table) {
        this.file = file;
        int chosen = 0;
        for (int i = 0, entry = table + 4; i < file.getChar(table + 2); i++, entry += 8) {
            int platform = file.getChar(entry);
            int encoding = file.getChar(entry + 2);
            if (platform == 0 || (platform == 3 && (encoding == 1 || encoding == 10))) {
                chosen = table + file.getInt(entry + 4);
            }
        }
        if (chosen == 0) throw new TickworkException(name + ": has no Unicode character map");
        map = chosen;
        format = file.getChar(map);
        if (!List.of(BYTES, SEGMENTS, ONE_RANGE, GROUPS, GROUPS_OF_ONE_GLYPH).contains(format)) {
            throw new TickworkException(name + ": its character map is of a kind that cannot be read");
        }
    }

    int glyphOf(int codePoint) {
        return switch (format) {
            case BYTES ->
                codePoint < file.getChar(map + 2) - 6 ? file.get(map + 6 + codePoint) & 0xFF : Typeface.MISSING;
            case SEGMENTS -> inSegments(codePoint);
            case ONE_RANGE -> inRange(codePoint - file.getChar(map + 6));
            default -> inGroups(codePoint);
        };
    }

    private int inRange(int index) {
        return index >= 0 && index < file.getChar(map + 8) ? file.getChar(map + 10 + 2 * index) : Typeface.MISSING;
    }

    /** The segments are in four columns: their ends, their starts, what to add, and where their lists of glyphs are. */
    private int inSegments(int codePoint) {
        int columnBytes = file.getChar(map + 6);
        for (int end = map + 14; end < map + 14 + columnBytes; end += 2) {
            int start = end + columnBytes + 2;
            if (codePoint <= file.getChar(end) && codePoint >= file.getChar(start)) {
                int delta = file.getChar(start + columnBytes);
                int list = start + 2 * columnBytes;
                if (file.getChar(list) == 0) return (codePoint + delta) & 0xFFFF;
                int listed = file.getChar(list + file.getChar(list) + 2 * (codePoint - file.getChar(start)));
                return listed == 0 ? Typeface.MISSING : (listed + delta) & 0xFFFF;
            }
        }
        return Typeface.MISSING;
    }

    private int inGroups(int codePoint) {
        for (int low = 0, high = file.getInt(map + 12); low < high; ) {
            int middle = (low + high) >>> 1;
            int group = map + 16 + 12 * middle;
            if (codePoint < file.getInt(group)) {
                high = middle;
            } else if (codePoint > file.getInt(group + 4)) {
                low = middle + 1;
            } else {
                return file.getInt(group + 8) + (format == GROUPS ? codePoint - file.getInt(group) : 0);
            }
        }
        return Typeface.MISSING;
    }
}
