package dev.tickwork.benchmarks.broadphase;

import dev.tickwork.benchmarks.Operation;
import org.jbox2d.callbacks.TreeCallback;
import org.jbox2d.collision.AABB;
import org.jbox2d.collision.broadphase.DynamicTree;
import org.jbox2d.common.Vec2;

/** JBox2D's tree in its faster mode: one query for each box. */
final class JBox2dTree implements Operation, TreeCallback {
    private final Boxes boxes;
    private final DynamicTree tree = new DynamicTree();
    private final int[] proxies;
    private final int[] boxOfProxy;
    private final AABB bounds = new AABB();
    private final Vec2 displacement = new Vec2();
    private int asking;
    private long sum;

    JBox2dTree(Boxes boxes) {
        this.boxes = boxes;
        proxies = new int[boxes.count];
        boxOfProxy = new int[2 * boxes.count]; // The tree numbers its branches along with its leaves.
        for (int i = 0; i < boxes.count; i++) {
            proxies[i] = tree.createProxy(boundsOf(i), null);
            boxOfProxy[proxies[i]] = i;
        }
    }

    @Override
    public long run() {
        boxes.move();
        for (int i = 0; i < boxes.moving; i++) {
            displacement.set(boxes.stepX[i] * Boxes.METRES_PER_PIXEL, boxes.stepY[i] * Boxes.METRES_PER_PIXEL);
            tree.moveProxy(proxies[i], boundsOf(i), displacement);
        }
        sum = 0;
        for (asking = 0; asking < boxes.count; asking++) tree.query(this, boundsOf(asking));
        return sum;
    }

    @Override
    public boolean treeCallback(int proxy) {
        int other = boxOfProxy[proxy];
        if (other > asking && boxes.overlap(asking, other)) sum += Boxes.mark(asking, other);
        return true;
    }

    private AABB boundsOf(int box) {
        float scale = Boxes.METRES_PER_PIXEL;
        bounds.lowerBound.set(boxes.x[box] * scale, boxes.y[box] * scale);
        bounds.upperBound.set(boxes.right(box) * scale, boxes.bottom(box) * scale);
        return bounds;
    }
}
