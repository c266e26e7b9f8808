import org.jspecify.annotations.NullMarked;

/** Matches at a hub or an online server, and the hub itself. Core finds this module, so a game needs no code. */
@NullMarked
module dev.tickwork.online {
    requires transitive dev.tickwork.match;
    requires info.picocli;
    requires io.netty.buffer;
    requires io.netty.codec;
    requires io.netty.codec.classes.quic;
    requires io.netty.codec.http;
    requires io.netty.codec.http3;
    requires static io.netty.codec.redis;
    requires io.netty.common;
    requires io.netty.handler;
    requires io.netty.transport;
    requires org.slf4j;

    exports dev.tickwork.online;

    provides dev.tickwork.core.spi.Extension with
            dev.tickwork.online.internal.game.OnlineExtension;
}
