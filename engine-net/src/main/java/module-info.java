import org.jspecify.annotations.NullMarked;

/** An authoritative server and peer-to-peer rollback over ZeroMQ. Core finds this module, so a game needs no code. */
@NullMarked
module dev.tickwork.net {
    requires transitive dev.tickwork.core;
    requires dev.tickwork.replay;
    requires dev.tickwork.ui;
    // JeroMQ needs it for CURVE but names it as optional, so without this line nothing would resolve it.
    requires jnacl;
    requires org.slf4j;
    requires org.zeromq.jeromq;

    exports dev.tickwork.net;

    provides dev.tickwork.core.internal.Extension with
            dev.tickwork.net.internal.NetExtension;
}
