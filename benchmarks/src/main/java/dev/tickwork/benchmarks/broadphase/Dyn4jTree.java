package dev.tickwork.benchmarks.broadphase;

import dev.tickwork.benchmarks.Operation;
import java.util.Iterator;
import org.agrona.collections.LongArrayList;
import org.agrona.collections.LongHashSet;
import org.dyn4j.collision.CollisionPair;
import org.dyn4j.collision.broadphase.AABBProducer;
import org.dyn4j.collision.broadphase.DynamicAABBTree;
import org.dyn4j.collision.broadphase.StaticValueAABBExpansionMethod;
import org.dyn4j.geometry.AABB;

/**
 * dyn4j's tree in its faster mode: it reports only boxes that left their margins, and pairs are kept from step to step
 * until their margins part.
 */
final class Dyn4jTree implements Operation {
    private static final double MARGIN_METRES = 0.2;

    private final Boxes boxes;
    private final Integer[] items;
    private final AABB[] margins;
    private final DynamicAABBTree<Integer> tree;
    private final LongHashSet known = new LongHashSet();
    private final LongArrayList kept = new LongArrayList();

    Dyn4jTree(Boxes boxes) {
        this.boxes = boxes;
        items = new Integer[boxes.count];
        margins = new AABB[boxes.count];
        tree = new DynamicAABBTree<>(
                (a, b) -> !a.equals(b),
                new Producer(boxes),
                new StaticValueAABBExpansionMethod<>(MARGIN_METRES),
                boxes.count);
        tree.setUpdateTrackingEnabled(true);
        for (int i = 0; i < boxes.count; i++) {
            items[i] = i;
            tree.add(items[i]);
            margins[i] = tree.getAABB(items[i]); // The tree updates this object in place.
        }
    }

    @Override
    public long run() {
        boxes.move();
        if (boxes.moving == boxes.count) tree.update();
        else for (int i = 0; i < boxes.moving; i++) tree.update(items[i]);
        for (Iterator<CollisionPair<Integer>> found = tree.detectIterator(false); found.hasNext(); ) {
            CollisionPair<Integer> pair = found.next();
            int a = pair.getFirst();
            int b = pair.getSecond();
            long key = (long) Math.min(a, b) << 32 | Math.max(a, b);
            if (known.add(key)) kept.addLong(key);
        }
        tree.clearUpdates();
        long sum = 0;
        for (int i = kept.size() - 1; i >= 0; i--) {
            long key = kept.getLong(i);
            int a = (int) (key >>> 32);
            int b = (int) key;
            if (boxes.overlap(a, b)) sum += Boxes.mark(a, b);
            else if (!margins[a].overlaps(margins[b])) known.remove(kept.fastUnorderedRemove(i));
        }
        return sum;
    }

    private record Producer(Boxes boxes) implements AABBProducer<Integer> {
        @Override
        public AABB compute(Integer box) {
            float scale = Boxes.METRES_PER_PIXEL;
            return new AABB(
                    boxes.x[box] * scale, boxes.y[box] * scale, boxes.right(box) * scale, boxes.bottom(box) * scale);
        }

        @Override
        public void compute(Integer box, AABB result) {
            result.set(compute(box)); // AABB has no setter for four numbers. The JIT removes the temporary one.
        }
    }
}
