package dev.tickwork.online.internal.wire;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The plain text that a port gives to a probe or a scraper. */
@SuppressWarnings("FutureReturnValueIgnored") // A channel that fails closes, and that is what is watched.
public interface Pages {
    record Page(int status, String text) {}

    /** Returns the page at a path, or null if there is none. */
    @Nullable
    Page at(String path);

    /** Answers a request and hangs up. */
    static void serve(ChannelHandlerContext ctx, HttpRequest request, Pages pages) {
        Page found =
                request.decoderResult().isSuccess() ? pages.at(new QueryStringDecoder(request.uri()).rawPath()) : null;
        Page page = found != null ? found : new Page(404, "Not found\n");
        FullHttpResponse response = new DefaultFullHttpResponse(
                HttpVersion.HTTP_1_1,
                HttpResponseStatus.valueOf(page.status()),
                Unpooled.copiedBuffer(page.text(), StandardCharsets.UTF_8));
        response.headers()
                .set(HttpHeaderNames.CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")
                .set(HttpHeaderNames.CONNECTION, HttpHeaderValues.CLOSE)
                .setInt(HttpHeaderNames.CONTENT_LENGTH, response.content().readableBytes());
        ctx.writeAndFlush(response).addListener(ChannelFutureListener.CLOSE);
    }
}
