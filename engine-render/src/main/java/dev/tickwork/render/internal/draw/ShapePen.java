package dev.tickwork.render.internal.draw;

import dev.tickwork.core.Drawing;
import dev.tickwork.math.Trig;

/** A shape being drawn. Circles and lines are boxes with round corners, so the shader knows only those and triangles. */
final class ShapePen extends Pen<Drawing.OfShape> implements Drawing.OfShape {
    /** An outline so thick that it fills any shape. */
    private static final float FILLED = 0x1p60f;

    private enum Form {
        BOX,
        LINE,
        TRIANGLE
    }

    private final float[] xs = new float[3];
    private final float[] ys = new float[3];
    private Form form = Form.BOX;
    private float width;
    private float height;
    private float radius;
    private float outline;

    private ShapePen start(DrawList list, Form form, float x, float y, float width, float height) {
        start(list.layer, x, y);
        this.form = form;
        this.width = width;
        this.height = height;
        radius = 0;
        outline = FILLED;
        return this;
    }

    ShapePen rect(DrawList list, float x, float y, float width, float height) {
        return start(list, Form.BOX, x, y, width, height);
    }

    OfShape circle(DrawList list, float x, float y, float radius) {
        float diameter = Math.max(0, radius * 2);
        return start(list, Form.BOX, x, y, diameter, diameter).rounded(radius).centered();
    }

    ShapePen line(DrawList list, float fromX, float fromY, float toX, float toY, float thickness) {
        triangle(list, fromX, fromY, toX, toY, toX, toY);
        form = Form.LINE;
        height = Math.max(0, thickness);
        return this;
    }

    ShapePen triangle(DrawList list, float x1, float y1, float x2, float y2, float x3, float y3) {
        xs[0] = x1;
        xs[1] = x2;
        xs[2] = x3;
        ys[0] = y1;
        ys[1] = y2;
        ys[2] = y3;
        return start(list, Form.TRIANGLE, 0, 0, 0, 0);
    }

    @Override
    void commit(DrawList list) {
        if (form == Form.BOX) {
            commitBox(list);
            return;
        }
        transformPoints();
        float scale = (float) Math.sqrt(Math.abs(scaleX * scaleY));
        if (form == Form.LINE) {
            commitLine(list, scale);
        } else {
            commitTriangle(list, scale);
        }
    }

    private void commitBox(DrawList list) {
        if (width * scaleX == 0 || height * scaleY == 0) {
            return;
        }
        boolean hard = radians == 0 && radius == 0 && outline == FILLED;
        int at = list.add(layer, depth, style(list), hard ? DrawList.SOLID : DrawList.SOFT_SHAPE);
        place(list.words, at, width, height);
        float scale = Math.abs(scaleX);
        float corner = Math.min(radius, Math.min(Math.abs(width), Math.abs(height)) / 2);
        int flags = flags(list) | (hard ? Quad.SOLID : Quad.BOX);
        Quad.shape(list.words, at, corner * scale, outline * scale, Math.abs(scaleY) / scale, argb(), flags);
    }

    /** Scales and turns the points about the anchor within their bounding box, or about its centre. */
    private void transformPoints() {
        if (radians == 0 && scaleX == 1 && scaleY == 1) {
            return;
        }
        float pivotX = within(xs, anchored ? anchorX : 0.5f);
        float pivotY = within(ys, anchored ? anchorY : 0.5f);
        float cos = (float) Math.cos(radians);
        float sin = (float) Math.sin(radians);
        for (int i = 0; i < xs.length; i++) {
            float across = (xs[i] - pivotX) * scaleX;
            float down = (ys[i] - pivotY) * scaleY;
            xs[i] = pivotX + across * cos - down * sin;
            ys[i] = pivotY + across * sin + down * cos;
        }
    }

    private static float within(float[] values, float share) {
        float least = Math.min(values[0], Math.min(values[1], values[2]));
        return least + (Math.max(values[0], Math.max(values[1], values[2])) - least) * share;
    }

    private void commitLine(DrawList list, float scale) {
        float thickness = height * scale;
        float cap = Math.min(radius * scale, thickness / 2);
        float length = sideLength(0) + 2 * cap;
        if (length > 0 && thickness > 0) {
            int at = list.add(layer, depth, style(list), DrawList.SOFT_SHAPE);
            Quad.place(list.words, at, xs[0], ys[0], -cap, -thickness / 2, length, thickness, sideAngle(0));
            Quad.shape(list.words, at, cap, outline * scale, 1, argb(), flags(list) | Quad.BOX);
        }
    }

    /** The longest side is the base, so that the apex lies over it and the quad fits tightly. */
    private void commitTriangle(DrawList list, float scale) {
        int base = sideLength(1) > sideLength(0) ? 1 : 0;
        base = sideLength(2) > sideLength(base) ? 2 : base;
        float length = sideLength(base);
        float alongX = (xs[(base + 1) % 3] - xs[base]) / length;
        float alongY = (ys[(base + 1) % 3] - ys[base]) / length;
        float apexX = xs[(base + 2) % 3] - xs[base];
        float apexY = ys[(base + 2) % 3] - ys[base];
        float rise = apexY * alongX - apexX * alongY;
        if (Math.abs(rise) > 0) {
            int at = list.add(layer, depth, style(list), DrawList.SOFT_SHAPE);
            Quad.place(list.words, at, xs[base], ys[base], 0, 0, length, rise, sideAngle(base));
            float apex = (apexX * alongX + apexY * alongY) / length;
            Quad.shape(list.words, at, apex, outline * scale, 1, argb(), flags(list) | Quad.TRIANGLE);
        }
    }

    private float sideLength(int from) {
        double across = xs[(from + 1) % 3] - xs[from];
        double down = ys[(from + 1) % 3] - ys[from];
        return (float) Math.sqrt(across * across + down * down);
    }

    private float sideAngle(int from) {
        return Trig.atan2(ys[(from + 1) % 3] - ys[from], xs[(from + 1) % 3] - xs[from]);
    }

    @Override
    OfShape self() {
        return this;
    }

    @Override
    public OfShape outline(float thickness) {
        outline = thickness > 0 ? Math.min(thickness, FILLED) : 0;
        return this;
    }

    @Override
    public OfShape rounded(float radius) {
        this.radius = radius > 0 ? radius : 0;
        return this;
    }
}
