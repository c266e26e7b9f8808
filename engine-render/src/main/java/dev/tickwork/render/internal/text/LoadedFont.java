package dev.tickwork.render.internal.text;

import dev.tickwork.render.Typeface;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A typeface with its fallback, which measures lines. Lengths are in ems. A glyph is a number in this font, or one in the fallback font with {@link
 * #BORROWED} added.
 */
public final class LoadedFont implements AutoCloseable {
    /** The glyph of a character that neither shows nor takes room. */
    public static final int NOTHING = -1;

    private static final int BORROWED = 1 << 21;
    private static final int TAB = 1 << 22;
    private static final int SPACES_A_TAB = 4;
    private static final int REMEMBERED = 1024;

    /** Never the same for two fonts of a window, so that a freed font's cached glyphs cannot be mistaken. */
    final int serial;

    final Typeface typeface;
    public final float lineHeight;

    /** From the top of a line down to its baseline. */
    public final float baseline;

    private final @Nullable LoadedFont fallback;
    private final boolean hasPlaceholder;

    // Asking a typeface may mean a native call and a search, so the latest answers are kept, each in the place its key
    // picks.
    private final int[] codePoints = new int[REMEMBERED];
    private final int[] glyphs = new int[REMEMBERED];
    private final long[] pairs = new long[REMEMBERED * 4];
    private final float[] steps = new float[REMEMBERED * 4];

    LoadedFont(int serial, Typeface typeface, @Nullable LoadedFont fallback) {
        this.serial = serial;
        this.typeface = typeface;
        this.fallback = fallback;
        lineHeight = typeface.lineHeight();
        baseline = typeface.baseline();
        int[] box = new int[4];
        typeface.measure(Typeface.MISSING, GlyphCache.MAX_EM, box);
        hasPlaceholder = box[2] > box[0] && box[3] > box[1];
        Arrays.fill(codePoints, -1);
        Arrays.fill(pairs, Long.MIN_VALUE);
    }

    /** Reads a code point without looking past {@code end}. */
    public static int codePointAt(CharSequence text, int index, int end) {
        return index + 1 < end ? Character.codePointAt(text, index) : text.charAt(index);
    }

    public float width(CharSequence text, int start, int end) {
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

    public int glyphOf(int codePoint) {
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
        int own = typeface.glyphOf(codePoint);
        if (own != Typeface.MISSING || fallback == null) {
            return own;
        }
        // This font's own placeholder is preferred, since its width suits the rest.
        int borrowed = fallback.typeface.glyphOf(codePoint);
        return borrowed != Typeface.MISSING || !hasPlaceholder ? borrowed | BORROWED : Typeface.MISSING;
    }

    /** Returns the font whose outline a glyph is. */
    public LoadedFont ownerOf(int glyph) {
        return fallback != null && (glyph & BORROWED) != 0 ? fallback : this;
    }

    /** Returns a glyph's number in its owner. */
    public static int indexOf(int glyph) {
        return glyph & (BORROWED - 1);
    }

    /** Returns the distance from the start of one glyph to the start of the next, with kerning. */
    public float step(int glyph, int next) {
        if (glyph == NOTHING) {
            return 0;
        }
        long pair = (long) glyph << 32 | Integer.toUnsignedLong(next);
        int place = (glyph * 97 + next) & (pairs.length - 1);
        if (pairs[place] != pair) {
            LoadedFont owner = ownerOf(glyph);
            boolean kerned = next != NOTHING && ownerOf(next) == owner;
            float step = owner.typeface.advance(indexOf(glyph), kerned ? indexOf(next) : Typeface.NONE);
            if ((glyph & TAB) != 0) {
                float space = owner.typeface.advance(indexOf(glyph), Typeface.NONE);
                step = SPACES_A_TAB * space + (step - space);
            }
            pairs[place] = pair;
            steps[place] = step;
        }
        return steps[place];
    }

    @Override
    public void close() {
        typeface.close();
    }
}
