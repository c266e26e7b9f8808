import org.jspecify.annotations.NullMarked;

/** Matches over ZeroMQ, with their command-line options. Core finds this module, so a game needs no code. */
@NullMarked
module dev.tickwork.zmq {
    requires transitive dev.tickwork.match;
    // JeroMQ needs it for CURVE but names it as optional, so without this line nothing would resolve it.
    requires jnacl;
    requires org.slf4j;
    requires org.zeromq.jeromq;

    exports dev.tickwork.zmq;

    provides dev.tickwork.core.spi.Extension with
            dev.tickwork.zmq.internal.ZmqExtension;
}
