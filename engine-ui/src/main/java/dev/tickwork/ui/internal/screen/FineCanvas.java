package dev.tickwork.ui.internal.screen;

import dev.tickwork.core.Camera;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Font;
import dev.tickwork.core.Image;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.TextLayout;
import dev.tickwork.core.View;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A screen with smaller pixels than the game's. It draws in the world, and borrows the camera to shrink that. */
public final class FineCanvas implements Canvas {
    private @Nullable Canvas target;
    private float fineness;
    private float gameX;
    private float gameY;
    private float gameZoom;

    /** Starts drawing on {@code canvas}, with so many pixels to each of the game's. */
    public void begin(Canvas canvas, float pixels) {
        target = canvas;
        fineness = pixels;
        canvas.flush();
        Camera camera = canvas.camera();
        gameX = camera.toWorldX(canvas.width() / 2f);
        gameY = camera.toWorldY(canvas.height() / 2f);
        gameZoom = camera.zoom();
        // Measuring the corner also takes out any shake.
        camera.zoom(1 / pixels).centerOn(0, 0).centerOn(-camera.left(), -camera.top());
    }

    /** Gives the camera back exactly as it was, since the game's pointer goes through it. */
    public void end() {
        target().flush();
        target().screen().camera().zoom(gameZoom).centerOn(gameX, gameY);
    }

    private Canvas target() {
        return Objects.requireNonNull(target);
    }

    @Override
    public int width() {
        return Math.round(target().width() * fineness);
    }

    @Override
    public int height() {
        return Math.round(target().height() * fineness);
    }

    @Override
    public Canvas screen() {
        return world();
    }

    @Override
    public View view() {
        return target().view();
    }

    @Override
    public void clear(int color) {
        target().clear(color);
    }

    @Override
    public Canvas world() {
        target().world();
        return this;
    }

    @Override
    public Canvas layer(int layer) {
        target().layer(layer);
        return this;
    }

    @Override
    public Canvas clip(float x, float y, float width, float height) {
        target().clip(x, y, width, height);
        return this;
    }

    @Override
    public Canvas unclip() {
        target().unclip();
        return this;
    }

    @Override
    public void flush() {
        target().flush();
    }

    @Override
    public Canvas beginImage(Image image, int width, int height) {
        target().beginImage(image, width, height);
        return this;
    }

    @Override
    public void endImage() {
        target().endImage();
    }

    @Override
    public Drawing.OfSprite sprite(Sprite sprite, float x, float y) {
        return target().sprite(sprite, x, y);
    }

    @Override
    public Drawing.OfShape rect(float x, float y, float width, float height) {
        return target().rect(x, y, width, height);
    }

    @Override
    public Drawing.OfShape circle(float x, float y, float radius) {
        return target().circle(x, y, radius);
    }

    @Override
    public Drawing.OfShape line(float fromX, float fromY, float toX, float toY, float thickness) {
        return target().line(fromX, fromY, toX, toY, thickness);
    }

    @Override
    public Drawing.OfShape triangle(float x1, float y1, float x2, float y2, float x3, float y3) {
        return target().triangle(x1, y1, x2, y2, x3, y3);
    }

    @Override
    public Drawing.OfText text(CharSequence text, float x, float y) {
        return target().text(text, x, y);
    }

    @Override
    public float textWidth(Font font, float size, CharSequence text, int start, int end) {
        return target().textWidth(font, size, text, start, end);
    }

    @Override
    public float lineHeight(Font font, float size) {
        return target().lineHeight(font, size);
    }

    @Override
    public TextLayout layout(Font font, float size, CharSequence text, float width, TextLayout.Align align) {
        return target().layout(font, size, text, width, align);
    }
}
