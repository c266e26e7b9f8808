package dev.tickwork.online.internal.wire;

import dev.tickwork.match.spi.Lag;
import dev.tickwork.match.spi.Transport;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.EventLoop;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.channel.socket.ChannelInputShutdownReadComplete;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicStreamChannel;
import io.netty.util.NetUtil;
import java.net.InetSocketAddress;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One open connection of any kind: messages in order, and perhaps datagrams. It belongs to its loop's thread. */
@SuppressWarnings("FutureReturnValueIgnored") // A channel that fails closes, and that is what is watched.
public final class Wire {
    /** The path of both WebTransport and WebSocket. */
    static final String PATH = "/tickwork";

    static final int IDLE_SECONDS = 30;

    private static final Logger LOG = LoggerFactory.getLogger(Wire.class);
    private static final int HEARTBEAT_SECONDS = 5;
    private static final int LINGER_SECONDS = 5;
    private static final int MAX_QUEUED_BYTES = 4 << 20;

    /** When all wires together have queued this much, those with more than a little waiting are cut off. */
    private static final long MAX_QUEUED_IN_ALL = 256 << 20;

    private static final int A_LITTLE = 64 << 10;

    /** What a message costs besides its bytes, in a queue and in a sender's allowance. */
    private static final int MESSAGE_WEIGHT = 128;

    private static final int BURST_BYTES = 18 << 20;
    private static final int BYTES_PER_SECOND = 4 << 20;
    private static final int BURST_MESSAGES = 5000;
    private static final int MESSAGES_PER_SECOND = 1000;

    public enum Way {
        QUIC,
        WEB_TRANSPORT,
        WEB_SOCKET,
        SEALED_WEB_SOCKET
    }

    /** Hears a wire, but never from within a call to it. */
    public interface Handler {
        void received(Wire wire, byte[] message, boolean isDatagram);

        /** The wire is gone, other than by {@link #finish}. The reason completes "dropped because ...". */
        void closed(Wire wire, String reason);
    }

    private final Way way;
    private final Channel connection;
    private final Channel stream;
    private final @Nullable AckSaver acks;
    private final String address;
    private final Traffic traffic;
    private @Nullable Handler handler;
    private @Nullable Allowance bytesAllowed;
    private @Nullable Allowance messagesAllowed;
    private @Nullable DelayLine incoming;
    private @Nullable DelayLine outgoing;
    private String reason = Transport.CLOSED;
    private boolean isOver;
    private boolean isFinishing;
    private int queued;

    /** For a WebSocket, the stream is the connection. Its pipeline must read and write whole messages as buffers. */
    Wire(Way way, Channel connection, Channel stream, InetSocketAddress remote, Traffic traffic) {
        this.way = way;
        this.connection = connection;
        this.stream = stream;
        this.traffic = traffic;
        acks = connection instanceof QuicChannel
                ? connection.parent().pipeline().get(AckSaver.class)
                : null;
        address = NetUtil.toSocketAddressString(remote);
        stream.pipeline().addLast(new Reader(false));
        if (hasDatagrams()) {
            connection.pipeline().addLast(new Reader(true));
        }
        traffic.open.merge(way, 1, Integer::sum);
        connection.closeFuture().addListener(closed -> {
            traffic.open.merge(way, -1, Integer::sum);
            if (!loop().isShuttingDown()) {
                loop().execute(() -> delay(incoming, this::reportClosed));
            }
        });
    }

    public EventLoop loop() {
        return connection.eventLoop();
    }

    public Way way() {
        return way;
    }

    public String address() {
        return address;
    }

    public boolean hasDatagrams() {
        return way == Way.QUIC || way == Way.WEB_TRANSPORT;
    }

    public boolean isOpen() {
        return !isOver && connection.isOpen();
    }

    /** Runs a task once the connection has closed, for whatever reason. */
    public void whenClosed(Runnable task) {
        connection.closeFuture().addListener(closed -> task.run());
    }

    public void setHandler(Handler next) {
        handler = next;
    }

    /** Adds half of a round trip's delay each way. */
    public void setLag(Lag lag) {
        if (!lag.equals(Lag.NONE)) {
            incoming = new DelayLine(loop(), lag);
            outgoing = new DelayLine(loop(), lag);
        }
    }

    /** Holds the other end to the rates that a player needs. */
    void limitRates() {
        long now = System.nanoTime();
        bytesAllowed = new Allowance(BURST_BYTES, BYTES_PER_SECOND, now);
        messagesAllowed = new Allowance(BURST_MESSAGES, MESSAGES_PER_SECOND, now);
    }

    /** Keeps the connection from falling idle, even while the game's own thread is busy. */
    void startHeartbeat() {
        Runnable beat = () -> send(new byte[0]);
        Loops.whileOpen(
                connection,
                loop().scheduleWithFixedDelay(beat, HEARTBEAT_SECONDS, HEARTBEAT_SECONDS, TimeUnit.SECONDS));
    }

    public void send(byte[] message) {
        if (isOver) {
            return;
        }
        if (queued > (traffic.bytesQueued > MAX_QUEUED_IN_ALL ? A_LITTLE : MAX_QUEUED_BYTES)) {
            cutOff("it did not read what it was sent");
            return;
        }
        queue(message.length + MESSAGE_WEIGHT);
        delay(outgoing, () -> write(message));
    }

    private void write(byte[] message) {
        count(message);
        stream.writeAndFlush(Unpooled.wrappedBuffer(message)).addListener(written -> {
            queue(-message.length - MESSAGE_WEIGHT);
            hurry(message.length);
            hangUpIfAllSent();
        });
        hurry(message.length);
    }

