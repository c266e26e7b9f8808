package dev.tickwork.benchmarks.snapshot;

import dev.tickwork.benchmarks.Contest;
import dev.tickwork.benchmarks.Disagreement;
import dev.tickwork.benchmarks.Operation;
import dev.tickwork.benchmarks.Picks;
import java.util.List;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Moves every object of a graph, saves it and restores it. With nothing moved, a save that shares what did not change
 * would have nothing to copy. In the {@code rewired} scene, one reference in a hundred changes too before each save.
 */
public class SnapshotBenchmark extends Contest {
    @Param({OURS, BASELINE, "fory", "kryo"})
    public String impl = OURS;

    @Param("10000")
    public int size;

    @Param(USUAL)
    public String scene = USUAL;

    @Setup
    public void setUp() {
        start(create(impl, size, scene));
    }

    @Override
    public Operation create(String impl, int size, String scene) {
        if (!scene.equals(USUAL) && !scene.equals("rewired")) throw unknown("scene", scene);
        return new RoundTrip(keeper(impl, size), size, scene.equals(USUAL) ? 0 : size / 100);
    }

    @Override
    public void check(List<String> impls, int size, String scene) {
        super.check(impls, size, scene);
        for (String impl : impls) check(impl, keeper(impl, size), size);
    }

    @Override
    protected int checkedOperations() {
        return 5;
    }

    /** Changes every value between the save and the restore, which the timed operation does not. */
    static void check(String impl, Keeper keeper, int size) {
        Thing[] things = Thing.many(size);
        List<List<?>> before = Thing.describe(things);
        keeper.save(things);
        Thing.randomize(things, 2);
        if (!Thing.describe(keeper.restore()).equals(before)) {
            throw new Disagreement(impl + " did not restore what it saved");
        }
    }

    private static Keeper keeper(String impl, int size) {
        return switch (impl) {
            case OURS -> new TickworkKeeper();
            case BASELINE -> new HandWritten(size);
            case "fory" -> new ForyKeeper(size);
            case "kryo" -> new KryoKeeper(size);
            default -> throw unknown("impl", impl);
        };
    }

    private static final class RoundTrip implements Operation {
        private final Keeper keeper;
        private final Picks rewired;
        private Thing[] things;
        private int serial;

        RoundTrip(Keeper keeper, int size, int rewiredEachTime) {
            this.keeper = keeper;
            things = Thing.many(size);
            rewired = new Picks(rewiredEachTime, size - 1);
        }

        @Override
        public long run() {
            for (Thing thing : things) thing.move();
            for (int pick : rewired.next()) things[pick + 1].target = things[Math.floorMod(serial++, pick + 1)];
            keeper.save(things);
            things = keeper.restore();
            return things.length;
        }

        @Override
        public long outcome() {
            return Thing.describe(things).hashCode();
        }
    }
}
