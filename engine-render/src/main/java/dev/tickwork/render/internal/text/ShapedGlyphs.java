package dev.tickwork.render.internal.text;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A text's glyphs and icons in the order that they are read, each placed in ems from its cluster's leading edge. */
public final class ShapedGlyphs {
    public int size;

    /** Null for an icon. */
    public @Nullable LoadedFont[] fonts = new LoadedFont[512];

    public int[] glyphs = new int[fonts.length];
    public int[] clusters = new int[fonts.length];
    public float[] xs = new float[fonts.length];
    public float[] ys = new float[fonts.length];

    /** Whether it is the same picture as the one before, which covers several clusters. */
    public boolean[] continued = new boolean[fonts.length];

    void add(@Nullable LoadedFont font, int glyph, int cluster, float x, float y, boolean isContinued) {
        if (size == fonts.length) {
            fonts = Arrays.copyOf(fonts, 2 * size);
            glyphs = Arrays.copyOf(glyphs, 2 * size);
            clusters = Arrays.copyOf(clusters, 2 * size);
            xs = Arrays.copyOf(xs, 2 * size);
            ys = Arrays.copyOf(ys, 2 * size);
            continued = Arrays.copyOf(continued, 2 * size);
        }
        fonts[size] = font;
        glyphs[size] = glyph;
        clusters[size] = cluster;
        xs[size] = x;
        ys[size] = y;
        continued[size++] = isContinued;
    }
}
