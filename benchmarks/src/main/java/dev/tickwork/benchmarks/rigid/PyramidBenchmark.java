package dev.tickwork.benchmarks.rigid;

import dev.tickwork.benchmarks.Contest;
import dev.tickwork.benchmarks.Disagreement;
import dev.tickwork.benchmarks.Operation;
import java.util.List;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** One step of a pyramid of boxes that may not sleep. */
@Warmup(iterations = 5, time = 1) // A step runs much code, so the JIT needs longer.
public class PyramidBenchmark extends Contest {
    private static final int SETTLING_STEPS = 120;

    @Param({OURS, "box2d", "jbox2d", "dyn4j"})
    public String impl = OURS;

    @Param("820")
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
        return Simulated.of(impl, Layout.pyramid(size)).after(SETTLING_STEPS);
    }

    /** The solvers differ, so each must only keep the top box within a fifth of the height of its place. */
    @Override
    public void check(List<String> impls, int size, String scene) {
        Layout layout = Layout.pyramid(size);
        int top = layout.loose().size() - 1;
        float y = layout.loose().get(top).y();
        for (String impl : impls) {
            try (Simulated world = Simulated.of(impl, layout).after(SETTLING_STEPS)) {
                if (!(Math.hypot(world.x(top), world.y(top) - y) < -y / 5)) {
                    throw new Disagreement(
                            impl + " let the top of the pyramid move to " + world.x(top) + ", " + world.y(top));
                }
            }
        }
    }
}
