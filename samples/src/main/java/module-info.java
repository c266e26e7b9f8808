import org.jspecify.annotations.NullMarked;

/** The sample games. The module is open so that the engine can copy their state. */
@NullMarked
open module dev.tickwork.samples {
    requires dev.tickwork.assets;
    requires dev.tickwork.core;
    requires dev.tickwork.ecs;
    requires dev.tickwork.net;
    requires dev.tickwork.online;
    requires dev.tickwork.physics;
    requires dev.tickwork.ui;
    requires dev.tickwork.replay;
    requires dev.tickwork.rigid;
    requires ch.qos.logback.classic;
    requires ch.qos.logback.core;
    requires org.slf4j;

    provides ch.qos.logback.classic.spi.Configurator with
            dev.tickwork.samples.Logging;
}
