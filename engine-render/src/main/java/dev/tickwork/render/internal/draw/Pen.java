package dev.tickwork.render.internal.draw;

import dev.tickwork.core.Drawing;

/** Holds the latest drawing while the game adjusts it. A canvas has one pen of each kind, and reuses them. */
abstract class Pen<D extends Drawing<D>> implements Drawing<D> {
    float x;
    float y;
    boolean anchored;
    float anchorX;
    float anchorY;
    float scaleX;
    float scaleY;
    float radians;
    int color;
    int alpha;
    int layer;
    float depth;

    /** False until the game asks for more than plain drawing; until then {@link #blend} is stale. */
    boolean styled;

    BlendMode blend = BlendMode.NORMAL;

    final void start(int layer, float x, float y) {
        this.x = x;
        this.y = y;
        anchored = false;
        scaleX = 1;
        scaleY = 1;
        radians = 0;
        color = 0xFFFFFF;
        alpha = 255;
        this.layer = layer;
        depth = 0;
        styled = false;
    }

    abstract D self();

    /** Runs before the layer, depth, anchor, scale or blend mode is set. */
    void elaborate() {}

    /** Adds the finished drawing to the list. */
    abstract void commit(DrawList list);

    final int argb() {
        return alpha << 24 | color;
    }

    final int flags(DrawList list) {
        return styled && blend == BlendMode.ADD ? list.space | Quad.ADDS : list.space;
    }

    final int style(DrawList list) {
        if (!styled) {
            return list.style;
        }
        restyle(list.draftStyle());
        return list.settleStyle();
    }

    void restyle(Style style) {
        style.blend = blend == BlendMode.ADD ? BlendMode.NORMAL : blend;
    }

    /** Returns whether it pivots about its centre although it was placed by its top-left corner. */
    final boolean pivotsApart() {
        return !anchored && (radians != 0 || scaleX != 1 || scaleY != 1);
    }

    /** Writes where a box of this unscaled size goes. */
    final void place(int[] words, int at, float width, float height) {
        float scaledWidth = width * scaleX;
        float scaledHeight = height * scaleY;
        if (anchored) {
            float left = -anchorX * scaledWidth;
            Quad.place(words, at, x, y, left, -anchorY * scaledHeight, scaledWidth, scaledHeight, radians);
        } else if (pivotsApart()) {
            float centreX = x + width * 0.5f;
            float centreY = y + height * 0.5f;
            float left = scaledWidth * -0.5f;
            Quad.place(words, at, centreX, centreY, left, scaledHeight * -0.5f, scaledWidth, scaledHeight, radians);
        } else {
            Quad.place(words, at, x, y, 0, 0, width, height, 0);
        }
    }

    /** Makes the pivot explicit for a box of this unscaled size, without moving the box. */
    final void resolveAnchor(float width, float height) {
        if (!anchored) {
            float share = pivotsApart() ? 0.5f : 0;
            x += width * share;
            y += height * share;
            anchorX = share;
            anchorY = share;
            anchored = true;
        }
    }

    /** Makes the style's fields current, before one of them is set. */
    void makeStyled() {
        styled = true;
        blend = BlendMode.NORMAL;
    }

    @Override
    public final D blend(BlendMode mode) {
        elaborate();
        if (!styled) {
            makeStyled();
        }
        blend = mode;
        return self();
    }

    @Override
    public D color(int color) {
        this.color = color & 0xFFFFFF;
        return self();
    }

    @Override
    public D alpha(float alpha) {
        this.alpha = Quad.level(alpha);
        return self();
    }

    @Override
    public final D layer(int layer) {
        elaborate();
        this.layer = DrawList.checkLayer(layer);
        return self();
    }

    @Override
    public final D depth(float depth) {
        elaborate();
        this.depth = Float.isNaN(depth) ? 0 : depth;
        return self();
    }

    @Override
    public final D anchor(float x, float y) {
        elaborate();
        anchored = true;
        anchorX = x;
        anchorY = y;
        return self();
    }

    @Override
    public D rotation(float radians) {
        this.radians = radians;
        return self();
    }

    @Override
    public final D scale(float x, float y) {
        elaborate();
        scaleX = x;
        scaleY = y;
        return self();
    }
}
