package dev.tickwork.benchmarks.big;

import dev.tickwork.benchmarks.Contest;
import dev.tickwork.benchmarks.Disagreement;
import dev.tickwork.benchmarks.Operation;
import dev.tickwork.benchmarks.big.game.Settlement;
import dev.tickwork.core.Simulation;
import dev.tickwork.memory.Snapshot;
import java.util.List;
import java.util.function.LongSupplier;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One tick of a big game, with its snapshot and check. The step is timed too, and {@link #STEP_ONLY} is that alone. */
public class BigStateBenchmark extends Contest {
    public static final String STEP_ONLY = OURS + "-step-only";

    @Param({OURS, BASELINE, STEP_ONLY})
    public String impl = OURS;

    @Param("100000")
    public int size;

    @Param(USUAL)
    public String scene = USUAL;

    @Setup
    public void setUp() {
        start(create(impl, size, scene));
    }

    @Override
    public Operation create(String impl, int size, String scene) {
        if (!scene.equals(USUAL)) throw unknown("scene", scene);
        Simulation game = Settlement.game(size).simulate(1);
        Snapshot[] snapshots = {new Snapshot(), new Snapshot()};
        LongSupplier keep = switch (impl) {
            case OURS -> () -> game.saveAndCheck(snapshots[(int) (game.tick() & 1)]);
            case BASELINE -> new HandCopy(game.scene(Settlement.class))::saveAndCheck;
            case STEP_ONLY -> () -> 0;
            default -> throw unknown("impl", impl);
        };
        return new Operation() {
            @Override
            public long run() {
                game.step();
                return keep.getAsLong();
            }

            @Override
            public long outcome() {
                return game.hash();
            }
        };
    }

    /** Each contestant has a check of its own, so only the games that they end with are compared. */
    @Override
    public void check(List<String> impls, int size, String scene) {
        long endings = impls.stream()
                .mapToLong(each -> ending(create(each, size, scene)))
                .distinct()
                .count();
        if (endings != 1) throw new Disagreement("keeping the state changed the game");
    }

    private static long ending(Operation contestant) {
        for (int tick = 0; tick < 4; tick++) contestant.run();
        return contestant.outcome();
    }
}
