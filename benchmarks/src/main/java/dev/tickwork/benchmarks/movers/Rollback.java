package dev.tickwork.benchmarks.movers;

import dev.tickwork.benchmarks.Disagreement;
import dev.tickwork.benchmarks.Operation;
import dev.tickwork.memory.Snapshot;
import dev.tickwork.memory.StateTypes;
import dev.tickwork.memory.States;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.World;
import java.util.Arrays;

/** A world whose boxes hit the maze and each other, with a snapshot of each of its last few ticks. */
final class Rollback implements Operation {
    static final int TICKS = 8;
    private static final int BOXES_PER_STEERED = 100;

    private final States states = new States(StateTypes.of(Rollback.class));
    private final World world;
    private final Snapshot[] history = new Snapshot[TICKS + 1];
    private int oldest;

    Rollback(int bodies) {
        world = new TickworkMovers(new Crowd(bodies, false), true).world;
        Arrays.setAll(history, tick -> new Snapshot());
        states.save(world, history[0]);
    }

    /** Goes back to the oldest tick and simulates those after it, saving each. The next call starts a tick later. */
    @Override
    public long run() {
        states.restore(history[oldest]);
        steer();
        for (int tick = 1; tick <= TICKS; tick++) {
            world.step(Crowd.STEP_SECONDS);
            states.save(world, history[(oldest + tick) % history.length]);
        }
        oldest = (oldest + 1) % history.length;
        return oldest;
    }

    /** The late input. With none, the ticks would repeat exactly, and each save would find its snapshot up to date. */
    private void steer() {
        for (int i = 1; i < world.bodyCount(); i += BOXES_PER_STEERED) {
            Body box = world.body(i);
            box.setVelocity(-box.velocityY(), box.velocityX());
        }
    }

    long hash() {
        return states.hash(world);
    }

    /** Throws unless a world that keeps rolling back ends up as one that never does. */
    static void check(int bodies) {
        int frames = 20;
        Rollback rolled = new Rollback(bodies);
        for (int frame = 0; frame < frames; frame++) rolled.run();
        Rollback straight = new Rollback(bodies);
        for (int tick = 1; tick < frames + TICKS; tick++) {
            if (tick <= frames) straight.steer();
            straight.world.step(Crowd.STEP_SECONDS);
        }
        if (rolled.hash() != straight.hash()) throw new Disagreement("rolling back changed the world's state");
    }
}
