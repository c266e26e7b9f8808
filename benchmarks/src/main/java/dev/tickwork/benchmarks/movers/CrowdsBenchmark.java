package dev.tickwork.benchmarks.movers;

import dev.tickwork.benchmarks.Allocations;
import dev.tickwork.benchmarks.Contest;
import dev.tickwork.benchmarks.Operation;
import dev.tickwork.benchmarks.Timed;
import dev.tickwork.memory.Snapshot;
import dev.tickwork.memory.StateTypes;
import dev.tickwork.memory.States;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.World;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * One step of a world whose boxes all block each other, in scenes that could defeat its index. The first second is
 * played over and over, since a clump spreads and a pile comes to rest.
 */
public class CrowdsBenchmark extends Timed {
    private static final int STEPS = 60;
    private static final int ISLANDS = 16;
    private static final float WIDE_WORLD = 1_000_000;

    @Param({Contest.USUAL, "clump", "pile", "sizes", "wide", "resting"})
    public String scene = Contest.USUAL;

    @Param("2000")
    public int size;

    private Operation step = () -> 0;

    @Setup
    public void setUp() {
        step = new Repeating(world(scene, size));
    }

    @Benchmark
    public long run(Allocations allocations) {
        return counted(allocations, step);
    }

    static World world(String scene, int size) {
        SplittableRandom random = new SplittableRandom(1);
        World world = new World().reserve(size + 1);
        int across = (int) Math.ceil(Math.sqrt(size));
        if (scene.equals("pile")) world.setGravity(0, 900).add(Body.fixed(-1000, 14f * across, 14f * across + 2000, 8));
        float rowEnd = 0;
        for (int i = 0; i < size; i++) {
            int column = i % across;
            int row = i / across;
            int island = row * ISLANDS / across;
            Body box = switch (scene) {
                case Contest.USUAL -> bouncing(40f * column, 40f * row, Scatter.SIDE, random);
                case "clump" -> bouncing(2f * column, 2f * row, Scatter.SIDE, random);
                case "pile" -> Body.dynamic(14f * column + random.nextFloat(2), 14f * row, Scatter.SIDE, Scatter.SIDE);
                case "sizes" -> {
                    Body next = bouncing(rowEnd, 5040f * row, (float) Math.pow(5000, random.nextDouble()), random);
                    rowEnd = column + 1 == across ? 0 : next.right() + 28;
                    yield next;
                }
                case "wide" -> bouncing(40f * column + WIDE_WORLD / ISLANDS * island, 40f * row, Scatter.SIDE, random);
                case "resting" ->
                    i % 20 == 0
                            ? bouncing(40f * column, 40f * row, Scatter.SIDE, random)
                            : Body.dynamic(40f * column, 40f * row, Scatter.SIDE, Scatter.SIDE);
                default -> throw Contest.unknown("scene", scene);
            };
            world.add(box);
        }
        return world;
    }

    private static Body bouncing(float x, float y, float side, SplittableRandom random) {
        return Body.dynamic(x, y, side, side)
                .setVelocity(random.nextFloat(-180, 180), random.nextFloat(-180, 180))
                .setRestitution(1);
    }

    private static final class Repeating implements Operation {
        private final States states = new States(StateTypes.of(Repeating.class));
        private final Snapshot start = new Snapshot();
        private final World world;
        private int steps;

        Repeating(World world) {
            this.world = world;
            states.save(world, start);
        }

        @Override
        public long run() {
            if (++steps % STEPS == 0) states.restore(start);
            world.step(Scatter.STEP_SECONDS);
            return steps;
        }
    }
}
