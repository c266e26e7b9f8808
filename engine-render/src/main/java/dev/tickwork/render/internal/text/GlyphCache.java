package dev.tickwork.render.internal.text;

import dev.tickwork.render.Gpu;
import dev.tickwork.render.internal.assets.AtlasPage;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Rasterised glyphs, in rows across the top of the first atlas page. When that is full it is emptied and refilled. */
public final class GlyphCache {
    public static final int HEIGHT = 640;

    /** The largest em that is rasterised, in pixels. Larger text is magnified from this. */
    public static final int MAX_EM = 256;

    /** Sizes are rounded to this fraction of a pixel. */
    public static final int SIZE_STEPS = 8;

    /** A glyph can lie at so many places within a pixel. */
    public static final int PHASES = 4;

    /** The thickest outline, in pixels at the size that is rasterised. */
    public static final int MAX_OUTLINE = 31;

    private static final int MAX_AREA = HEIGHT * HEIGHT;
    private static final int TABLE_BITS = 12;
    private static final int MAX_GLYPHS = 3 << (TABLE_BITS - 2);

    /** A glyph's rectangle on the page, and that rectangle's corner from the pen on the baseline. */
    public static final class Glyph {
        public int x;
        public int y;
        public int width;
        public int height;
        public int left;
        public int top;

        /** Its em in steps, which is less than was asked for if that would not fit. */
        public int size;
    }

    public final int page;
    private final Gpu gpu;
    private final long[] keys = new long[1 << TABLE_BITS];
    private final Glyph[] glyphs = new Glyph[1 << TABLE_BITS];
    private final int[] box = new int[4];
    private final byte[] coverage = new byte[MAX_AREA];
    private final byte[] framed = new byte[MAX_AREA];
    private final byte[] colours = new byte[MAX_AREA * 4];
    private int count;
    private int rowX;
    private int rowY;
    private int rowHeight;

    public GlyphCache(Gpu gpu, int page) {
        this.gpu = gpu;
        Arrays.fill(colours, (byte) 0xFF);
        this.page = page;
        Arrays.setAll(glyphs, index -> new Glyph());
    }

    /**
     * Returns a glyph, or null if the cache must be cleared to make room for it.
     *
     * @param size its em, in steps
     * @param outline how many pixels it is grown by on every side
     */
    @Nullable
    public Glyph get(LoadedFont face, int index, int size, int phase, int outline) {
        long key = (long) face.serial << 40 | (long) size << 28 | outline << 23 | phase << 21 | index;
        int place = (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - TABLE_BITS));
        for (; keys[place] != 0; place = (place + 1) % keys.length) {
            if (keys[place] == key) {
                return glyphs[place];
            }
        }
        if (count == MAX_GLYPHS || !rasterize(face, index, size, (float) phase / PHASES, outline, glyphs[place])) {
            return null;
        }
        keys[place] = key;
        count++;
        return glyphs[place];
    }

    private boolean rasterize(LoadedFont face, int index, int size, float shift, int outline, Glyph glyph) {
        float em = (float) size / SIZE_STEPS;
        face.typeface.measure(index, em, shift, box);
        if (box[2] <= box[0] || box[3] <= box[1] || size == 0) {
            glyph.width = 0;
            return true;
        }
        // A clear border lets the edges fade when the glyph is turned.
        int border = 1 + outline;
        int width = box[2] - box[0] + 2 * border;
        int height = box[3] - box[1] + 2 * border;
        if (width > AtlasPage.SIDE || height > HEIGHT || width * height > MAX_AREA) {
            return rasterize(face, index, size * 3 / 4, shift, (outline * 3 + 2) / 4, glyph);
        }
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
        glyph.left = box[0] - border;
        glyph.top = box[1] - border;
        glyph.size = size;
        rowX += width;
        rowHeight = Math.max(rowHeight, height);

        face.typeface.rasterize(index, em, shift, box, coverage);
        Arrays.fill(framed, 0, width * height, (byte) 0);
        for (int y = 0, across = width - 2 * border; y < height - 2 * border; y++) {
            System.arraycopy(coverage, y * across, framed, (y + border) * width + border, across);
        }
        if (outline > 0) {
            Outliner.grow(framed, coverage, width, height, outline, face.isBuiltIn);
        }
        upload(glyph, outline > 0 ? coverage : framed);
        return true;
    }

    /** Uploads a picture as the alpha of white. */
    private void upload(Glyph glyph, byte[] picture) {
        for (int i = 0; i < glyph.width * glyph.height; i++) {
            colours[i * 4 + 3] = picture[i];
        }
        gpu.upload(page, glyph.x, glyph.y, glyph.width, glyph.height, colours);
    }

    public void clear() {
        Arrays.fill(keys, 0);
        count = 0;
        rowX = 0;
        rowY = 0;
        rowHeight = 0;
    }
}
