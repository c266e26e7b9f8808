import org.jspecify.annotations.NullMarked;

/** Rigid bodies with rotation and joints, which roll back exactly. */
@NullMarked
module dev.tickwork.rigid {
    requires transitive dev.tickwork.math;
    requires transitive dev.tickwork.memory;

    exports dev.tickwork.rigid;

    opens dev.tickwork.rigid to
            dev.tickwork.memory;
}
