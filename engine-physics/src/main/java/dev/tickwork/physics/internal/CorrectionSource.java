package dev.tickwork.physics.internal;

import dev.tickwork.memory.Correction;
import dev.tickwork.physics.PhysicsCorrection;
import java.util.Arrays;
import java.util.List;

/** Tells replays which corrections this build of physics has. */
public final class CorrectionSource implements Correction.Source {
    @Override
    public List<Correction> corrections() {
        return Arrays.stream(PhysicsCorrection.values())
                .map(PhysicsCorrection::describe)
                .toList();
    }
}
