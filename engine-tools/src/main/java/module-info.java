import org.jspecify.annotations.NullMarked;

/** The playtester and the inspector. Core finds this module, so a game needs no code for them. */
@NullMarked
module dev.tickwork.tools {
    requires transitive dev.tickwork.core;
    requires dev.tickwork.replay;
    requires org.slf4j;

    provides dev.tickwork.core.spi.Extension with
            dev.tickwork.tools.internal.explore.ExploreExtension;
}
