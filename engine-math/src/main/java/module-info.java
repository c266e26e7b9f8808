import org.jspecify.annotations.NullMarked;

/** Seeded random numbers, exact trigonometry, easing and {@link dev.tickwork.math.Position}. */
@NullMarked
@SuppressWarnings("module") // engine-memory is on the same layer, so it is absent when this compiles.
module dev.tickwork.math {
    requires transitive org.jspecify;
    requires transitive org.joml;

    exports dev.tickwork.math;

    opens dev.tickwork.math to
            dev.tickwork.memory;
}
