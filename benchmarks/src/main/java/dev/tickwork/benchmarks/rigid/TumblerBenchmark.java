package dev.tickwork.benchmarks.rigid;

import dev.tickwork.benchmarks.Contest;
import dev.tickwork.benchmarks.Disagreement;
import dev.tickwork.benchmarks.Operation;
import java.util.List;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** One step of mixed bodies in a turning drum, once they have packed and begun to tumble. */
@Warmup(iterations = 5, time = 1) // A step runs much code, so the JIT needs longer.
public class TumblerBenchmark extends Contest {
    static final int SETTLING_STEPS = 300;

    @Param({OURS, "box2d", "jbox2d", "dyn4j"})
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
        if (!scene.equals(USUAL)) throw unknown("scene", scene);
        return Simulated.of(impl, Layout.tumbler(size)).after(SETTLING_STEPS);
    }

    /** Every body must still be inside the drum, and the drum must have moved them. */
    @Override
    public void check(List<String> impls, int size, String scene) {
        Layout layout = Layout.tumbler(size);
        double angle = layout.spin() * SETTLING_STEPS * Layout.STEP_SECONDS;
        for (String impl : impls) {
            try (Simulated world = Simulated.of(impl, layout).after(SETTLING_STEPS)) {
                double sideways = 0;
                for (int i = 0; i < size; i++) {
                    double along = world.x(i) * Math.cos(angle) + world.y(i) * Math.sin(angle);
                    double across = world.y(i) * Math.cos(angle) - world.x(i) * Math.sin(angle);
                    if (!(Math.max(Math.abs(along), Math.abs(across)) < Layout.drumSize(size) + 1)) {
                        throw new Disagreement(impl + " let body " + i + " out of the drum");
                    }
                    sideways += Math.abs(world.x(i) - layout.loose().get(i).x()) / size;
                }
                if (sideways < Layout.drumSize(size) / 10) throw new Disagreement(impl + " did not tumble the bodies");
            }
        }
    }
}
