import org.jspecify.annotations.NullMarked;

/** The playtester and the inspector. Core finds this module, so a game needs no code for them. */
@NullMarked
module dev.tickwork.tools {
    requires transitive dev.tickwork.core;
    requires de.siegmar.fastcsv;
    requires dev.tickwork.ecs;
    requires dev.tickwork.physics;
    requires dev.tickwork.replay;
    requires dev.tickwork.rigid;
    requires dev.tickwork.ui;
    requires java.management;
    requires java.xml;
    requires org.objectweb.asm;
    requires org.objectweb.asm.tree;
    requires org.slf4j;

    exports dev.tickwork.tools;

    provides dev.tickwork.core.spi.Extension with
            dev.tickwork.tools.internal.explore.ExploreExtension,
            dev.tickwork.tools.internal.inspect.command.QueryExtension,
            dev.tickwork.tools.internal.inspect.window.InspectorExtension;
}
