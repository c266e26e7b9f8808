package dev.tickwork.benchmarks.rigid;

import dev.tickwork.benchmarks.Contest;
import dev.tickwork.benchmarks.Operation;

/** One contestant's world, with sleep off. An operation is one step. */
interface Simulated extends Operation {
    float x(int body);

    float y(int body);

    static Simulated of(String impl, Layout layout) {
        return switch (impl) {
            case Contest.OURS -> new TickworkBodies(layout);
            case "box2d" -> new NativeBodies(layout);
            case "jbox2d" -> new JBox2dBodies(layout);
            case "dyn4j" -> new Dyn4jBodies(layout);
            default -> throw Contest.unknown("impl", impl);
        };
    }

    /** Takes steps that are not timed, and returns this. */
    default Simulated after(int steps) {
        for (int i = 0; i < steps; i++) run();
        return this;
    }
}
