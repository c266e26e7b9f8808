package dev.tickwork.gl;

import static org.lwjgl.stb.STBTruetype.*;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.lwjgl.stb.STBTTFontinfo;
import org.lwjgl.system.MemoryUtil;

/**
 * A loaded font. Lengths are in ems. A glyph is a number in this font, or one in the fallback font with {@link
 * #BORROWED} added.
 */
final class Typeface implements AutoCloseable {
    /** The glyph of a character that neither shows nor takes room. */
    static final int NOTHING = -1;

    /** The serial of the font in this jar, whose outlines a test checks so that no start has to. */
    static final int BUILT_IN = 0;

    private static final int BORROWED = 1 << 16;
    private static final int TAB = 1 << 17;
    private static final int SPACES_A_TAB = 4;
    private static final int REMEMBERED = 1024;

    /** Never the same for two fonts of a run, so that a freed font's cached glyphs cannot be mistaken. */
    final int serial;

    final STBTTFontinfo info;
    final float emsPerUnit;
    final float lineHeight;

    /** From the top of a line down to its baseline. */
    final float baseline;

    private final ByteBuffer data;
    private final int glyphCount;
    private final BitSet undrawable;
    private final @Nullable Typeface fallback;
    private final int[] advance = new int[1];

    // Asking stb means a native call and a search, so the latest answers are kept, each in the place its key picks.
    private final int[] codePoints = new int[REMEMBERED];
    private final int[] glyphs = new int[REMEMBERED];
    private final long[] pairs = new long[REMEMBERED * 4];
    private final float[] steps = new float[REMEMBERED * 4];

    Typeface(int serial, String name, byte[] file, @Nullable Typeface fallback) {
        FontCheck check = new FontCheck(name, file, serial == BUILT_IN);
        this.serial = serial;
        this.fallback = fallback;
        glyphCount = check.glyphCount;
        undrawable = check.undrawable;
        data = MemoryUtil.memCalloc(file.length + FontCheck.PADDING).put(0, file);
        info = STBTTFontinfo.calloc();
        if (!stbtt_InitFont(info, data, check.start)) {
            info.free();
            MemoryUtil.memFree(data);
            throw check.damaged("its tables cannot be read");
        }
        emsPerUnit = stbtt_ScaleForMappingEmToPixels(info, 1);
        int[] ascent = new int[1];
        int[] descent = new int[1];
        int[] gap = new int[1];
        stbtt_GetFontVMetrics(info, ascent, descent, gap);
        lineHeight = (ascent[0] + Math.abs(descent[0]) + gap[0]) * emsPerUnit;
        baseline = (ascent[0] + gap[0] / 2f) * emsPerUnit;
        Arrays.fill(codePoints, -1);
        Arrays.fill(pairs, Long.MIN_VALUE);
    }

    /** Reads a code point without looking past {@code end}. */
    static int codePointAt(CharSequence text, int index, int end) {
        return index + 1 < end ? Character.codePointAt(text, index) : text.charAt(index);
    }

    float width(CharSequence text, int start, int end) {
        float width = 0;
        int previous = NOTHING;
        for (int i = start; i < end; ) {
            int codePoint = codePointAt(text, i, end);
            i += Character.charCount(codePoint);
            int glyph = glyphOf(codePoint);
            if (glyph != NOTHING) {
                width += step(previous, glyph);
                previous = glyph;
            }
        }
        return width + step(previous, NOTHING);
    }

    int glyphOf(int codePoint) {
        int place = codePoint % REMEMBERED;
        if (codePoints[place] != codePoint) {
            codePoints[place] = codePoint;
            glyphs[place] = find(codePoint);
        }
        return glyphs[place];
    }

    private int find(int codePoint) {
        if (codePoint == '\t') {
            return find(' ') | TAB;
        }
        boolean variationSelector = (codePoint & ~0xF) == 0xFE00;
        if (Character.isISOControl(codePoint)
                || Character.getType(codePoint) == Character.FORMAT
                || variationSelector) {
            return NOTHING;
        }
        int own = findOwn(codePoint);
        if (own != 0 || fallback == null) {
            return own;
        }
        // Glyph 0 is the placeholder. This font's own is preferred, since its width suits the rest.
        int borrowed = fallback.findOwn(codePoint);
        return borrowed != 0 || undrawable.get(0) || stbtt_IsGlyphEmpty(info, 0) ? borrowed | BORROWED : 0;
    }

    private int findOwn(int codePoint) {
        int glyph = stbtt_FindGlyphIndex(info, codePoint);
        return glyph > 0 && glyph < glyphCount && !undrawable.get(glyph) ? glyph : 0;
    }

    /** Returns the font whose outline a glyph is. */
    Typeface ownerOf(int glyph) {
        return fallback != null && (glyph & BORROWED) != 0 ? fallback : this;
    }

    /** Returns a glyph's number in its owner. */
    static int indexOf(int glyph) {
        return glyph & (BORROWED - 1);
    }

    /** Returns the distance from the start of one glyph to the start of the next, with kerning. */
    float step(int glyph, int next) {
        if (glyph == NOTHING) {
            return 0;
        }
        long pair = (long) glyph << 32 | Integer.toUnsignedLong(next);
        int place = (glyph * 97 + next) & (pairs.length - 1);
        if (pairs[place] != pair) {
            Typeface owner = ownerOf(glyph);
            stbtt_GetGlyphHMetrics(owner.info, indexOf(glyph), advance, null);
            int units = (advance[0] & 0xFFFF) * ((glyph & TAB) != 0 ? SPACES_A_TAB : 1);
            if (next != NOTHING && ownerOf(next) == owner) {
                units += stbtt_GetGlyphKernAdvance(owner.info, indexOf(glyph), indexOf(next));
            }
            pairs[place] = pair;
            steps[place] = units * owner.emsPerUnit;
        }
        return steps[place];
    }

    @Override
    public void close() {
        info.free();
        MemoryUtil.memFree(data);
    }
}
