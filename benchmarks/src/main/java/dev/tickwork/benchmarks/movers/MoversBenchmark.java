package dev.tickwork.benchmarks.movers;

import dev.tickwork.benchmarks.Contest;
import dev.tickwork.benchmarks.Disagreement;
import dev.tickwork.benchmarks.Operation;
import java.util.List;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * One step of boxes that bounce off a maze's walls and pass through each other, with their positions read back. In the
 * {@code resting} scene only one in twenty moves.
 */
public class MoversBenchmark extends Contest {
    private static final int CHECKED_STEPS = 300;
    private static final double SPEED_TOLERANCE = 0.01;

    /** How far a box may be in a wall, in px: no more than rounding. */
    private static final float WALL_TOLERANCE = 0.01f;

    /** The same for the peers, which by design may let a box go in by one step's travel before they push it out. */
    private static final float PEER_WALL_TOLERANCE = 3;

    @Param({OURS, BASELINE, "box2d", "jbox2d", "dyn4j"})
    public String impl = OURS;

    @Param("2000")
    public int size;

    @Param(USUAL)
    public String scene = USUAL;

    @Setup
    public void setUp() {
        start(create(impl, size, scene));
    }

    @Override
    public Operation create(String impl, int size, String scene) {
        return mover(impl, scatter(size, scene));
    }

    /** Paths that differ by a hair part at the next corner, so each contestant is checked against the rules instead. */
    @Override
    public void check(List<String> impls, int size, String scene) {
        for (String impl : impls) {
            Scatter scatter = scatter(size, scene);
            try (Mover mover = mover(impl, scatter)) {
                check(impl, mover, scatter);
            }
        }
    }

    static void check(String impl, Mover mover, Scatter scatter) {
        float slack = impl.equals(OURS) || impl.equals(BASELINE) ? WALL_TOLERANCE : PEER_WALL_TOLERANCE;
        double[] travelled = new double[scatter.count];
        for (int step = 0; step < CHECKED_STEPS; step++) {
            float[] fromX = scatter.x.clone();
            float[] fromY = scatter.y.clone();
            mover.step();
            for (int i = 0; i < scatter.count; i++) {
                travelled[i] += Math.hypot(scatter.x[i] - fromX[i], scatter.y[i] - fromY[i]);
            }
        }
        for (int i = 0; i < scatter.count; i++) {
            double speed = Math.hypot(scatter.velocityX[i], scatter.velocityY[i]);
            if (!(Math.abs(mover.speed(i) - speed) <= speed * SPEED_TOLERANCE)) {
                throw new Disagreement(
                        impl + " changed the speed of box " + i + " from " + speed + " to " + mover.speed(i));
            }
            if (travelled[i] < 0.8 * speed * CHECKED_STEPS * Scatter.STEP_SECONDS) {
                throw new Disagreement(impl + " moved box " + i + " only " + travelled[i] + " px");
            }
            if (scatter.maze.blocks(scatter.x[i] + slack, scatter.y[i] + slack, Scatter.SIDE - 2 * slack)) {
                throw new Disagreement(
                        impl + " left box " + i + " in a wall, at " + scatter.x[i] + ", " + scatter.y[i]);
            }
        }
    }

    private static Scatter scatter(int size, String scene) {
        if (!scene.equals(USUAL) && !scene.equals("resting")) throw unknown("scene", scene);
        return new Scatter(size, !scene.equals(USUAL));
    }

    private static Mover mover(String impl, Scatter scatter) {
        return switch (impl) {
            case OURS -> new TickworkMovers(scatter, false);
            case BASELINE -> new TileWalk(scatter);
            case "box2d" -> new NativeBox2d(scatter);
            case "jbox2d" -> new JBox2dMovers(scatter);
            case "dyn4j" -> new Dyn4jMovers(scatter);
            default -> throw unknown("impl", impl);
        };
    }
}
