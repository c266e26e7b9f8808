package dev.tickwork.render.internal.text;

import dev.tickwork.render.Gpu;
import dev.tickwork.render.Typeface;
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

    private static final int MAX_SIDE = HEIGHT;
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
    }

    public final int page;
    private final Gpu gpu;
    private final long[] keys = new long[1 << TABLE_BITS];
    private final Glyph[] glyphs = new Glyph[1 << TABLE_BITS];
    private final int[] box = new int[4];
    private final byte[] coverage = new byte[MAX_SIDE * MAX_SIDE];
    private final byte[] colours = new byte[MAX_SIDE * MAX_SIDE * 4];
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

    /** Returns a glyph whose em is {@code size} steps, or null if the cache must be cleared to make room for it. */
    @Nullable
    public Glyph get(LoadedFont face, int index, int size) {
        long key = (long) face.serial << 36 | (long) size << 24 | index;
        int place = (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - TABLE_BITS));
        for (; keys[place] != 0; place = (place + 1) % keys.length) {
            if (keys[place] == key) {
                return glyphs[place];
            }
        }
        if (count == MAX_GLYPHS || !rasterize(face.typeface, index, (float) size / SIZE_STEPS, glyphs[place])) {
            return null;
        }
        keys[place] = key;
        count++;
        return glyphs[place];
    }

    private boolean rasterize(Typeface typeface, int index, float em, Glyph glyph) {
        typeface.measure(index, em, box);
        if (box[2] <= box[0] || box[3] <= box[1]) {
            glyph.width = 0;
            return true;
        }
        // A clear border lets the edges fade when the glyph is turned. A freak of a glyph is cut off.
        int width = Math.min(box[2] - box[0] + 2, MAX_SIDE);
        int height = Math.min(box[3] - box[1] + 2, MAX_SIDE);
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
        glyph.left = box[0] - 1;
        glyph.top = box[1] - 1;
        rowX += width;
        rowHeight = Math.max(rowHeight, height);

        typeface.rasterize(index, em, width - 2, height - 2, coverage);
        upload(glyph);
        return true;
    }

    /** Uploads the coverage as the alpha of white, inside its border. */
    private void upload(Glyph glyph) {
        int from = 0;
        for (int y = 0; y < glyph.height; y++) {
            for (int x = 0; x < glyph.width; x++) {
                boolean border = x == 0 || y == 0 || x == glyph.width - 1 || y == glyph.height - 1;
                colours[(y * glyph.width + x) * 4 + 3] = border ? 0 : coverage[from++];
            }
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
