package dev.tickwork.gl;

import static org.lwjgl.opengl.GL33C.*;
import static org.lwjgl.stb.STBTruetype.*;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** Rasterised glyphs, in rows across the top of the first atlas page. When that is full it is emptied and refilled. */
final class GlyphCache implements AutoCloseable {
    static final int HEIGHT = 640;

    /** The largest em that is rasterised, in pixels. Larger text is magnified from this. */
    static final int MAX_EM = 256;

    /** Sizes are rounded to this fraction of a pixel. */
    static final int SIZE_STEPS = 8;

    private static final int MAX_SIDE = HEIGHT;
    private static final int TABLE_BITS = 12;
    private static final int MAX_GLYPHS = 3 << (TABLE_BITS - 2);

    /** A glyph's rectangle on the page, and that rectangle's corner from the pen on the baseline. */
    static final class Glyph {
        int x;
        int y;
        int width;
        int height;
        int left;
        int top;
    }

    final Texture page;
    private final long[] keys = new long[1 << TABLE_BITS];
    private final Glyph[] glyphs = new Glyph[1 << TABLE_BITS];
    private final ByteBuffer coverage = MemoryUtil.memAlloc(MAX_SIDE * MAX_SIDE);
    private final ByteBuffer colours = MemoryUtil.memAlloc(MAX_SIDE * MAX_SIDE * 4);
    private final int[][] box = new int[4][1];
    private int count;
    private int rowX;
    private int rowY;
    private int rowHeight;

    GlyphCache(Texture page) {
        this.page = page;
        Arrays.setAll(glyphs, index -> new Glyph());
    }

    /** Returns a glyph whose em is {@code size} steps, or null if the cache must be cleared to make room for it. */
    @Nullable
    Glyph get(Typeface face, int index, int size) {
        long key = (long) face.serial << 32 | (long) size << 16 | index;
        int place = (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - TABLE_BITS));
        for (; keys[place] != 0; place = (place + 1) % keys.length) {
            if (keys[place] == key) {
                return glyphs[place];
            }
        }
        if (count == MAX_GLYPHS || !rasterise(face, index, face.emsPerUnit * size / SIZE_STEPS, glyphs[place])) {
            return null;
        }
        keys[place] = key;
        count++;
        return glyphs[place];
    }

    private boolean rasterise(Typeface face, int index, float scale, Glyph glyph) {
        stbtt_GetGlyphBitmapBox(face.info, index, scale, scale, box[0], box[1], box[2], box[3]);
        if (box[2][0] <= box[0][0] || box[3][0] <= box[1][0]) {
            glyph.width = 0;
            return true;
        }
        // A clear border lets the edges fade when the glyph is turned. A freak of a glyph is cut off.
        int width = Math.min(box[2][0] - box[0][0] + 2, MAX_SIDE);
        int height = Math.min(box[3][0] - box[1][0] + 2, MAX_SIDE);
        if (rowX + width > AtlasPage.SIDE) {
            rowX = 0;
            rowY += rowHeight;
            rowHeight = 0;
        }
        if (rowY + height > HEIGHT) {
            return false;
        }
        glyph.x = rowX;
        glyph.y = rowY;
        glyph.width = width;
        glyph.height = height;
        glyph.left = box[0][0] - 1;
        glyph.top = box[1][0] - 1;
        rowX += width;
        rowHeight = Math.max(rowHeight, height);

        long start = MemoryUtil.memAddress(coverage);
        MemoryUtil.memSet(start, 0, (long) width * height);
        nstbtt_MakeGlyphBitmap(
                face.info.address(), start + width + 1, width - 2, height - 2, width, scale, scale, index);
        for (int i = 0; i < width * height; i++) {
            colours.putInt(i * 4, (coverage.get(i) & 0xFF) * 0x01010101);
        }
        glBindTexture(GL_TEXTURE_2D, page.name);
        glTexSubImage2D(GL_TEXTURE_2D, 0, glyph.x, glyph.y, width, height, GL_RGBA, GL_UNSIGNED_BYTE, colours);
        return true;
    }

    void clear() {
        Arrays.fill(keys, 0);
        count = 0;
        rowX = 0;
        rowY = 0;
        rowHeight = 0;
    }

    @Override
    public void close() {
        MemoryUtil.memFree(coverage);
        MemoryUtil.memFree(colours);
    }
}
