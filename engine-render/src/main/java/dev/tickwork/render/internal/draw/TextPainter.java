package dev.tickwork.render.internal.draw;

import static dev.tickwork.render.internal.draw.PlacedGlyphs.BASELINE;
import static dev.tickwork.render.internal.draw.PlacedGlyphs.FINE_OR_TEXELS;
import static dev.tickwork.render.internal.draw.PlacedGlyphs.FROM;
import static dev.tickwork.render.internal.draw.PlacedGlyphs.ORIGIN;
import static dev.tickwork.render.internal.draw.PlacedGlyphs.PICTURE;
import static dev.tickwork.render.internal.draw.PlacedGlyphs.RGB_OR_TEXEL;
import static dev.tickwork.render.internal.draw.PlacedGlyphs.TO;
import static dev.tickwork.render.internal.draw.PlacedGlyphs.X;

import dev.tickwork.core.Drawing;
import dev.tickwork.render.internal.text.DotFont;
import dev.tickwork.render.internal.text.GlyphCache;
import dev.tickwork.render.internal.text.LoadedFont;
import java.util.Objects;

/** Turns text into a quad for each glyph, rasterised for its size on the surface, with each line on a whole pixel. */
final class TextPainter {
    /** How far a glyph may reach from its pen, in ems, when deciding that it is out of sight. */
    private static final float REACH = 3;

    /** The same to the right, where the picture may be of a whole word. */
    private static final float WORD_REACH = 48;

    /** How far an icon's top lies above the baseline, in ems, which centres it on the letters. */
    private static final float ICON_RISE = 0.875f;

    private static final float UNCUT = Float.POSITIVE_INFINITY;
    private static final int OWN_COLOURS = -1;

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

    // The picture being painted: its rectangle in its texture, and the device pixels to a texel.
    private final GlyphCache.Glyph icon = new GlyphCache.Glyph();
    private float stretchX;
    private float stretchY;

    TextPainter(GlyphCache cache, QuadStream stream) {
        this.cache = cache;
        this.stream = stream;
    }

