package dev.tickwork.render.internal.draw;

import dev.tickwork.core.Drawing;
import dev.tickwork.core.Font;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.TextLayout;
import dev.tickwork.render.internal.assets.Images;
import dev.tickwork.render.internal.text.DotFont;
import dev.tickwork.render.internal.text.Fonts;
import dev.tickwork.render.internal.text.Lines;
import dev.tickwork.render.internal.text.LoadedFont;
import dev.tickwork.render.internal.text.ShapedGlyphs;
import dev.tickwork.render.internal.text.Typesetter;
import org.jspecify.annotations.Nullable;

/** Text being drawn. */
final class TextPen extends Pen<Drawing.OfText> implements Drawing.OfText {
    private static final int MAX_DECIMALS = 9;

    private final Fonts fonts;
    private final Images images;
    private final Typesetter typesetter;
    private final ShapedGlyphs shaped = new ShapedGlyphs();
    private final RichText rich = new RichText();
    private final StringBuilder text = rich.characters;
    private int target;
    private Font font = Font.BUILT_IN;
    private float size;
    private float wrap;
    private TextLayout.@Nullable Align align;
    private int shown;
    private int shadow;
    private int outline;
    private float thickness;
    private boolean cropped;
    private final float[] crop = new float[4];

    TextPen(Fonts fonts, Images images) {
        this.fonts = fonts;
        this.images = images;
        typesetter = new Typesetter(fonts);
    }

    /** {@code target} is the texture being drawn into, if any. */
    OfText start(DrawList list, int target, CharSequence first, float x, float y) {
        start(list.layer, x, y);
        this.target = target;
        font = Font.BUILT_IN;
        size = DEFAULT_SIZE;
        wrap = TextLayout.UNWRAPPED;
        align = null;
        shown = Integer.MAX_VALUE;
        shadow = TextRun.NO_SHADOW;
        thickness = 0;
        cropped = false;
        rich.clear();
        return append(first);
    }

    @Override
    void commit(DrawList list) {
        LoadedFont face = fonts.first(font);
        if (text.isEmpty() || !(size > 0)) {
            return;
        }
        boolean bare = face.isBuiltIn && align == null && shown >= text.length() && !rich.hasInks();
        float width = bare ? DotFont.INSTANCE.simpleWidth(text, 0, text.length()) * size : -1;
        float height = face.lineHeight * size;
        TextRun run = list.texts.add();
        run.align = anchored ? anchorX : 0;
        run.start = list.characters.length();
        run.simpleFont = width >= 0 ? face : null;
        if (width >= 0) {
            list.characters.append(text, 0, text.length());
        } else {
            Lines lines = layOut(run, face, list);
            width = wrap < TextLayout.UNWRAPPED ? Math.max(0, wrap) : lines.width();
            height = lines.height();
        }
        run.end = list.characters.length();
        resolveAnchor(width, height);
        run.lineHeight = face.lineHeight;
        run.size = size;
        run.x = x;
        run.y = y;
        run.left = -anchorX * width;
        run.top = -anchorY * height;
        run.width = width;
        run.scaleX = scaleX;
        run.scaleY = scaleY;
        run.radians = radians;
        run.argb = argb();
        run.shadow = shadow;
        run.outline = outline;
        run.thickness = thickness;
        run.cropped = cropped;
        if (cropped) {
            System.arraycopy(crop, 0, run.crop, 0, crop.length);
        }
        run.flags = flags(list);
        int at = list.add(layer, depth, style(list), DrawList.TEXT);
        list.words[at] = list.texts.size() - 1;
    }

    private Lines layOut(TextRun run, LoadedFont face, DrawList list) {
        rich.loadInto(typesetter);
        shaped.size = 0;
        Lines lines;
        if (align == null) {
            lines = typesetter.set(font, size, run.align, shaped);
        } else {
            lines = typesetter.set(font, size, wrap, align, shaped);
            run.align = lines.shareOf(0, align);
        }
        run.firstGlyph = list.glyphs.size;
        rich.place(shaped, lines, face, shown, color, list.glyphs);
        run.endGlyph = list.glyphs.size;
        rich.copyLines(lines, shown, list.characters);
        return lines;
    }

    @Override
    OfText self() {
        return this;
    }

    @Override
    public OfText font(Font font) {
        this.font = font;
        return this;
    }

    @Override
    public OfText size(float size) {
        this.size = size;
        return this;
    }

    @Override
    public OfText append(CharSequence more) {
        return append(more, 0, more.length());
    }

    @Override
    public OfText append(CharSequence more, int start, int end) {
        text.append(more, start, end);
        return this;
    }

    @Override
    public OfText append(long number) {
        text.append(number);
        return this;
    }

    @Override
    public OfText append(double number, int decimals) {
        appendFixed(text, number, decimals);
        return this;
    }

    static void appendFixed(StringBuilder text, double number, int decimals) {
        if (decimals < 0 || decimals > MAX_DECIMALS) {
            throw new IllegalArgumentException("A number shows 0 to " + MAX_DECIMALS + " decimals, not " + decimals);
        }
        double magnitude = Math.abs(number);
        if (!(magnitude < Long.MAX_VALUE)) {
            text.append(number);
            return;
        }
        long unit = (long) Math.pow(10, decimals);
        long fraction = Math.round(magnitude % 1 * unit);
        long whole = (long) magnitude + fraction / unit;
        if (number < 0 && (whole > 0 || fraction > 0)) {
            text.append('-');
        }
        text.append(whole).append(decimals > 0 ? "." : "");
        for (long place = unit / 10; place > 0; place /= 10) {
            text.append((char) ('0' + fraction / place % 10));
        }
    }

    @Override
    public OfText append(Sprite icon) {
        Images.Slot slot = images.get(icon.image());
        if (slot.texture == target) {
            throw new IllegalStateException(slot.image + " cannot be drawn into itself");
        }
        rich.icon(slot.texture, slot.texel + icon.x() + (icon.y() << 16), slot.texelsOf(icon));
        return this;
    }

    @Override
    public OfText ink(int color) {
        rich.ink(color & 0xFFFFFF);
        return this;
    }

    @Override
    public OfText endInk() {
        rich.ink(RichText.NO_INK);
        return this;
    }

    @Override
    public OfText wrap(float width) {
        wrap = width;
        return align == null ? align(TextLayout.Align.START) : this;
    }

    @Override
    public OfText align(TextLayout.Align align) {
        this.align = align;
        return this;
    }

    @Override
    public OfText reveal(int count) {
        shown = count;
        return this;
    }

    @Override
    public OfText outline(int color, float thickness) {
        outline = color & 0xFFFFFF;
        this.thickness = thickness > 0 ? thickness : 0;
        return this;
    }

    @Override
    public OfText crop(float left, float top, float width, float height) {
        cropped = true;
        crop[0] = left;
        crop[1] = top;
        crop[2] = left + width;
        crop[3] = top + height;
        return this;
    }

    @Override
    public OfText shadow(int color) {
        shadow = color & 0xFFFFFF;
        return this;
    }
}
