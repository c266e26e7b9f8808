package dev.tickwork.ui.internal.debug;

import dev.tickwork.core.Canvas;
import dev.tickwork.math.Outlined;
import dev.tickwork.math.Outlined.Role;
import dev.tickwork.math.Position;

/** Draws outlines in the world, one screen pixel thick at any zoom. */
final class OutlinePen implements Outlined.Pen {
    private static final int CONTACT = 0xFF4A4A;
    private static final float NORMAL_LENGTH = 7;

    // A body is drawn up to a tick's travel from where it is, so one just out of sight may still show.
    private static final float MARGIN = 16;

    final Canvas canvas;

    OutlinePen(Canvas canvas) {
        this.canvas = canvas;
    }

    @Override
    public float left() {
        return canvas.camera().left() - MARGIN;
    }

    @Override
    public float top() {
        return canvas.camera().top() - MARGIN;
    }

    @Override
    public float right() {
        return left() + canvas.camera().width() + 2 * MARGIN;
    }

    @Override
    public float bottom() {
        return top() + canvas.camera().height() + 2 * MARGIN;
    }

    @Override
    public void box(Position corner, float width, float height, Role role) {
        canvas.rect(corner, width, height).outline(pixel()).color(colorOf(role));
    }

    @Override
    public void circle(Position corner, float diameter, Role role) {
        canvas.rect(corner, diameter, diameter)
                .rounded(diameter / 2)
                .outline(pixel())
                .color(colorOf(role));
    }

    @Override
    public void edge(float fromX, float fromY, float toX, float toY, Role role) {
        canvas.line(fromX, fromY, toX, toY, pixel()).color(colorOf(role));
    }

    @Override
    public void contact(float x, float y, float normalX, float normalY) {
        float length = NORMAL_LENGTH * pixel();
        canvas.line(x, y, x + normalX * length, y + normalY * length, pixel()).color(CONTACT);
        canvas.circle(x, y, 1.5f * pixel()).color(CONTACT);
    }

    private float pixel() {
        return 1 / canvas.camera().zoom();
    }

    private static int colorOf(Role role) {
        return switch (role) {
            case FIXED -> 0x38E8FF;
            case DRIVEN -> 0xFF7AF5;
            case FREE -> 0x5CFF6E;
            case ONE_WAY -> 0xFF9F38;
            case SENSOR -> 0xFFF04A;
        };
    }
}