    void paint(TextRun run, DrawList list) {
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
            handOverLines(run, list.characters);
            return;
        }
        float perGamePixel = em / run.size;
        float thickness = run.thickness * perGamePixel * Math.min(1, GlyphCache.MAX_EM / em);
        int outline = run.thickness > 0 ? Math.max(1, Math.round(Math.min(thickness, GlyphCache.MAX_OUTLINE))) : 0;
        if (run.shadow != TextRun.NO_SHADOW) {
            // One game pixel up to twice the default size, and in proportion beyond. More would clog the letters.
            float drop =
                    Math.max(1, Math.round(perGamePixel * Math.max(1, run.size / (2 * Drawing.OfText.DEFAULT_SIZE))));
            paintPass(run, list, run.shadow, outline, drop);
        }
        if (outline > 0) {
            paintPass(run, list, run.outline, outline, 0);
        }
        paintPass(run, list, OWN_COLOURS, 0, 0);
    }

    private void handOverLines(TextRun run, CharSequence text) {
        float lineHeight = run.lineHeight * emDown;
        float x = pivotX + (run.left + run.width * run.align) / run.size * emAcross;
        float y = pivotY + run.top / run.size * emDown + lineHeight / 2;
        for (int at = run.start; at < run.end; at++, y += lineHeight) {
            line.setLength(0);
            while (at < run.end && text.charAt(at) != '\n') {
                line.append(text.charAt(at++));
            }
            stream.addText(line, x, y, run.align, run.argb);
        }
    }

    private void paintPass(TextRun run, DrawList list, int rgb, int outline, float drop) {
        LoadedFont font = run.simpleFont;
        if (font == null) {
            paintGlyphs(run, list.glyphs, rgb, outline, drop);
            return;
        }
        boolean upright = run.radians == 0;
        int argb = rgb == OWN_COLOURS ? run.argb : (run.argb & 0xFF000000) | rgb;
        float pen = run.left / run.size;
        float down = (run.top / run.size + font.baseline) * emDown + drop;
        for (int i = run.start; i < run.end; i++) {
            char c = list.characters.charAt(i);
            float across = pen * emAcross + drop;
            pen += DotFont.INSTANCE.simpleAdvance(c);
            if (!upright || isInSight(pivotX + across, pivotY + down, 0)) {
                GlyphCache.Glyph glyph = fetch(font, DotFont.INSTANCE.glyphOf(c), 0, outline);
                float x = upright ? snap(pivotX + across) : across;
                paintGlyph(run, glyph, x, upright ? snap(pivotY + down) : down, -UNCUT, UNCUT, argb);
            }
        }
    }

    private void paintGlyph(
            TextRun run, GlyphCache.Glyph glyph, float across, float down, float from, float to, int argb) {
        if (glyph.width > 0) {
            stretchX = stretch(emAcross, glyph.size);
            stretchY = stretch(emDown, glyph.size);
            paintPicture(run, cache.page, glyph, across, down, from, to, argb);
        }
    }

    private void paintGlyphs(TextRun run, PlacedGlyphs glyphs, int rgb, int outline, float drop) {
        boolean upright = run.radians == 0;
        float left = run.left / run.size;
        float top = run.top / run.size;
        int alpha = run.argb & 0xFF000000;
        for (int i = run.firstGlyph; i < run.endGlyph; i++) {
            // In device pixels from the pivot, before turning.
            float across = (left + glyphs.length(i, X)) * emAcross + drop;
            float down = (top + glyphs.length(i, BASELINE)) * emDown + drop;
            LoadedFont font = glyphs.fonts[i];
            if (font == null) {
                if (rgb == OWN_COLOURS) {
                    paintIcon(run, glyphs, i, across, down - ICON_RISE * emDown);
                }
                continue;
            }
            int phase = 0;
            if (upright) {
                if (!isInSight(pivotX + across, pivotY + down, WORD_REACH * emAcross)) {
                    continue;
                }
                across += pivotX;
                down = snap(pivotY + down);
                if (glyphs.word(i, FINE_OR_TEXELS) != 0 && stretch(emAcross, rasterSize) == 1) {
                    // Letters that join or kern keep their distances, so only their line starts on a whole pixel.
                    float origin = pivotX + (left + glyphs.length(i, ORIGIN)) * emAcross + drop;
                    int steps = Math.round((across - origin) * GlyphCache.PHASES);
                    phase = Math.floorMod(steps, GlyphCache.PHASES);
                    across = snap(origin) + Math.floorDiv(steps, GlyphCache.PHASES);
                } else {
                    across = snap(across);
                }
            }
            GlyphCache.Glyph glyph = fetch(font, glyphs.word(i, PICTURE), phase, outline);
            int argb = alpha | (rgb == OWN_COLOURS ? glyphs.word(i, RGB_OR_TEXEL) : rgb);
            float from = (left + glyphs.length(i, FROM)) * emAcross + drop;
            float to = (left + glyphs.length(i, TO)) * emAcross + drop;
            paintGlyph(run, glyph, across, down, from, to, argb);
        }
    }

    private GlyphCache.Glyph fetch(LoadedFont font, int index, int phase, int outline) {
        GlyphCache.Glyph glyph = cache.get(font, index, rasterSize, phase, outline);
        if (glyph != null) {
            return glyph;
        }
        stream.draw();
        cache.clear();
        return Objects.requireNonNull(cache.get(font, index, rasterSize, phase, outline));
    }

    private void paintIcon(TextRun run, PlacedGlyphs glyphs, int i, float across, float down) {
        icon.x = glyphs.word(i, RGB_OR_TEXEL) & 0xFFFF;
        icon.y = glyphs.word(i, RGB_OR_TEXEL) >>> 16;
        icon.width = glyphs.word(i, FINE_OR_TEXELS) & 0xFFFF;
        icon.height = glyphs.word(i, FINE_OR_TEXELS) >>> 16;
        if (icon.width > 0 && icon.height > 0) {
            stretchX = emAcross / icon.height;
            stretchY = emDown / icon.height;
            float x = run.radians == 0 ? snap(pivotX + across) : across;
            float y = run.radians == 0 ? snap(pivotY + down) : down;
            paintPicture(run, glyphs.word(i, PICTURE), icon, x, y, -UNCUT, UNCUT, run.argb | 0xFFFFFF);
        }
    }

    /**
     * Paints the part of a picture between {@code from} and {@code to}, which are device pixels from the pivot. Its
     * origin is measured from the pivot too if the text is turned, and otherwise from the viewport's corner.
     */
    private void paintPicture(
            TextRun run,
            int texture,
            GlyphCache.Glyph glyph,
            float across,
            float down,
            float from,
            float to,
            int argb) {
        float left = across + glyph.left * stretchX;
        float top = down + glyph.top * stretchY;
        float x = run.radians == 0 ? 0 : pivotX;
        float y = run.radians == 0 ? 0 : pivotY;
        float originX = pivotX - x - left;
        int fromX = Float.isInfinite(from) ? 0 : texelsBefore(originX + from, stretchX, glyph.width);
        int toX = Float.isInfinite(to) ? glyph.width : texelsBefore(originX + to, stretchX, glyph.width);
        int fromY = 0;
        int toY = glyph.height;
        if (run.cropped) {
            float originY = pivotY - y - top;
            fromX = Math.max(fromX, texelsBefore(originX + run.crop[0] * emAcross / run.size, stretchX, glyph.width));
            fromY = texelsBefore(originY + run.crop[1] * emDown / run.size, stretchY, glyph.height);
            toX = Math.min(toX, texelsBefore(originX + run.crop[2] * emAcross / run.size, stretchX, glyph.width));
            toY = texelsBefore(originY + run.crop[3] * emDown / run.size, stretchY, glyph.height);
        }
        if (fromX >= toX || fromY >= toY) {
            return;
        }
        int width = toX - fromX;
        int height = toY - fromY;
        left += fromX * stretchX;
        top += fromY * stretchY;
        Quad.place(quad, 0, x, y, left, top, width * stretchX, height * stretchY, run.radians);
        int flags = (run.flags & Quad.ADDS) | Quad.IN_DEVICE_PIXELS;
        Quad.texture(quad, 0, glyph.x + fromX, glyph.y + fromY, width, height, argb, flags);
        stream.add(texture, quad, 0, Quad.WORDS);
    }

    /** Returns how many of a glyph's {@code texels} lie before an edge that is this many device pixels into it. */
    private static int texelsBefore(float edge, float stretch, int texels) {
        return Math.max(0, Math.min(texels, Math.round(edge / stretch)));
    }

    /** Returns how much a glyph must be magnified to have this em. A difference from rounding its size is ignored. */
    private static float stretch(float em, int size) {
        float steps = em * GlyphCache.SIZE_STEPS;
        return Math.abs(Math.abs(steps) - size) <= 0.5f ? Math.signum(em) : steps / size;
    }

    /** Rounds with a threshold just off a half, where centred text often lies, so that all its glyphs go one way. */
    private static float snap(float place) {
        return (float) Math.floor(place + 0.53f);
    }

    private boolean isInSight(float x, float y, float word) {
        float reach = REACH * Math.max(Math.abs(emAcross), Math.abs(emDown));
        return x + Math.max(0, word) > -reach
                && y > -reach
                && x + Math.min(0, word) < stream.viewport().width() + reach
                && y < stream.viewport().height() + reach;
    }
}
