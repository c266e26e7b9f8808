package dev.tickwork.gl.internal.files;

import java.nio.ByteBuffer;
import java.util.BitSet;

/** Walks every outline of a font as stb_truetype will, within the bounds of each glyph's own bytes. */
final class OutlineCheck {
    private static final int HEADER_BYTES = 10;
    private static final int MAX_NESTING = 8;
    private static final int MAX_POINTS = 1 << 16;

    // The flags of a point.
    private static final int ON_CURVE = 1;
    private static final int SHORT_X = 2;
    private static final int SHORT_Y = 4;
    private static final int REPEATS = 8;
    private static final int SAME_X = 16;
    private static final int SAME_Y = 32;

    // The flags of a composite glyph's part.
    private static final int WORD_OFFSETS = 1;
    private static final int PLACED_BY_OFFSET = 2;
    private static final int ONE_SCALE = 8;
    private static final int MORE_PARTS = 32;
    private static final int TWO_SCALES = 64;
    private static final int MATRIX = 128;

    /** Says what is wrong with a glyph. */
    static final class Fault extends Exception {
        private static final long serialVersionUID = 1;

        Fault(int glyph, String what) {
            super("glyph " + glyph + " " + what);
        }
    }

    private final ByteBuffer outlines;
    private final ByteBuffer locations;
    private final boolean longOffsets;
    private final BitSet undrawable = new BitSet();

    /** For each glyph, one more than its points and parts in all, or 0 until it is checked. */
    private final int[] weights;

    /** For each checked glyph, how many levels of parts lie below it. */
    private final int[] nesting;

    OutlineCheck(ByteBuffer outlines, ByteBuffer locations, boolean longOffsets, int glyphCount) {
        this.outlines = outlines;
        this.locations = locations;
        this.longOffsets = longOffsets;
        weights = new int[glyphCount];
        nesting = new int[glyphCount];
    }

    /** Returns the glyphs that are sound but that stb cannot draw. */
    BitSet check() throws Fault {
        for (int glyph = 0; glyph < weights.length; glyph++) {
            weigh(glyph, 0);
        }
        return undrawable;
    }

    private int weigh(int glyph, int depth) throws Fault {
        if (depth + nesting[glyph] > MAX_NESTING) {
            throw new Fault(glyph, "is nested too deeply or contains itself");
        }
        if (weights[glyph] == 0) {
            try {
                ByteBuffer bytes = outlines.slice(location(glyph), location(glyph + 1) - location(glyph));
                int contours = bytes.limit() == 0 ? 0 : bytes.getShort(0);
                weights[glyph] =
                        1 + (contours < 0 ? weighParts(glyph, bytes, depth) : countPoints(glyph, bytes, contours));
            } catch (IndexOutOfBoundsException e) {
                throw new Fault(glyph, "is cut short or lies outside its table");
            }
        }
        return weights[glyph];
    }

    private int location(int glyph) {
        return longOffsets ? locations.getInt(glyph * 4) : locations.getChar(glyph * 2) * 2;
    }

    private int countPoints(int glyph, ByteBuffer bytes, int contours) throws Fault {
        if (contours == 0) {
            return 0;
        }
        int points = 0;
        int lastStart = 0;
        for (int contour = 0; contour < contours; contour++) {
            lastStart = points;
            points = bytes.getChar(HEADER_BYTES + contour * 2) + 1;
            if (points <= lastStart) {
                throw new Fault(glyph, "has its contours out of order");
            }
        }
        int at = HEADER_BYTES + contours * 2;
        at += 2 + bytes.getChar(at); // Hinting instructions, which stb skips.
        int coordinateBytes = 0;
        int flags = 0;
        for (int point = 0; point < points; ) {
            flags = bytes.get(at++);
            int times = Math.min(points - point, (flags & REPEATS) != 0 ? 1 + (bytes.get(at++) & 0xFF) : 1);
            coordinateBytes += times * (bytesOf(flags, SHORT_X, SAME_X) + bytesOf(flags, SHORT_Y, SAME_Y));
            point += times;
        }
        if (at + coordinateBytes > bytes.limit()) {
            throw new Fault(glyph, "is cut short");
        }
        // stb looks at the point after a contour's first if that is off the curve, even when there is none.
        if (lastStart == points - 1 && (flags & ON_CURVE) == 0) {
            undrawable.set(glyph);
        }
        return points;
    }

    private static int bytesOf(int flags, int isShort, int isSame) {
        return (flags & isShort) != 0 ? 1 : (flags & isSame) != 0 ? 0 : 2;
    }

    private int weighParts(int glyph, ByteBuffer bytes, int depth) throws Fault {
        int weight = 0;
        int at = HEADER_BYTES;
        for (int flags = MORE_PARTS; (flags & MORE_PARTS) != 0; ) {
            flags = bytes.getChar(at);
            int part = bytes.getChar(at + 2);
            at += (flags & WORD_OFFSETS) != 0 ? 8 : 6;
            at += (flags & ONE_SCALE) != 0 ? 2 : (flags & TWO_SCALES) != 0 ? 4 : (flags & MATRIX) != 0 ? 8 : 0;
            if (part >= weights.length || at > bytes.limit()) {
                throw new Fault(glyph, "has a part that does not exist");
            }
            weight += weigh(part, depth + 1);
            nesting[glyph] = Math.max(nesting[glyph], nesting[part] + 1);
            if (weight > MAX_POINTS) {
                throw new Fault(glyph, "has more than " + MAX_POINTS + " points");
            }
            if ((flags & PLACED_BY_OFFSET) == 0 || undrawable.get(part)) {
                undrawable.set(glyph);
            }
        }
        return weight;
    }
}
