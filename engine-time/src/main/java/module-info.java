import org.jspecify.annotations.NullMarked;

/** Clocks, nested timelines, the fixed-step accumulator and timers counted in ticks. */
@NullMarked
@SuppressWarnings("module") // engine-memory is on the same layer, so it is absent when this compiles.
module dev.tickwork.time {
    requires transitive org.jspecify;

    exports dev.tickwork.time;

    opens dev.tickwork.time to
            dev.tickwork.memory;
}
