import org.jspecify.annotations.NullMarked;

/** Deterministic collision detection and resolution for bodies that do not rotate. */
@NullMarked
module dev.tickwork.physics {
    requires transitive dev.tickwork.math;
    requires transitive dev.tickwork.memory;

    exports dev.tickwork.physics;
    exports dev.tickwork.physics.movement;

    provides dev.tickwork.memory.Correction.Source with
            dev.tickwork.physics.internal.CorrectionSource;

    opens dev.tickwork.physics to
            dev.tickwork.memory;
    opens dev.tickwork.physics.movement to
            dev.tickwork.memory;
}
