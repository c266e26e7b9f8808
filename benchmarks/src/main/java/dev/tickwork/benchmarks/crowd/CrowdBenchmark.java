package dev.tickwork.benchmarks.crowd;

import dev.tickwork.benchmarks.Contest;
import dev.tickwork.benchmarks.Disagreement;
import dev.tickwork.benchmarks.Operation;
import dev.tickwork.benchmarks.Rollback;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One step of circles that chase a point among pillars and keep each other apart, once they have packed. */
public class CrowdBenchmark extends Contest {
    private static final int PACKING_STEPS = 60;

    /** The least mean distance from a centre to its nearest neighbour, in px. Circles that touch are 8 apart. */
    private static final double LEAST_SPACING = 7;

    /** How far a circle may be in a wall, in px. The peers by design let one sink a little before they push it out. */
    private static final double WALL_TOLERANCE = 0.02;

    private static final double PEER_WALL_TOLERANCE = 3;

    @Param({OURS, BASELINE, "box2d", "jbox2d", "dyn4j"})
    public String impl = OURS;

    @Param("10000")
    public int size;

    @Param(USUAL)
    public String scene = USUAL;

    @Setup
    public void setUp() {
        start(create(impl, size, scene));
    }

    /** Returns the engine's throng, packed. */
    public static Rollback.Subject rollbackSubject(int size) {
        return packed(new TickworkThrong(new Arena(size))).asRollbackSubject();
    }

    @Override
    public Operation create(String impl, int size, String scene) {
        if (!scene.equals(USUAL)) throw unknown("scene", scene);
        return packed(throng(impl, new Arena(size)));
    }

    @Override
    public void check(List<String> impls, int size, String scene) {
        Arena arena = new Arena(size);
        for (String impl : impls) {
            try (Throng throng = packed(throng(impl, arena))) {
                check(impl, throng, arena);
            }
        }
    }

    static void check(String impl, Throng throng, Arena arena) {
        float[] x = new float[arena.count];
        float[] y = new float[arena.count];
        double slack = impl.equals(OURS) || impl.equals(BASELINE) ? WALL_TOLERANCE : PEER_WALL_TOLERANCE;
        for (int i = 0; i < arena.count; i++) {
            x[i] = throng.x(i);
            y[i] = throng.y(i);
            if (!(arena.depthInWall(x[i], y[i]) <= slack)) {
                throw new Disagreement(impl + " left circle " + i + " in a wall, at " + x[i] + ", " + y[i]);
            }
        }
        double spacing = meanSpacing(x, y);
        if (!(spacing > LEAST_SPACING && spacing < 2 * Arena.RADIUS + 0.1)) {
            throw new Disagreement(impl + " left a mean of " + spacing + " px between nearest neighbours");
        }
    }

    private static double meanSpacing(float[] x, float[] y) {
        int[] order = IntStream.range(0, x.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> x[i]))
                .mapToInt(i -> i)
                .toArray();
        double[] nearest = new double[x.length];
        Arrays.fill(nearest, 4 * Arena.RADIUS);
        for (int i = 0; i < order.length; i++) {
            for (int j = i + 1; j < order.length && x[order[j]] - x[order[i]] < 4 * Arena.RADIUS; j++) {
                double distance = Math.hypot(x[order[j]] - x[order[i]], y[order[j]] - y[order[i]]);
                nearest[i] = Math.min(nearest[i], distance);
                nearest[j] = Math.min(nearest[j], distance);
            }
        }
        return Arrays.stream(nearest).average().orElseThrow();
    }

    private static <T extends Throng> T packed(T throng) {
        for (int step = 0; step < PACKING_STEPS; step++) throng.run();
        return throng;
    }

    private static Throng throng(String impl, Arena arena) {
        return switch (impl) {
            case OURS -> new TickworkThrong(arena);
            case BASELINE -> new HandGrid(arena);
            case "box2d" -> new NativeThrong(arena);
            case "jbox2d" -> new JBox2dThrong(arena);
            case "dyn4j" -> new Dyn4jThrong(arena);
            default -> throw unknown("impl", impl);
        };
    }
}
