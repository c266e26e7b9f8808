package dev.tickwork.physics.internal.solver;

import dev.tickwork.memory.Correction;
import dev.tickwork.physics.PhysicsCorrection;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Which corrections the step at hand leaves out, and which have changed one of a world's results. It is not state. */
public final class Corrections {
    private static final PhysicsCorrection[] ALL = PhysicsCorrection.values();

    // A bit for each correction.
    private int leftOut;
    private int planned;
    private int met;

    public void leaveOut(Set<PhysicsCorrection> corrections) {
        leftOut = 0;
        if (corrections.isEmpty()) return;
        for (PhysicsCorrection correction : ALL) leftOut |= corrections.contains(correction) ? bit(correction) : 0;
    }

    public boolean applies(PhysicsCorrection correction) {
        return (leftOut & bit(correction)) == 0;
    }

    public void beginPlan() {
        planned = 0;
    }

    /** Notes that a correction has changed the step being planned. */
    public void note(PhysicsCorrection correction) {
        planned |= bit(correction);
    }

    public void commit() {
        met |= planned;
    }

    public List<Correction> met() {
        return Arrays.stream(ALL)
                .filter(correction -> (met & bit(correction)) != 0)
                .map(PhysicsCorrection::describe)
                .toList();
    }

    @SuppressWarnings("EnumOrdinal") // The bits are never stored.
    private static int bit(PhysicsCorrection correction) {
        return 1 << correction.ordinal();
    }
}
