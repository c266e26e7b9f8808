package dev.tickwork.benchmarks.runner;

import dev.tickwork.benchmarks.movers.RollbackBenchmark;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.openjdk.jmh.runner.RunnerException;

/** Searches for the largest world whose rollback fits in a frame. Only a size that was measured to fit is reported. */
final class RollbackSearch implements Suite {
    static final double FRAME_MICROS = 1e6 / 60;

    private static final int GRAIN = 100;
    private static final int MAX_TRIALS = 8;

    record Result(String table, int bodies) {}

    /** Times one size. */
    interface Trial {
        Score run(int bodies) throws RunnerException;
    }

    @Override
    public String name() {
        return "rollback";
    }

    @Override
    public String description() {
        return "the most colliding bodies that can roll back and redo 8 ticks in a 60 Hz frame";
    }

    @Override
    public Report run(Jmh jmh) throws RunnerException {
        jmh.forkOnce();
        Result blocking = search(jmh, "blocking", 6000);
        Result crowd = search(jmh, "crowd", 20_000);
        Result packed = search(jmh, "packed", 16_000);
        return new Report(
                "Blocking boxes in a maze\n\n%s\nA crowd in the same maze\n\n%s\nA packed crowd\n\n%s"
                        .formatted(blocking.table(), crowd.table(), packed.table()),
                "blocking=%s crowd=%s packed=%s bodies=%s"
                        .formatted(
                                blocking.bodies(),
                                crowd.bodies(),
                                packed.bodies(),
                                Math.max(blocking.bodies(), crowd.bodies())));
    }

    private static Result search(Jmh jmh, String scene, int firstGuess) throws RunnerException {
        RollbackBenchmark.check(scene, firstGuess);
        return search(
                firstGuess,
                bodies -> jmh.run(
                                RollbackBenchmark.class,
                                Map.of("scene", List.of(scene), "size", List.of(Integer.toString(bodies))))
                        .get(0));
    }

    static Result search(int firstGuess, Trial trial) throws RunnerException {
        TreeMap<Integer, Score> tried = new TreeMap<>();
        int fits = 0;
        int tooMany = Integer.MAX_VALUE;
        int bodies = firstGuess;
        while (tried.size() < MAX_TRIALS && tooMany - fits > Math.max(GRAIN, fits / 20)) {
            Score score = trial.run(bodies);
            tried.put(bodies, score);
            if (score.micros() <= FRAME_MICROS) fits = bodies;
            else tooMany = bodies;
            // Time is near linear in size. Aiming a little past the limit soon gives a result on each side of it.
            double aim = bodies * FRAME_MICROS / score.micros() * (fits == bodies ? 1.02 : 0.98);
            if (aim <= fits || aim >= tooMany) aim = (fits + (double) tooMany) / 2;
            bodies = Math.max(fits + GRAIN, Math.min(tooMany - GRAIN, ((int) (aim / GRAIN)) * GRAIN));
        }
        Table table = new Table("Bodies", "us/op", "error", "bytes/op", "fits");
        tried.forEach((size, score) -> table.add(
                Figures.count(size),
                Figures.time(score.micros()),
                Figures.time(score.error()),
                Figures.count(score.bytes()),
                score.micros() <= FRAME_MICROS ? "yes" : "no"));
        return new Result(table.toString(), fits);
    }
}
