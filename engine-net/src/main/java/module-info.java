import org.jspecify.annotations.NullMarked;

/** An authoritative server and peer-to-peer rollback over ZeroMQ. Core finds this module, so a game needs no code. */
@NullMarked
module dev.tickwork.net {
    requires transitive dev.tickwork.core;
}
