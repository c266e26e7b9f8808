import org.jspecify.annotations.NullMarked;

/** Games, scenes, events, the loop and the launcher. */
@NullMarked
module dev.tickwork.core {
    requires transitive dev.tickwork.input;
    requires transitive dev.tickwork.math;
    requires transitive dev.tickwork.memory;
    requires transitive dev.tickwork.time;
    requires info.picocli;
    requires jdk.management;
    requires org.slf4j;

    exports dev.tickwork.core;
    exports dev.tickwork.core.spi;

    opens dev.tickwork.core to
            dev.tickwork.memory;

    uses dev.tickwork.core.spi.GlyphCoverage;
    uses dev.tickwork.core.spi.Extension;
    uses dev.tickwork.core.spi.MessageBox;
}
