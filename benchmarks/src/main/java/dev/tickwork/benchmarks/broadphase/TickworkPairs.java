package dev.tickwork.benchmarks.broadphase;

import dev.tickwork.benchmarks.Operation;
import dev.tickwork.physics.BroadPhase;

/** The engine's broad phase, which is told nothing of the world's bounds or the boxes' sizes. */
final class TickworkPairs implements Operation {
    private final Boxes boxes;
    private final BroadPhase broadPhase = new BroadPhase();

    TickworkPairs(Boxes boxes) {
        this.boxes = boxes;
        place(boxes.count);
    }

    @Override
    public long run() {
        boxes.move();
        place(boxes.moving);
        long sum = 0;
        for (int i = 0, pairs = broadPhase.findPairs(); i < pairs; i++) {
            sum += Boxes.mark(broadPhase.first(i), broadPhase.second(i));
        }
        return sum;
    }

    private void place(int count) {
        for (int i = 0; i < count; i++) broadPhase.set(i, boxes.x[i], boxes.y[i], boxes.width[i], boxes.height[i]);
    }
}
