package dev.tickwork.benchmarks.runner;

import dev.tickwork.benchmarks.rigid.RigidRollbackBenchmark;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;

/** Is {@link RollbackSearch} for rigid bodies. */
final class RigidRollback implements Suite {
    private static final int FIRST_GUESS = 1000;

    @Override
    public String name() {
        return "rigid-rollback";
    }

    @Override
    public String description() {
        return "the most awake rigid bodies that can roll back and redo 8 ticks in a 60 Hz frame";
    }

    @Override
    public Report run(Jmh jmh) throws RunnerException {
        RigidRollbackBenchmark.check(FIRST_GUESS);
        RollbackSearch.Result found = RollbackSearch.search(
                FIRST_GUESS,
                bodies -> jmh.run(RigidRollbackBenchmark.class, Map.of("size", List.of(Integer.toString(bodies))))
                        .get(0));
        return new Report(found.table(), "bodies=" + found.bodies());
    }
}
