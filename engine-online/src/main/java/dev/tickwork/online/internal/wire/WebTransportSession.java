package dev.tickwork.online.internal.wire;

import dev.tickwork.match.spi.Transport;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.handler.codec.http3.DefaultHttp3HeadersFrame;
import io.netty.handler.codec.http3.DefaultHttp3SettingsFrame;
import io.netty.handler.codec.http3.Http3DataFrame;
import io.netty.handler.codec.http3.Http3Headers;
import io.netty.handler.codec.http3.Http3HeadersFrame;
import io.netty.handler.codec.http3.Http3RequestStreamInboundHandler;
import io.netty.handler.codec.http3.Http3ServerConnectionHandler;
import io.netty.handler.codec.http3.Http3Settings;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicStreamChannel;
import io.netty.handler.codec.quic.QuicStreamType;
import io.netty.util.AsciiString;

/** The little of WebTransport that a page needs on top of HTTP/3: one session, one stream, and datagrams. */
@SuppressWarnings("FutureReturnValueIgnored") // A channel that fails closes, and that is what is watched.
final class WebTransportSession extends Http3RequestStreamInboundHandler {
    /** A session is named after its request's stream. Only the connection's first may ask for one. */
    static final int SESSION = 0;

    private static final long ENABLE_WEBTRANSPORT = 0x2b603742L;
    private static final int MAX_HEADER_BYTES = 8192;

    /** The type of a two-way stream, as a variable-length number. */
    private static final int STREAM_TYPE = 0x4041;

    private final Arrival arrival;
    private boolean hasAnswered;

    private WebTransportSession(Arrival arrival) {
        this.arrival = arrival;
    }

    static ChannelHandler http3(Arrival arrival) {
        Http3Settings settings = new Http3Settings((key, value) -> true)
                .maxFieldSectionSize(MAX_HEADER_BYTES)
                .enableConnectProtocol(true)
                .enableH3Datagram(true);
        settings.put(ENABLE_WEBTRANSPORT, 1L);
        ChannelHandler requests = new ChannelInitializer<QuicStreamChannel>() {
            @Override
            protected void initChannel(QuicStreamChannel request) {
                if (request.streamId() == SESSION) {
                    request.pipeline().addLast(new WebTransportSession(arrival));
                } else {
                    QuicPort.closeSoon(request.parent());
                }
            }
        };
        return new Http3ServerConnectionHandler(requests, null, null, new DefaultHttp3SettingsFrame(settings), true);
    }

    @Override
    protected void channelRead(ChannelHandlerContext ctx, Http3HeadersFrame frame) {
        if (hasAnswered) {
            return;
        }
        hasAnswered = true;
        Http3Headers asked = frame.headers();
        boolean isForUs = AsciiString.contentEquals("CONNECT", asked.method())
                && AsciiString.contentEquals("webtransport", asked.protocol())
                && AsciiString.contentEquals(Wire.PATH, asked.path());
        Http3HeadersFrame answer = new DefaultHttp3HeadersFrame();
        if (!isForUs) {
            answer.headers().status("404");
            ctx.writeAndFlush(answer).addListener(QuicStreamChannel.SHUTDOWN_OUTPUT);
            return;
        }
        answer.headers().status("200").add("sec-webtransport-http3-draft", "draft02");
        ctx.writeAndFlush(answer);
        QuicChannel connection = (QuicChannel) ctx.channel().parent();
        connection.parent().pipeline().get(AckSaver.class).wrote(0);
        // The hub opens the stream, because Netty would take one from the page for another HTTP request.
        connection.createStream(QuicStreamType.BIDIRECTIONAL, null).addListener(made -> {
            if (made.getNow() instanceof QuicStreamChannel stream) {
                stream.writeAndFlush(
                        stream.alloc().buffer().writeShort(STREAM_TYPE).writeByte(SESSION));
                Pipelines.frameStream(stream, Transport.MAX_REQUEST_BYTES);
                arrival.open(Wire.Way.WEB_TRANSPORT, stream);
            } else {
                QuicPort.closeSoon(connection);
            }
        });
    }

    @Override
    protected void channelRead(ChannelHandlerContext ctx, Http3DataFrame capsule) {
        capsule.release();
    }

    @Override
    protected void channelInputClosed(ChannelHandlerContext ctx) {
        QuicPort.closeSoon(ctx.channel().parent());
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext ctx, Throwable cause) {
        QuicPort.closeSoon(ctx.channel().parent());
    }
}
