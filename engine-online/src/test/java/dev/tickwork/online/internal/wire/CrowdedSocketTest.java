package dev.tickwork.online.internal.wire;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.channel.socket.DatagramPacket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** Each time that QUIC hears that reading is complete, it may send a packet that only acknowledges. */
class CrowdedSocketTest {
    private final EmbeddedChannel socket = new EmbeddedChannel();
    private long now;
    private int completions;

    private AckSaver install(boolean isShared) {
        AckSaver acks = new AckSaver(isShared, () -> now);
        socket.freezeTime();
        socket.pipeline().addLast(new ReadPacer(acks::isCrowded), acks, new ChannelInboundHandlerAdapter() {
            @Override
            public void channelRead(ChannelHandlerContext ctx, Object packet) {}

            @Override
            public void channelReadComplete(ChannelHandlerContext ctx) {
                completions++;
            }
        });
        return acks;
    }

    private void read(int packets, int bytes) {
        for (int i = 0; i < packets; i++) {
            InetSocketAddress to = new InetSocketAddress(InetAddress.getLoopbackAddress(), 1);
            socket.pipeline().fireChannelRead(new DatagramPacket(Unpooled.wrappedBuffer(new byte[bytes]), to));
        }
        socket.pipeline().fireChannelReadComplete();
    }

    private int completionsDuring(int millis, Runnable eachMillisecond) {
        completions = 0;
        for (int i = 0; i < millis; i++) {
            eachMillisecond.run();
            now += 1_000_000;
            socket.advanceTimeBy(1, TimeUnit.MILLISECONDS);
            socket.runPendingTasks();
        }
        return completions;
    }

    @Test
    void aCrowdIsAcknowledgedRarelyEvenWhileOneOfItTakesAState() {
        install(true);
        completionsDuring(500, () -> read(30, 60));

        assertThat(completionsDuring(1000, () -> read(30, 60))).isBetween(3, 5);
        assertThat(completionsDuring(1000, () -> {
                    read(30, 60);
                    read(1, 1200);
                }))
                .isBetween(45, 51);
    }

    @Test
    void aSocketIsPromptAgainOnceItsCrowdHasGone() {
        install(true);
        completionsDuring(510, () -> read(30, 60));
        assertThat(completionsDuring(1000, () -> {})).isOne();

        assertThat(completionsDuring(1000, () -> read(1, 60))).isBetween(23, 26);
        assertThat(completionsDuring(100, () -> read(1, 1200))).isEqualTo(100);
    }

    @Test
    void onlyACrowdedSocketThatHasBeenEmptiedPausesAndOnlyForAMoment() {
        install(true);
        read(30, 60);
        assertThat(socket.config().isAutoRead()).isTrue();
        completionsDuring(500, () -> read(30, 60));

        read(ReadPacer.PACKETS_PER_READ, 60);
        assertThat(socket.config().isAutoRead()).isTrue();
        read(30, 60);
        assertThat(socket.config().isAutoRead()).isFalse();
        completionsDuring(1, () -> {});
        assertThat(socket.config().isAutoRead()).isTrue();
    }

    @Test
    void aPlayerWhoSendsEachTickAcknowledgesWithItsDatagramsAlone() {
        AckSaver acks = install(false);
        for (int tick = 0; tick < 60; tick++) {
            read(1, 60);
            assertThat(completionsDuring(16, () -> {})).isZero();
            acks.sentDatagram();
            assertThat(completions).isOne();
        }
    }
}
