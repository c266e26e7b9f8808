import org.jspecify.annotations.NullMarked;

/** The protocol, prediction and rollback of a match, over any transport. */
@NullMarked
module dev.tickwork.match {
    requires transitive dev.tickwork.core;
    requires org.slf4j;

    exports dev.tickwork.match;
    exports dev.tickwork.match.spi;

    provides dev.tickwork.core.spi.Extension with
            dev.tickwork.match.internal.HostingExtension,
            dev.tickwork.match.internal.MatchExtension;
}
