package dev.tickwork.render.internal.draw;

import dev.tickwork.core.Drawing;
import dev.tickwork.render.internal.text.GlyphCache;
import dev.tickwork.render.internal.text.LoadedFont;
import java.util.Objects;

/** Turns text into a quad for each glyph, rasterised for its size on the surface and placed on whole pixels. */
final class TextPainter {
    /** How far a glyph may reach from its pen, in ems, when deciding that it is out of sight. */
    private static final float REACH = 3;

    private final GlyphCache cache;
    private final QuadStream stream;
    private final int[] quad = new int[Quad.WORDS];
    private final StringBuilder line = new StringBuilder();

    // The run being painted, in device pixels: its pivot, and the width and height of an em.
    private float pivotX;
    private float pivotY;
    private float emAcross;
    private float emDown;
    private int rasterSize;

    TextPainter(GlyphCache cache, QuadStream stream) {
        this.cache = cache;
        this.stream = stream;
    }

    static int lineEnd(CharSequence text, int start, int end) {
        int at = start;
        while (at < end && text.charAt(at) != '\n') {
            at++;
        }
        return at;
    }

    void paint(TextRun run, CharSequence text) {
        float scale = stream.scale(run.flags);
        emAcross = run.size * run.scaleX * scale;
        emDown = run.size * run.scaleY * scale;
        pivotX = stream.deviceX(run.flags, run.x);
        pivotY = stream.deviceY(run.flags, run.y);
        float em = Math.max(Math.abs(emAcross), Math.abs(emDown));
        rasterSize = Math.round(Math.min(em, GlyphCache.MAX_EM) * GlyphCache.SIZE_STEPS);
        if (rasterSize == 0 || !Float.isFinite(em + pivotX + pivotY)) {
            return;
        }
        if (stream.acceptsText()) {
            handOverLines(run, text);
            return;
        }
        if (run.shadow != TextRun.NO_SHADOW) {
            // One game pixel up to twice the default size, and in proportion beyond. More would clog the letters.
            float perGamePixel = em / run.size;
            float drop =
                    Math.max(1, Math.round(perGamePixel * Math.max(1, run.size / (2 * Drawing.OfText.DEFAULT_SIZE))));
            paintLines(run, text, (run.argb & 0xFF000000) | run.shadow, drop);
        }
        paintLines(run, text, run.argb, 0);
    }

    private void handOverLines(TextRun run, CharSequence text) {
        float lineHeight = Objects.requireNonNull(run.face).lineHeight * emDown;
        float x = pivotX + (run.left + run.width * run.align) / run.size * emAcross;
        float y = pivotY + run.top / run.size * emDown + lineHeight / 2;
        for (int start = run.start; start < run.end; y += lineHeight) {
            int end = lineEnd(text, start, run.end);
            line.setLength(0);
            stream.addText(line.append(text, start, end), x, y, run.align, run.argb);
            start = end + 1;
        }
    }

    private void paintLines(TextRun run, CharSequence text, int argb, float drop) {
        LoadedFont face = Objects.requireNonNull(run.face);
        float baseline = run.top / run.size + face.baseline;
        for (int start = run.start; start < run.end; baseline += face.lineHeight) {
            int end = lineEnd(text, start, run.end);
            float pen = run.left / run.size;
            if (run.align != 0) {
                pen += (run.width / run.size - face.width(text, start, end)) * run.align;
            }
            int previous = LoadedFont.NOTHING;
            for (int i = start; i < end; ) {
                int codePoint = LoadedFont.codePointAt(text, i, end);
                i += Character.charCount(codePoint);
                int glyph = face.glyphOf(codePoint);
                if (glyph != LoadedFont.NOTHING) {
                    pen += face.step(previous, glyph);
                    previous = glyph;
                    paintGlyph(
                            run,
                            face.ownerOf(glyph),
                            LoadedFont.indexOf(glyph),
                            pen * emAcross + drop,
                            baseline * emDown + drop,
                            argb);
                }
            }
            start = end + 1;
        }
    }

    /** Paints a glyph whose pen is at (across, down) device pixels from the pivot, before turning. */
    private void paintGlyph(TextRun run, LoadedFont face, int index, float across, float down, int argb) {
        boolean upright = run.radians == 0;
        if (upright && !isInSight(pivotX + across, pivotY + down)) {
            return;
        }
        GlyphCache.Glyph glyph = cache.get(face, index, rasterSize);
        if (glyph == null) {
            stream.draw();
            cache.clear();
            glyph = Objects.requireNonNull(cache.get(face, index, rasterSize));
        }
        if (glyph.width == 0) {
            return;
        }
        float stretchX = stretch(emAcross);
        float stretchY = stretch(emDown);
        float left = (upright ? snap(pivotX + across) : across) + glyph.left * stretchX;
        float top = (upright ? snap(pivotY + down) : down) + glyph.top * stretchY;
        float x = upright ? 0 : pivotX;
        float y = upright ? 0 : pivotY;
        int fromX = 0;
        int fromY = 0;
        int toX = glyph.width;
        int toY = glyph.height;
        if (run.cropped) {
            float originX = pivotX - x - left;
            float originY = pivotY - y - top;
            fromX = texelsBefore(originX + run.crop[0] * emAcross / run.size, stretchX, glyph.width);
            fromY = texelsBefore(originY + run.crop[1] * emDown / run.size, stretchY, glyph.height);
            toX = texelsBefore(originX + run.crop[2] * emAcross / run.size, stretchX, glyph.width);
            toY = texelsBefore(originY + run.crop[3] * emDown / run.size, stretchY, glyph.height);
            if (fromX >= toX || fromY >= toY) {
                return;
            }
        }
        int width = toX - fromX;
        int height = toY - fromY;
        left += fromX * stretchX;
        top += fromY * stretchY;
        Quad.place(quad, 0, x, y, left, top, width * stretchX, height * stretchY, run.radians);
        int flags = (run.flags & Quad.ADDS) | Quad.IN_DEVICE_PIXELS;
        Quad.texture(quad, 0, glyph.x + fromX, glyph.y + fromY, width, height, argb, flags);
        stream.add(cache.page, quad, 0, Quad.WORDS);
    }

    /** Returns how many of a glyph's {@code texels} lie before an edge that is this many device pixels into it. */
    private static int texelsBefore(float edge, float stretch, int texels) {
        return Math.max(0, Math.min(texels, Math.round(edge / stretch)));
    }

    /** Returns how much a glyph must be magnified to have this em. A difference from rounding its size is ignored. */
    private float stretch(float em) {
        float steps = em * GlyphCache.SIZE_STEPS;
        return Math.abs(Math.abs(steps) - rasterSize) <= 0.5f ? Math.signum(em) : steps / rasterSize;
    }

    /** Rounds with a threshold just off a half, where centred text often lies, so that all its glyphs go one way. */
    private static float snap(float place) {
        return (float) Math.floor(place + 0.53f);
    }

    private boolean isInSight(float x, float y) {
        float reach = REACH * Math.max(Math.abs(emAcross), Math.abs(emDown));
        return x > -reach
                && y > -reach
                && x < stream.viewport().width() + reach
                && y < stream.viewport().height() + reach;
    }
}
