package dev.tickwork.benchmarks;

import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.TearDown;

/**
 * A workload that the engine, its peers and a hand-written baseline all do. Each runs in a JVM of its own.
 *
 * <p>A subclass has the JMH parameters {@code impl}, {@code size} and {@code scene}, and a set-up method that hands
 * {@link #start} what {@link #create} makes of them.
 */
public abstract class Contest extends Timed {
    /** The engine's {@code impl}. One that only starts with this is a second way to call the engine, and no peer. */
    public static final String OURS = "tickwork";

    /** The {@code impl} written by hand for this workload alone. */

    /** The baseline's name in tables and in {@code -p impl=}. */
    public static final String BASELINE = "floor";

    /** The {@code scene} that the results are given for. */
    public static final String USUAL = "usual";

    private Operation operation = () -> 0;

    protected Contest() {}

    /** Sets up one contestant. The same size and scene give every contestant the same data. */
    public abstract Operation create(String impl, int size, String scene);

    /** Returns the contestants, as the {@code impl} parameter lists them. */
    public final List<String> contestants() {
        return defaults("impl");
    }

    /** Returns the size that the results are given for. */
    public final int usualSize() {
        return Integer.parseInt(defaults("size").get(0));
    }

    /**
     * Runs each contestant a few times, untimed.
     *
     * @throws Disagreement if one computes something other than the first does
     */
    public void check(List<String> impls, int size, String scene) {
        long[] expected = answers(impls.get(0), size, scene);
        for (String impl : impls.subList(1, impls.size())) {
            int round = Arrays.mismatch(expected, answers(impl, size, scene));
            if (round >= 0) {
                throw new Disagreement(impl + " and " + impls.get(0) + " disagree in operation " + (round + 1) + " of "
                        + getClass().getSimpleName() + " (size " + size + ", " + scene + " scene)");
            }
        }
    }

    /** Returns how many operations {@link #check} compares. */
    protected int checkedOperations() {
        return 30;
    }

    protected final void start(Operation chosen) {
        operation = chosen;
    }

    /** Returns the error for a parameter that has no such value. */
    public static IllegalArgumentException unknown(String parameter, String value) {
        return new IllegalArgumentException("This benchmark has no " + parameter + " named '" + value + "'");
    }

    @Benchmark
    public long run(Allocations allocations) {
        return counted(allocations, operation);
    }

    @TearDown
    public void tearDown() {
        operation.close();
    }

    private long[] answers(String impl, int size, String scene) {
        long[] answers = new long[checkedOperations()];
        try (Operation contestant = create(impl, size, scene)) {
            for (int i = 0; i < answers.length; i++) answers[i] = 31 * contestant.run() + contestant.outcome();
        }
        return answers;
    }

    private List<String> defaults(String parameter) {
        try {
            return List.of(
                    getClass().getField(parameter).getAnnotation(Param.class).value());
        } catch (NoSuchFieldException e) {
            throw new IllegalStateException(getClass().getName() + " needs a public @Param named " + parameter, e);
        }
    }
}
