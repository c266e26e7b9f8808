package dev.tickwork.core.internal.view;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Font;
import dev.tickwork.core.Image;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.TextLayout;
import dev.tickwork.core.View;

/** A canvas that has a real view and draws nothing. */
public final class BlankCanvas implements Canvas {
    /** As a share of the text's size. Only a renderer knows the true measures. */
    private static final float LETTER_WIDTH = 0.6f;

    private final View view;
    private final Drawing.OfSprite noSprite = new Undrawn.NoSprite();
    private final Drawing.OfShape noShape = new Undrawn.NoShape();
    private final Drawing.OfText noText = new Undrawn.NoText();
    private final PlainLayout layout = new PlainLayout(this);

    public BlankCanvas(View view) {
        this.view = view;
    }

    @Override
    public View view() {
        return view;
    }

    @Override
    public void clear(int color) {}

    @Override
    public void flush() {}

    @Override
    public void endImage() {}

    @Override
    public Canvas world() {
        return this;
    }

    @Override
    public Canvas screen() {
        return this;
    }

    @Override
    public Canvas layer(int layer) {
        return this;
    }

    @Override
    public Canvas clip(float x, float y, float width, float height) {
        return this;
    }

    @Override
    public Canvas unclip() {
        return this;
    }

    @Override
    public Canvas beginImage(Image target, int width, int height) {
        return this;
    }

    @Override
    public Drawing.OfSprite sprite(Sprite sprite, float x, float y) {
        return noSprite;
    }

    @Override
    public Drawing.OfShape rect(float x, float y, float width, float height) {
        return noShape;
    }

    @Override
    public Drawing.OfShape circle(float x, float y, float radius) {
        return noShape;
    }

    @Override
    public Drawing.OfShape line(float fromX, float fromY, float toX, float toY, float thickness) {
        return noShape;
    }

    @Override
    public Drawing.OfShape triangle(float x1, float y1, float x2, float y2, float x3, float y3) {
        return noShape;
    }

    @Override
    public Drawing.OfText text(CharSequence text, float x, float y) {
        return noText;
    }

    @Override
    public float textWidth(Font font, float size, CharSequence text, int start, int end) {
        return size * LETTER_WIDTH * (end - start);
    }

    @Override
    public TextLayout layout(Font font, float size, CharSequence text, float width, TextLayout.Align align) {
        return layout.of(font, size, text, width, align);
    }

    @Override
    public float lineHeight(Font font, float size) {
        return size;
    }
}
