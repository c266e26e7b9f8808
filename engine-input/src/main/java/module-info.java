import org.jspecify.annotations.NullMarked;

/** Keys, mouse and gamepads turned into actions, one frame per seat and tick. */
@NullMarked
@SuppressWarnings("module") // engine-memory is on the same layer, so it is absent when this compiles.
module dev.tickwork.input {
    requires transitive org.jspecify;

    exports dev.tickwork.input;

    opens dev.tickwork.input to
            dev.tickwork.memory;
}
