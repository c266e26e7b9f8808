package dev.tickwork.gl;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/**
 * Writes a TrueType font of 16 units an em. At size 8 it advances 8 pixels, and glyph n, where 0 is the placeholder, is a block 6 wide and
 * n + 1 tall. The third glyph is kerned by -2 before the first.
 */
public final class BlockFont {
    private BlockFont() {}

    /** Returns a font of these code points, given in ascending order. */
    public static byte[] of(int... codePoints) {
        int count = codePoints.length + 1;
        ByteBuffer cmap = words(
                28 + 12 * codePoints.length,
                0,
                1,
                3,
                10,
                0,
                12,
                12,
                0,
                0,
                16 + 12 * codePoints.length,
                0,
                0,
                0,
                codePoints.length);
        ByteBuffer glyf = words(34 * count);
        ByteBuffer loca = words(2 * count + 2, 0);
        ByteBuffer hmtx = words(4 * count);
        for (int glyph = 0; glyph < count; glyph++) {
            int top = 2 * (glyph + 1);
            glyf.put(words(34, 1, 0, 0, 12, top, 3, 0, 0x0101, 0x0101, 0, 0, 12, 0, 0, top, 0, -top)
                    .array());
            loca.putShort((short) (glyf.position() / 2));
            hmtx.putInt(16 << 16);
            if (glyph > 0) {
                cmap.putInt(codePoints[glyph - 1]).putInt(codePoints[glyph - 1]).putInt(glyph);
            }
        }
        Map<String, ByteBuffer> tables = new TreeMap<>(Map.of("cmap", cmap, "glyf", glyf, "loca", loca, "hmtx", hmtx));
        tables.put("head", words(54, 1).putShort(18, (short) 16));
        tables.put("hhea", words(36, 1, 0, 16, 0).putShort(34, (short) count));
        tables.put("maxp", words(32, 1, 0, count));
        tables.put("kern", words(24, 0, 1, 0, 20, 1, 1, 0, 0, 0, 3, 1, -4));
        ByteBuffer file = words(1024, 1, 0, tables.size(), 0, 0, 0);
        int end = 12 + 16 * tables.size();
        for (Map.Entry<String, ByteBuffer> table : tables.entrySet()) {
            byte[] content = table.getValue().array();
            file.put(table.getKey().getBytes(US_ASCII)).putInt(0).putInt(end).putInt(content.length);
            file.put(end, content);
            end += content.length;
        }
        return Arrays.copyOf(file.array(), end);
    }

    private static ByteBuffer words(int bytes, int... first) {
        ByteBuffer buffer = ByteBuffer.allocate(bytes);
        for (int word : first) {
            buffer.putShort((short) word);
        }
        return buffer;
    }
}
