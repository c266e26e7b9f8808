package dev.tickwork.assets.internal.draw;

import dev.tickwork.assets.LiveMap;
import dev.tickwork.assets.MapObject;
import dev.tickwork.assets.Tile;
import dev.tickwork.core.Camera;
import dev.tickwork.core.Canvas;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws a layer's tile and text objects. The others are markers, which only the editor shows. */
public final class ObjectPainter {
    /** Objects per leaf of the tree of bounds. */
    private static final int LEAF = 8;

    private final MapObject[] inOrder;
    private final ObjectLayout[] layouts;

    /**
     * A binary tree over the drawing order, which lets whole runs that are out of sight be skipped: left, top, right
     * and bottom for each node, with the children of node n at 2n and 2n + 1.
     */
    private final float[] bounds;

    private final int leaves;

    public ObjectPainter(List<MapObject> objects, Function<MapObject, ObjectLayout> layoutOf, boolean topDown) {
        Stream<MapObject> drawn =
                objects.stream().filter(object -> object.tile() != null || layoutOf.apply(object).label != null);
        inOrder = (topDown ? drawn.sorted(Comparator.comparingDouble(object -> layoutOf.apply(object).pivotY)) : drawn)
                .toArray(MapObject[]::new);
        layouts = Stream.of(inOrder).map(layoutOf).toArray(ObjectLayout[]::new);
        leaves = 2 * Integer.highestOneBit(Math.max(1, inOrder.length / LEAF));
        bounds = new float[8 * leaves];
        for (int i = 0; i < bounds.length; i++) bounds[i] = i % 4 < 2 ? Float.MAX_VALUE : -Float.MAX_VALUE;
        for (int i = 0; i < inOrder.length; i++) {
            for (int node = leaves + i / LEAF; node > 0; node /= 2) {
                bounds[4 * node] = Math.min(bounds[4 * node], inOrder[i].x());
                bounds[4 * node + 1] = Math.min(bounds[4 * node + 1], inOrder[i].y());
                bounds[4 * node + 2] = Math.max(bounds[4 * node + 2], inOrder[i].right());
                bounds[4 * node + 3] = Math.max(bounds[4 * node + 3], inOrder[i].bottom());
            }
        }
    }

    public void draw(
            Canvas canvas, LayerStyle style, float shiftX, float shiftY, @Nullable LiveMap live, boolean sorted) {
        Camera camera = canvas.camera();
        float left = camera.left() - shiftX;
        float top = camera.top() - shiftY;
        float right = left + camera.width();
        float bottom = top + camera.height();
        int node = 1;
        do {
            int at = 4 * node;
            boolean seen =
                    bounds[at] <= right && bounds[at + 1] <= bottom && bounds[at + 2] >= left && bounds[at + 3] >= top;
            if (seen && node < leaves) {
                node *= 2;
                continue;
            }
            int first = (node - leaves) * LEAF;
            for (int i = first; seen && i < Math.min(inOrder.length, first + LEAF); i++) {
                MapObject object = inOrder[i];
                if (object.x() > right || object.y() > bottom || object.right() < left || object.bottom() < top)
                    continue;
                if (live == null ? object.isVisible() : live.isVisible(object)) {
                    drawObject(
                            canvas, object, layouts[i], style, shiftX, shiftY, sorted ? object.bottom() + shiftY : 0);
                }
            }
            // On to the next sibling of this node or of its nearest ancestor that has one; past the last, the root.
            node++;
            node >>= Integer.numberOfTrailingZeros(node);
        } while (node > 1);
    }

    private static void drawObject(
            Canvas canvas,
            MapObject object,
            ObjectLayout layout,
            LayerStyle style,
            float shiftX,
            float shiftY,
            float depth) {
        float x = layout.pivotX + shiftX;
        float y = layout.pivotY + shiftY;
        if (layout.tile != null) {
            style.apply(canvas.sprite(layout.tile.sprite(canvas), x, y))
                    .size(layout.width, layout.height)
                    .anchor(-layout.left / layout.width, -layout.top / layout.height)
                    .rotation(object.rotation())
                    .flipX((layout.gid & Tile.FLIP_X) != 0)
                    .flipY((layout.gid & Tile.FLIP_Y) != 0)
                    .alpha(style.opacity() * layout.opacity)
                    .depth(depth);
        } else if (layout.label != null) {
            LabelPainter.draw(canvas, object, layout, layout.label, x, y, style.opacity() * layout.opacity, depth);
        }
    }
}
