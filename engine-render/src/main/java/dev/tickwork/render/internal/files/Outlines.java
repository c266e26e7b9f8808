package dev.tickwork.render.internal.files;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Reads the glyphs of a {@code glyf} table. Any damage, or a glyph past the limits, is an index out of bounds. */
final class Outlines {
    static final int EMPTY = -1;

    private static final int HEADER_BYTES = 10;
    private static final int MAX_NESTING = 8;
    /** The most points and parts that a glyph may have. */
    private static final int MAX_WEIGHT = 1 << 16;

    // The flags of a point. Those for y are one place to the left of those for x.
    private static final int ON_CURVE = 1;
    private static final int X_IS_BYTE = 2;
    private static final int REPEATS = 8;
    private static final int X_IS_SAME_OR_POSITIVE = 16;
    private static final int ENDS_CONTOUR = 1 << 8;

    // The flags of a composite glyph's part.
    private static final int WORD_OFFSETS = 1;
    private static final int PLACED_BY_OFFSET = 2;
    private static final int ONE_SCALE = 8;
    private static final int MORE_PARTS = 32;
    private static final int TWO_SCALES = 64;
    private static final int MATRIX = 128;

    private final ByteBuffer file;
    private final int table;
    private final int locations;
    private final boolean longOffsets;
    private final int glyphCount;

    // The points of the glyph being traced, in font units.
    private int[] flags = {};
    private int[] xs = {};
    private int[] ys = {};
    private int points;
    private int parts;

    Outlines(ByteBuffer file, int table, int locations, boolean longOffsets, int glyphCount) {
        this.file = file;
        this.table = table;
        this.locations = locations;
        this.longOffsets = longOffsets;
        this.glyphCount = glyphCount;
    }

    /** Returns where a glyph is in the file, or {@link #EMPTY} if it shows nothing. */
    int start(int glyph) {
        require(glyph < glyphCount);
        int at = location(glyph);
        return at == location(glyph + 1) || file.getShort(at) == 0 ? EMPTY : at;
    }

    private int location(int glyph) {
        return table + (longOffsets ? file.getInt(locations + 4 * glyph) : 2 * file.getChar(locations + 2 * glyph));
    }

    /** Draws a glyph's contours, at {@code scale} pixels a unit, with the pixel (left, top) as the origin. */
    void trace(int glyph, float scale, int left, int top, Coverage out) {
        points = 0;
        parts = 0;
        read(glyph, 0);
        out.place(scale, left, top);
        for (int first = 0, last = 0; last < points; last++) {
            if ((flags[last] & ENDS_CONTOUR) != 0) {
                traceContour(first, last, out);
                first = last + 1;
            }
        }
    }

    /** Each point off the curve bends the stretch between its neighbours, or the midpoints to those that are off too. */
    private void traceContour(int first, int last, Coverage out) {
        for (int point = first; point <= last; point++) {
            int before = point == first ? last : point - 1;
            int after = point == last ? first : point + 1;
            if ((flags[point] & ON_CURVE) == 0) {
                out.curve(
                        end(xs, point, before),
                        end(ys, point, before),
                        xs[point],
                        ys[point],
                        end(xs, point, after),
                        end(ys, point, after));
            } else if ((flags[after] & ON_CURVE) != 0) {
                out.line(xs[point], ys[point], xs[after], ys[after]);
            }
        }
    }

    private int end(int[] axis, int control, int neighbour) {
        return (flags[neighbour] & ON_CURVE) != 0 ? axis[neighbour] : (axis[control] + axis[neighbour]) >> 1;
    }

    private void read(int glyph, int depth) {
        require(depth <= MAX_NESTING && ++parts + points <= MAX_WEIGHT);
        int at = start(glyph);
        if (at == EMPTY) return;
        int contours = file.getShort(at);
        if (contours > 0) {
            readPoints(at + HEADER_BYTES, contours);
        } else {
            readParts(at + HEADER_BYTES, depth);
        }
    }

    private void readPoints(int ends, int contours) {
        int first = points;
        points += file.getChar(ends + 2 * contours - 2) + 1;
        require(points <= MAX_WEIGHT);
        if (flags.length < points) {
            flags = Arrays.copyOf(flags, 2 * points);
            xs = Arrays.copyOf(xs, 2 * points);
            ys = Arrays.copyOf(ys, 2 * points);
        }
        int hints = ends + 2 * contours;
        int at = hints + 2 + file.getChar(hints);
        for (int point = first; point < points; ) {
            int flag = file.get(at++) & 0xFF;
            int times = Math.min(points - point, (flag & REPEATS) == 0 ? 1 : 1 + (file.get(at++) & 0xFF));
            Arrays.fill(flags, point, point + times, flag);
            point += times;
        }
        readAxis(readAxis(at, first, 0, xs), first, 1, ys);
        for (int contour = 0; contour < contours; contour++) {
            int last = first + file.getChar(ends + 2 * contour);
            require(last < points);
            flags[last] |= ENDS_CONTOUR;
        }
    }

    /** Returns where the axis's steps end. */
    private int readAxis(int from, int first, int flagShift, int[] axis) {
        int at = from;
        int place = 0;
        for (int point = first; point < points; point++) {
            int flag = flags[point] >> flagShift;
            boolean sameOrPositive = (flag & X_IS_SAME_OR_POSITIVE) != 0;
            if ((flag & X_IS_BYTE) != 0) {
                place += (file.get(at++) & 0xFF) * (sameOrPositive ? 1 : -1);
            } else if (!sameOrPositive) {
                place += file.getShort(at);
                at += 2;
            }
            axis[point] = (short) place;
        }
        return at;
    }

    private void readParts(int from, int depth) {
        for (int at = from, how = MORE_PARTS; (how & MORE_PARTS) != 0; ) {
            how = file.getChar(at);
            int first = points;
            read(file.getChar(at + 2), depth + 1);
            boolean words = (how & WORD_OFFSETS) != 0;
            boolean moved = (how & PLACED_BY_OFFSET) != 0;
            int dx = !moved ? 0 : words ? file.getShort(at + 4) : file.get(at + 4);
            int dy = !moved ? 0 : words ? file.getShort(at + 6) : file.get(at + 5);
            at += words ? 8 : 6;
            int factors = (how & ONE_SCALE) != 0 ? 1 : (how & TWO_SCALES) != 0 ? 2 : (how & MATRIX) != 0 ? 4 : 0;
            transform(first, at, factors, dx, dy);
            at += 2 * factors;
        }
    }

    private void transform(int first, int at, int factors, int dx, int dy) {
        float xx = factors == 0 ? 1 : factor(at);
        float xy = factors == 4 ? factor(at + 2) : 0;
        float yx = factors == 4 ? factor(at + 4) : 0;
        float yy = factors == 0 ? 1 : factor(at + 2 * factors - 2);
        // stb_truetype scales a part once more by these lengths, and a game should look alike everywhere.
        float across = (float) Math.sqrt(xx * xx + xy * xy);
        float down = (float) Math.sqrt(yx * yx + yy * yy);
        for (int point = first; point < points; point++) {
            int x = xs[point];
            int y = ys[point];
            xs[point] = (short) (across * (xx * x + yx * y + dx));
            ys[point] = (short) (down * (xy * x + yy * y + dy));
        }
    }

    private float factor(int at) {
        return file.getShort(at) / 16384f;
    }

    private static void require(boolean sound) {
        if (!sound) throw new IndexOutOfBoundsException();
    }
}
