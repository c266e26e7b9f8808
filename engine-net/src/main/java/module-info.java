import org.jspecify.annotations.NullMarked;

/** Networked play over ZeroMQ, with a lobby screen. Core finds this module, so a game needs no code. */
@NullMarked
module dev.tickwork.net {
    requires transitive dev.tickwork.core;
    requires transitive dev.tickwork.lobby;
    requires transitive dev.tickwork.zmq;
    // A game that is linked with this module alone records and replays too.
    requires dev.tickwork.replay;
    requires dev.tickwork.ui;
    requires org.slf4j;

    exports dev.tickwork.net;

    provides dev.tickwork.core.spi.Extension with
            dev.tickwork.net.internal.NetExtension;
}
