package dev.tickwork.gl.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tickwork.core.TickworkException;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * Checks everything in a TrueType file that stb_truetype would follow blindly. Where stb can only follow 16-bit
 * offsets and counts, as in kerning and the small character maps, {@link #PADDING} after the file makes it harmless.
 */
final class FontCheck {
    /** More than the longest chain of 16-bit offsets and counts that stb follows from a table's start. */
    static final int PADDING = 1 << 20;

    private static final int PAIR_ADJUSTMENT = 2;
    private static final int MAX_KERNING_SUBTABLES = 1 << 14;

    /** Where the font starts, which is not 0 in a collection. */
    final int start;

    final int glyphCount;

    /** Sound glyphs that stb cannot draw. */
    final BitSet undrawable;

    private final String name;
    private final ByteBuffer file;
    private final Map<String, ByteBuffer> tables = new HashMap<>();
    private String part = "its table of contents";

    FontCheck(String name, byte[] bytes) {
        this(name, bytes, false);
    }

    /** The outlines of a {@code trusted} font are not walked, which is most of the time that this takes. */
    FontCheck(String name, byte[] bytes, boolean trusted) {
        this.name = name;
        file = ByteBuffer.wrap(bytes);
        try {
            start = findStart();
            readDirectory();
            glyphCount = table("maxp").getChar(4);
            checkMetrics();
            checkCharacterMap();
            if (tables.containsKey("GPOS")) {
                checkKerning(table("GPOS"));
            }
            boolean longOffsets = table("head").getShort(50) == 1;
            ByteBuffer locations = table("loca");
            undrawable = trusted
                    ? new BitSet()
                    : new OutlineCheck(table("glyf"), locations, longOffsets, glyphCount).check();
        } catch (IndexOutOfBoundsException e) {
            throw damaged(part + " is cut short or points outside itself");
        } catch (OutlineCheck.Fault e) {
            throw damaged(String.valueOf(e.getMessage()));
        }
    }

    TickworkException damaged(String why) {
        return new TickworkException(name + ": the font is damaged (" + why + ")");
    }

    private String tag(int at) {
        return ISO_8859_1.decode(file.slice(at, 4)).toString();
    }

    private int findStart() {
        int first = file.limit() >= 16 && tag(0).equals("ttcf") ? file.getInt(12) : 0;
        String kind = file.limit() < 4 ? "" : tag(first);
        if (kind.equals("OTTO") || kind.startsWith("wOF")) {
            String what = kind.equals("OTTO") ? "an OpenType font with PostScript outlines" : "a web font";
            throw new TickworkException(name + ": is " + what + "; use its TrueType (.ttf) version");
        }
        if (!kind.equals("\0\1\0\0") && !kind.equals("true")) {
            throw new TickworkException(name + (file.limit() == 0 ? ": is empty" : ": is not a TrueType font"));
        }
        return first;
    }

    private void readDirectory() {
        for (int i = 0; i < file.getChar(start + 4); i++) {
            int entry = start + 12 + i * 16;
            int offset = file.getInt(entry + 8);
            int length = file.getInt(entry + 12);
            if (offset < 0 || length < 0 || length > file.limit() - offset) {
                throw damaged("it is cut short");
            }
            // stb takes an offset of 0 for a missing table, and the first of two with one name.
            require(offset > 0 || length == 0);
            tables.putIfAbsent(tag(entry), file.slice(offset, length));
        }
    }

    private ByteBuffer table(String tag) {
        ByteBuffer table = tables.get(tag);
        if (table == null) {
            throw damaged("it has no " + tag + " table");
        }
        part = "its " + tag + " table";
        return table;
    }

    private void require(boolean sound) {
        if (!sound) {
            throw damaged(part + " holds impossible values");
        }
    }

    private void checkMetrics() {
        require(glyphCount > 0);
        ByteBuffer head = table("head");
        require(head.getChar(18) >= 16 && head.getChar(50) <= 1);
        int advances = table("hhea").getChar(34);
        require(advances > 0);
        require(table("hmtx").limit() >= 4 * Math.min(advances, glyphCount));
    }

    private void checkCharacterMap() {
        ByteBuffer cmap = table("cmap");
        int chosen = -1;
        // As stb does, take the last Unicode map.
        for (int i = 0; i < cmap.getChar(2); i++) {
            int platform = cmap.getChar(4 + i * 8);
            int encoding = cmap.getChar(6 + i * 8);
            if (platform == 0 || (platform == 3 && (encoding == 1 || encoding == 10))) {
                chosen = cmap.getInt(8 + i * 8);
                require(chosen >= 0);
            }
        }
        if (chosen < 0) {
            throw new TickworkException(name + ": has no Unicode character map");
        }
        long length = switch (cmap.getChar(chosen)) {
            case 0 -> cmap.getChar(chosen + 2);
            case 4 -> 16 + 4L * cmap.getChar(chosen + 6);
            case 6 -> 10 + 2L * cmap.getChar(chosen + 8);
            case 12, 13 -> 16 + 12 * Integer.toUnsignedLong(cmap.getInt(chosen + 12));
            default -> throw new TickworkException(name + ": its character map is of a kind that cannot be read");
        };
        require(length <= cmap.limit() - chosen);
    }

    /** A table of kerning by class is indexed by the product of two counts, which padding cannot cover. */
    private void checkKerning(ByteBuffer gpos) {
        int lookups = gpos.getChar(8);
        int subtables = 0;
        for (int i = 0; i < gpos.getChar(lookups); i++) {
            int lookup = lookups + gpos.getChar(lookups + 2 + i * 2);
            for (int j = 0; gpos.getChar(lookup) == PAIR_ADJUSTMENT && j < gpos.getChar(lookup + 4); j++) {
                int pairs = lookup + gpos.getChar(lookup + 6 + j * 2);
                require(++subtables <= MAX_KERNING_SUBTABLES);
                if (gpos.getChar(pairs) == 2 && gpos.getChar(pairs + 4) != 0) {
                    require(2L * gpos.getChar(pairs + 12) * gpos.getChar(pairs + 14) <= gpos.limit() - pairs - 16);
                }
            }
        }
    }
}
