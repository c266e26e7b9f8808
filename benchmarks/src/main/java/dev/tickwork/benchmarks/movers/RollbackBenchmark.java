package dev.tickwork.benchmarks.movers;

import dev.tickwork.benchmarks.Allocations;
import dev.tickwork.benchmarks.Contest;
import dev.tickwork.benchmarks.Operation;
import dev.tickwork.benchmarks.Rollback;
import dev.tickwork.benchmarks.Timed;
import dev.tickwork.benchmarks.crowd.CrowdBenchmark;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.Crowd;
import dev.tickwork.physics.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/**
 * A {@link Rollback} of bodies that hit the maze and each other: a world's {@code blocking} boxes, or a {@code crowd} of
 * circles in the same places. {@code packed} is the throng of the {@code crowd} benchmark, where each touches several.
 */
@Warmup(iterations = 5, time = 1) // A frame is slow and runs much code, so the JIT needs longer.
public class RollbackBenchmark extends Timed {
    private static final int BODIES_PER_TURNED = 100;

    @Param("10000")
    public int size;

    @Param({"blocking", "crowd", "packed"})
    public String scene = "blocking";

    private Operation rollback = () -> 0;

    /** Throws unless rolling back leaves the result as it was. */
    public static void check(String scene, int size) {
        Rollback.check(() -> subject(scene, size));
    }

    private static Rollback.Subject subject(String scene, int size) {
        return switch (scene) {
            case "blocking" -> blocking(new Scatter(size, false));
            case "crowd" -> crowd(new Scatter(size, false));
            case "packed" -> CrowdBenchmark.rollbackSubject(size);
            default -> throw Contest.unknown("scene", scene);
        };
    }

    private static Rollback.Subject blocking(Scatter boxes) {
        World world = new TickworkMovers(boxes, true).world;
        return new Rollback.Subject(world, () -> world.step(Scatter.STEP_SECONDS), () -> {
            for (int i = 1; i < world.bodyCount(); i += BODIES_PER_TURNED) {
                Body box = world.body(i);
                box.setVelocity(-box.velocityY(), box.velocityX());
            }
        });
    }

    /** Members do not bounce, so the game's own loop turns each one that a wall or a neighbour has held back. */
    private static Rollback.Subject crowd(Scatter boxes) {
        Crowd<Object> crowd = new Crowd<>().setWalls(boxes.maze.grid());
        float radius = Scatter.SIDE / 2f;
        for (int i = 0; i < boxes.count; i++) {
            long id = crowd.add(boxes.x[i] + radius, boxes.y[i] + radius, radius);
            crowd.setVelocity(id, boxes.velocityX[i], boxes.velocityY[i]);
        }
        float[] fromX = new float[boxes.count];
        float[] fromY = new float[boxes.count];
        Runnable step = () -> {
            int i = 0;
            for (long id = crowd.first(); id != Crowd.NONE; id = crowd.next(id), i++) {
                fromX[i] = crowd.x(id);
                fromY[i] = crowd.y(id);
            }
            crowd.step(Scatter.STEP_SECONDS);
            i = 0;
            for (long id = crowd.first(); id != Crowd.NONE; id = crowd.next(id), i++) {
                crowd.setVelocity(
                        id,
                        bounced(crowd.velocityX(id), crowd.x(id) - fromX[i]),
                        bounced(crowd.velocityY(id), crowd.y(id) - fromY[i]));
            }
        };
        return new Rollback.Subject(crowd, step, () -> {
            int i = 0;
            for (long id = crowd.first(); id != Crowd.NONE; id = crowd.next(id)) {
                if (i++ % BODIES_PER_TURNED == 0) crowd.setVelocity(id, -crowd.velocityY(id), crowd.velocityX(id));
            }
        });
    }

    private static float bounced(float velocity, float moved) {
        return moved * velocity < velocity * velocity * Scatter.STEP_SECONDS / 2 ? -velocity : velocity;
    }

    @Setup
    public void setUp() {
        rollback = new Rollback(subject(scene, size));
    }

    @Benchmark
    public long run(Allocations allocations) {
        return counted(allocations, rollback);
    }
}
