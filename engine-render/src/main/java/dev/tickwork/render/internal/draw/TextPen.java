package dev.tickwork.render.internal.draw;

import dev.tickwork.core.Drawing;
import dev.tickwork.core.Font;
import dev.tickwork.render.internal.text.Fonts;
import dev.tickwork.render.internal.text.LoadedFont;

/** Text being drawn. */
final class TextPen extends Pen<Drawing.OfText> implements Drawing.OfText {
    private static final int MAX_DECIMALS = 9;

    private final Fonts fonts;
    private final StringBuilder text = new StringBuilder(256);
    private Font font = Font.BUILT_IN;
    private float size;
    private int shadow;
    private boolean cropped;
    private final float[] crop = new float[4];

    TextPen(Fonts fonts) {
        this.fonts = fonts;
    }

    OfText start(DrawList list, CharSequence first, float x, float y) {
        start(list.layer, x, y);
        font = Font.BUILT_IN;
        size = DEFAULT_SIZE;
        shadow = TextRun.NO_SHADOW;
        cropped = false;
        text.setLength(0);
        return append(first);
    }

    @Override
    void commit(DrawList list) {
        LoadedFont face = fonts.get(font);
        if (text.isEmpty() || !(size > 0)) {
            return;
        }
        float width = 0;
        int lines = 0;
        for (int start = 0; start <= text.length(); lines++) {
            int end = TextPainter.lineEnd(text, start, text.length());
            width = Math.max(width, face.width(text, start, end) * size);
            start = end + 1;
        }
        float height = lines * face.lineHeight * size;
        TextRun run = list.texts.add();
        run.align = anchored ? anchorX : 0;
        resolveAnchor(width, height);
        run.face = face;
        run.start = list.characters.length();
        run.end = list.characters.append(text, 0, text.length()).length();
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
        run.cropped = cropped;
        if (cropped) {
            System.arraycopy(crop, 0, run.crop, 0, crop.length);
        }
        run.flags = flags(list);
        int at = list.add(layer, depth, style(list), DrawList.TEXT);
        list.words[at] = list.texts.size() - 1;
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
