package dev.tickwork.core.internal;

import dev.tickwork.core.Simulation;
import dev.tickwork.input.InputFrame;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What core's other packages need of a {@link Simulation}, and games must not have. */
public abstract class SimulationAccess {
    private static @Nullable SimulationAccess granted;

    /** {@link Simulation} calls this as its class loads, so it has run wherever there is a simulation. */
    public static void grant(SimulationAccess access) {
        granted = access;
    }

    public static SimulationAccess get() {
        return Objects.requireNonNull(granted);
    }

    /** Returns the parts of a seat's frame that the last step asked for, as {@link InputReads}'s bits. */
    public abstract int asked(Simulation simulation, int seat);

    /** Returns whether a seat's pointer moved for the last step, without counting as a read. */
    public abstract boolean hasPointerMoved(Simulation simulation, int seat);

    /**
     * Makes the state what it would be had the last tick run on {@code frame}. That is only right if the step {@linkplain
     * InputReads would have read the same} from it.
     */
    public abstract void amendLastInput(Simulation simulation, int seat, InputFrame frame);

    /** Has these probes measure every later step, in place of any before. */
    public abstract void probeWith(Simulation simulation, List<StepProbe> probes);
}
