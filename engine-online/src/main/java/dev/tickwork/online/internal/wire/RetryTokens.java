package dev.tickwork.online.internal.wire;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.handler.codec.quic.QuicTokenHandler;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import javax.crypto.KeyGenerator;
import javax.crypto.Mac;

/** Makes a QUIC caller show that it hears at its address, before it costs anything or counts against that address. */
final class RetryTokens implements QuicTokenHandler {
    private static final int TAG_BYTES = 16;
    private static final int HEAD_BYTES = Long.BYTES + TAG_BYTES;
    private static final int MAX_ID_BYTES = 20;
    private static final long LIFE_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final Mac mac;
    private final Predicate<InetSocketAddress> admits;
    private final long epoch = System.nanoTime();

    /** {@code admits} has the last word on a caller whose token is good. */
    RetryTokens(Predicate<InetSocketAddress> admits) {
        this.admits = admits;
        try {
            mac = Mac.getInstance("HmacSHA256");
            mac.init(KeyGenerator.getInstance("HmacSHA256").generateKey());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every Java platform has HmacSHA256", e);
        }
    }

    @Override
    public boolean writeToken(ByteBuf out, ByteBuf connectionId, InetSocketAddress caller) {
        long now = System.nanoTime() - epoch;
        byte[] id = ByteBufUtil.getBytes(connectionId);
        out.writeLong(now).writeBytes(tag(now, id, caller)).writeBytes(id);
        return true;
    }

    @Override
    public int validateToken(ByteBuf token, InetSocketAddress caller) {
        if (token.readableBytes() < HEAD_BYTES) {
            return -1;
        }
        int start = token.readerIndex();
        long madeAt = token.getLong(start);
        byte[] tag = ByteBufUtil.getBytes(token, start + Long.BYTES, TAG_BYTES);
        byte[] id = ByteBufUtil.getBytes(token, start + HEAD_BYTES, token.readableBytes() - HEAD_BYTES);
        boolean isGood =
                MessageDigest.isEqual(tag, tag(madeAt, id, caller)) && System.nanoTime() - epoch - madeAt < LIFE_NANOS;
        return isGood && admits.test(caller) ? HEAD_BYTES : -1;
    }

    private byte[] tag(long madeAt, byte[] id, InetSocketAddress caller) {
        mac.update(ByteBuffer.allocate(Long.BYTES + 2 * Integer.BYTES)
                .putLong(madeAt)
                .putInt(caller.getPort())
                .putInt(id.length)
                .array());
        mac.update(id);
        return Arrays.copyOf(mac.doFinal(caller.getAddress().getAddress()), TAG_BYTES);
    }

    @Override
    public int maxTokenLength() {
        return HEAD_BYTES + MAX_ID_BYTES;
    }
}
