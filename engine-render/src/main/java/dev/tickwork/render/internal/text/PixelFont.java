package dev.tickwork.render.internal.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tickwork.render.Typeface;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The built-in font, with no library. It reads only the TrueType that font/build.py writes, in which each contour is an
 * upright rectangle and none overlap, so that a pixel's coverage is a sum of areas.
 */
public final class PixelFont implements Typeface {
    private static final int CORNERS = 4;
    private static final int GLYPH_HEADER_BYTES = 10;

    // The flags of a point. Those for y are one place to the left of those for x.
    private static final int X_IS_BYTE = 2;
    private static final int REPEATS = 8;
    private static final int X_IS_SAME_OR_POSITIVE = 16;

    private final ByteBuffer file;
    private final Map<String, Integer> tables = new HashMap<>();
    private final float emsPerUnit;

    /** For each glyph that has been read, the x and y of its corners in font units, with y downwards. */
    private final int[] @Nullable [] corners;

    private float[] areas = {};

    public PixelFont(byte[] bytes) {
        file = ByteBuffer.wrap(bytes);
        for (int table = 0, at = 12; table < file.getChar(4); table++, at += 16) {
            tables.put(new String(bytes, at, 4, US_ASCII), file.getInt(at + 8));
        }
        emsPerUnit = 1f / file.getChar(table("head") + 18);
        corners = new int[file.getChar(table("maxp") + 4)][];
    }

    private int table(String tag) {
        return Objects.requireNonNull(tables.get(tag));
    }

    @Override
    public float lineHeight() {
        return baseline() - file.getShort(table("hhea") + 6) * emsPerUnit;
    }

    @Override
    public float baseline() {
        return file.getShort(table("hhea") + 4) * emsPerUnit;
    }

    /** Searches the segments of a character map in format 4. Glyphs are in their characters' order, so deltas suffice. */
    @Override
    public int glyphOf(int codePoint) {
        int map = table("cmap") + file.getInt(table("cmap") + 8);
        int columnBytes = file.getChar(map + 6);
        for (int end = map + 14; end < map + 14 + columnBytes; end += 2) {
            int start = end + columnBytes + 2;
            if (codePoint >= file.getChar(start) && codePoint <= file.getChar(end)) {
                return (codePoint + file.getChar(start + columnBytes)) & 0xFFFF;
            }
        }
        return MISSING;
    }

    @Override
    public float advance(int glyph, int next) {
        int lastWithItsOwn = file.getChar(table("hhea") + 34) - 1;
        return file.getChar(table("hmtx") + 4 * Math.min(glyph, lastWithItsOwn)) * emsPerUnit;
    }

    @Override
    public void measure(int glyph, float em, int[] box) {
        int at = outline(glyph);
        if (at == outline(glyph + 1)) {
            Arrays.fill(box, 0);
            return;
        }
        float scale = em * emsPerUnit;
        box[0] = left(at, scale);
        box[1] = top(at, scale);
        box[2] = (int) Math.ceil(file.getShort(at + 6) * scale);
        box[3] = (int) Math.ceil(-file.getShort(at + 4) * scale);
    }

    private int left(int outline, float scale) {
        return (int) Math.floor(file.getShort(outline + 2) * scale);
    }

    private int top(int outline, float scale) {
        return (int) Math.floor(-file.getShort(outline + 8) * scale);
    }

    /** Returns where a glyph's outline starts in the file. */
    private int outline(int glyph) {
        boolean longOffsets = file.getShort(table("head") + 50) == 1;
        int index = table("loca");
        return table("glyf") + (longOffsets ? file.getInt(index + 4 * glyph) : 2 * file.getChar(index + 2 * glyph));
    }

    @Override
    public void rasterize(int glyph, float em, int width, int height, byte[] coverage) {
        int[] points = cornersOf(glyph);
        float scale = em * emsPerUnit;
        int originX = left(outline(glyph), scale);
        int originY = top(outline(glyph), scale);
        areas = areas.length < width * height ? new float[2 * width * height] : areas;
        Arrays.fill(areas, 0, width * height, 0);
        for (int at = 0; at < points.length; at += 2 * CORNERS) {
            // A rectangle starts at its bottom left, and its third corner is the top right.
            float left = points[at] * scale - originX;
            float bottom = Math.min(height, points[at + 1] * scale - originY);
            float right = Math.min(width, points[at + 4] * scale - originX);
            float top = points[at + 5] * scale - originY;
            for (int y = (int) top; y < bottom; y++) {
                for (int x = (int) left; x < right; x++) {
                    areas[y * width + x] += overlap(left, right, x) * overlap(top, bottom, y);
                }
            }
        }
        for (int i = 0; i < width * height; i++) {
            coverage[i] = (byte) Math.min(255, (int) (areas[i] * 255 + 0.5f));
        }
    }

    private static float overlap(float from, float to, int pixel) {
        return Math.min(to, pixel + 1) - Math.max(from, pixel);
    }

    private int[] cornersOf(int glyph) {
        int[] points = corners[glyph];
        if (points == null) {
            points = outline(glyph) == outline(glyph + 1) ? new int[0] : readCorners(outline(glyph));
            corners[glyph] = points;
        }
        return points;
    }

    private int[] readCorners(int outline) {
        int contours = file.getShort(outline);
        // The contours' ends and the length of the instructions, of which there are none, come before the flags.
        file.position(outline + GLYPH_HEADER_BYTES + 2 * contours + 2);
        int[] flags = new int[contours * CORNERS];
        for (int point = 0; point < flags.length; ) {
            int flag = file.get();
            int times = (flag & REPEATS) == 0 ? 1 : 1 + (file.get() & 0xFF);
            Arrays.fill(flags, point, point + times, flag);
            point += times;
        }
        int[] points = new int[flags.length * 2];
        for (int axis = 0; axis < 2; axis++) {
            int place = 0;
            for (int point = 0; point < flags.length; point++) {
                place += readStep(flags[point] >> axis);
                points[point * 2 + axis] = axis == 0 ? place : -place;
            }
        }
        return points;
    }

    private int readStep(int flag) {
        boolean sameOrPositive = (flag & X_IS_SAME_OR_POSITIVE) != 0;
        if ((flag & X_IS_BYTE) != 0) {
            return (file.get() & 0xFF) * (sameOrPositive ? 1 : -1);
        }
        return sameOrPositive ? 0 : file.getShort();
    }
}
