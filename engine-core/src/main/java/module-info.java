import org.jspecify.annotations.NullMarked;

/** Games, scenes, events, the loop and the launcher. */
@NullMarked
@SuppressWarnings("module") // The modules that plug in are on higher floors, so they are absent when this compiles.
module dev.tickwork.core {
    requires transitive dev.tickwork.input;
    requires transitive dev.tickwork.math;
    requires transitive dev.tickwork.memory;
    requires transitive dev.tickwork.time;
    requires info.picocli;
    requires jdk.management;
    requires org.slf4j;

    exports dev.tickwork.core;
    exports dev.tickwork.core.internal to
            dev.tickwork.assets,
            dev.tickwork.audio,
            dev.tickwork.gl,
            dev.tickwork.net,
            dev.tickwork.replay,
            dev.tickwork.samples,
            dev.tickwork.ui;

    opens dev.tickwork.core to
            dev.tickwork.memory;

    uses dev.tickwork.core.internal.Extension;
    uses dev.tickwork.core.internal.ImageDecoder;
    uses dev.tickwork.core.internal.MessageBox;
}
