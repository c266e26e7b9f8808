package dev.tickwork.benchmarks.broadphase;

import dev.tickwork.benchmarks.Contest;
import dev.tickwork.benchmarks.Operation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Moves boxes and reports exactly which pairs overlap. {@link Boxes#of} lists the scenes. */
public class BroadPhaseBenchmark extends Contest {
    @Param({OURS, BASELINE, "dyn4j", "jbox2d"})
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
        Boxes boxes = Boxes.of(size, scene).orElseThrow(() -> unknown("scene", scene));
        return switch (impl) {
            case OURS -> new TickworkPairs(boxes);
            case BASELINE -> new SortedGrid(boxes);
            case "dyn4j" -> new Dyn4jTree(boxes);
            case "jbox2d" -> new JBox2dTree(boxes);
            default -> throw unknown("impl", impl);
        };
    }
}