    private void queue(int bytes) {
        queued += bytes;
        traffic.bytesQueued += bytes;
    }

    private void hurry(int bytes) {
        if (acks != null && connection.isOpen()) {
            acks.wrote(bytes);
        }
    }

    public void sendDatagram(byte[] message) {
        if (!hasDatagrams()) {
            send(message);
        } else if (outgoing != null) {
            outgoing.inAnyOrder(() -> writeDatagram(message));
        } else {
            writeDatagram(message);
        }
    }

    private void writeDatagram(byte[] message) {
        if (!isOpen()) {
            return;
        }
        count(message);
        ByteBuf datagram = connection.alloc().directBuffer(message.length + 1);
        if (way == Way.WEB_TRANSPORT) {
            datagram.writeByte(WebTransportSession.SESSION);
        }
        connection.writeAndFlush(datagram.writeBytes(message));
        connection.parent().flush();
        if (acks != null) {
            acks.sentDatagram();
        }
    }

    private void count(byte[] message) {
        traffic.messagesOut++;
        traffic.bytesOut += message.length;
    }

    /** Closes once what was sent has arrived, or once the other end has had time to read it. Nothing more is heard. */
    public void finish() {
        handler = null;
        if (isOver) {
            return;
        }
        isOver = true;
        isFinishing = true;
        closeAfter(IDLE_SECONDS);
        hangUpIfAllSent();
    }

    private void hangUpIfAllSent() {
        if (!isFinishing || queued > 0 || !connection.isOpen()) {
            return;
        }
        isFinishing = false;
        // The other end closes when it has read this, since closing from here could lose what is on its way.
        if (stream instanceof QuicStreamChannel quic) {
            loop().execute(() -> {
                quic.shutdownOutput();
                hurry(0);
            });
        } else {
            stream.writeAndFlush(new CloseWebSocketFrame(WebSocketCloseStatus.NORMAL_CLOSURE));
        }
        closeAfter(LINGER_SECONDS);
    }

    private void closeAfter(int seconds) {
        Runnable giveUp = this::closeSoon;
        Loops.whileOpen(connection, loop().schedule(giveUp, seconds, TimeUnit.SECONDS));
    }

    /** Closes at once, for a fault of the other end's that completes "dropped because ...". */
    public void cutOff(String fault) {
        if (!isOver) {
            isOver = true;
            reason = fault;
            traffic.cutOff++;
            LOG.debug("{} was dropped because {}", address, fault);
        }
        closeSoon();
    }

    /** Closing within QUIC's own reading would free what it is reading from. */
    private void closeSoon() {
        if (connection.isOpen() && !loop().isShuttingDown()) {
            loop().execute(() -> {
                // This passes by the goodbyes of WebSocket and TLS, which wait for an end that may not read.
                ChannelHandlerContext first = connection.pipeline().firstContext();
                (first == null || hasDatagrams() ? connection : first).close();
                if (acks != null) {
                    acks.wrote(0);
                }
            });
        }
    }

    private static void delay(@Nullable DelayLine line, Runnable task) {
        if (line == null) {
            task.run();
        } else {
            line.inOrder(task);
        }
    }

    private void reportClosed() {
        Handler last = handler;
        handler = null;
        isOver = true;
        if (last != null) {
            last.closed(this, reason);
        }
    }

    private void read(ByteBuf buffer, boolean isDatagram) {
        if (isOver) {
            return;
        }
        if (messagesAllowed != null && bytesAllowed != null) {
            long now = System.nanoTime();
            if (!messagesAllowed.spend(1, now) || !bytesAllowed.spend(buffer.readableBytes(), now)) {
                cutOff("it sent too much");
                return;
            }
        }
        if (isDatagram
                && way == Way.WEB_TRANSPORT
                && (!buffer.isReadable() || buffer.readByte() != WebTransportSession.SESSION)) {
            return;
        }
        if (!buffer.isReadable()) {
            return;
        }
        byte[] message = ByteBufUtil.getBytes(buffer);
        traffic.messagesIn++;
        traffic.bytesIn += message.length;
        if (incoming == null) {
            deliver(message, isDatagram);
        } else if (isDatagram) {
            incoming.inAnyOrder(() -> deliver(message, true));
        } else {
            incoming.inOrder(() -> deliver(message, false));
        }
    }

    private void deliver(byte[] message, boolean isDatagram) {
        if (handler != null && !isOver) {
            handler.received(this, message, isDatagram);
        }
    }

    private final class Reader extends SimpleChannelInboundHandler<ByteBuf> {
        private final boolean isOfDatagrams;

        Reader(boolean isOfDatagrams) {
            super(ByteBuf.class);
            this.isOfDatagrams = isOfDatagrams;
        }

        @Override
        protected void channelRead0(ChannelHandlerContext ctx, ByteBuf buffer) {
            read(buffer, isOfDatagrams);
        }

        @Override
        public void userEventTriggered(ChannelHandlerContext ctx, Object event) {
            if (event instanceof ChannelInputShutdownEvent || event instanceof ChannelInputShutdownReadComplete) {
                closeSoon();
            }
        }

        @Override
        public void channelInactive(ChannelHandlerContext ctx) {
            closeSoon();
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext ctx, Throwable cause) {
            LOG.debug("The connection with {} failed", address, cause);
            if (isOfDatagrams) {
                return; // QUIC itself closes the connection if the fault is one that it cannot pass over.
            }
            if (cause instanceof TooLongFrameException) {
                cutOff("it sent a message that is too long");
            } else if (cause instanceof DecoderException) {
                cutOff("it sent bytes that are not a message");
            } else {
                closeSoon();
            }
        }
    }
}
