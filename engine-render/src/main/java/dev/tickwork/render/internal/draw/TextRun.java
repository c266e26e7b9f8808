package dev.tickwork.render.internal.draw;

import dev.tickwork.render.internal.text.LoadedFont;
import org.jspecify.annotations.Nullable;

/** Text that waits for the end of the frame, when the camera says how large its glyphs must be. */
final class TextRun {
    static final int NO_SHADOW = -1;

    /** The built-in font, if it is one line that is painted straight from its characters, with no layout. */
    @Nullable
    LoadedFont simpleFont;

    /** Otherwise, its glyphs in {@link DrawList#glyphs}. */
    int firstGlyph;

    int endGlyph;

    /** In ems. */
    float lineHeight;

    /** Its lines in {@link DrawList#characters}. */
    int start;

    int end;
    float size;

    /** The pivot. */
    float x;

    float y;

    /** The text's top-left corner from the pivot, and its width, before scaling. */
    float left;

    float top;
    float width;

    /** How much of the room beside a shorter line goes on its left. */
    float align;

    /** Whether it shows only within {@link #crop}: the left, top, right and bottom from the pivot, before scaling. */
    boolean cropped;

    final float[] crop = new float[4];

    float scaleX;
    float scaleY;
    float radians;
    int argb;
    int shadow;
    int outline;

    /** The thickness of the outline in game pixels, or 0 for none. */
    float thickness;

    int flags;
}
