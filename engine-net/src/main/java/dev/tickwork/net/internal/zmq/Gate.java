package dev.tickwork.net.internal.zmq;

import dev.tickwork.core.TickworkException;
import dev.tickwork.net.internal.match.Invitation;
import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.channels.SocketChannel;
import java.util.Collection;
import java.util.Comparator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.zeromq.ZMQ;
import org.zeromq.ZMQException;
import org.zeromq.ZMonitor;
import zmq.Msg;

/**
 * Binds a socket and keeps hold of its TCP connections, because ZeroMQ itself can neither limit their number, nor close
 * one, nor limit the frames in a message.
 */
final class Gate {
    static final int MAX_CONNECTIONS = 256;

    /** A handshake with encryption and a subscription take fewer frames than this. */
    private static final int FRAMES_PER_HANDSHAKE = 8;

    private static final int BACKLOG = 256;
    private static final int HANDSHAKE_MILLIS = 5000;

    /** One TCP connection. */
    static final class Entry {
        final SocketChannel channel;
        final String address;
        volatile long lastHeard = System.nanoTime();
        volatile @Nullable Connection link;

        Entry(SocketChannel channel, String address) {
            this.channel = channel;
            this.address = address;
        }

        /** Makes ZeroMQ read the end of the stream, so that it takes the connection down in its usual way. */
        void shut() {
            try {
                channel.shutdownInput();
            } catch (IOException e) {
                LoggerFactory.getLogger(Gate.class).trace("It had closed already", e);
            }
        }
    }

    /** By address and port, as ZeroMQ writes them in a message's metadata. */
    private final Map<String, Entry> entries = new ConcurrentHashMap<>();

    private final AtomicLong unexplainedFrames = new AtomicLong();
    private final int port;

    /** Binds, or closes the socket and throws. {@code later} moves work to the pump's thread. */
    Gate(
            ZMQ.Socket socket,
            InetAddress address,
            int port,
            @Nullable Keys keys,
            Consumer<Runnable> later,
            Consumer<Entry> onClosed) {
        socket.setIPv6(address instanceof Inet6Address);
        socket.setBacklog(BACKLOG);
        socket.setHandshakeIvl(HANDSHAKE_MILLIS);
        // A domain turns away the old ZeroMQ protocols, which have neither security nor metadata.
        socket.setZapDomain("tickwork");
        if (keys != null) {
            keys.secureListener(socket);
        }
        socket.setMsgAllocator(size -> {
            unexplainedFrames.incrementAndGet();
            return new Msg(size);
        });
        socket.setEventHook(
                event -> {
                    if (event.getValue() instanceof SocketChannel channel) {
                        if (event.getEvent() == ZMonitor.Event.ACCEPTED) {
                            accepted(channel);
                        } else {
                            later.accept(() -> closed(channel, onClosed));
                        }
                    }
                },
                ZMQ.EVENT_ACCEPTED | ZMQ.EVENT_DISCONNECTED);
        String where = Invitation.where(address.getHostAddress(), port);
        try {
            socket.bind("tcp://" + where);
        } catch (ZMQException e) {
            socket.close();
            throw new TickworkException("Cannot listen on " + where + ": " + whyNot(address, port) + ".", e);
        }
        String endpoint = socket.getLastEndpoint();
        this.port = Integer.parseInt(endpoint.substring(endpoint.lastIndexOf(':') + 1));
    }

    /** JeroMQ reports every failure to bind as a busy port. */
    private static String whyNot(InetAddress address, int port) {
        try {
            new ServerSocket(port, 1, address).close();
        } catch (IOException e) {
            String cause = String.valueOf(e.getMessage());
            if (!cause.contains("in use")) {
                return cause;
            }
        }
        return "the port is in use. Choose another, or 0 for any free one";
    }

    int port() {
        return port;
    }

    int connections() {
        return entries.size();
    }

    @Nullable
    Entry entry(String addressAndPort) {
        return entries.get(addressAndPort);
    }

    Collection<Entry> entries() {
        return entries.values();
    }

    /** Notes that some frames were part of a good message. */
    void explain(int frames) {
        unexplainedFrames.addAndGet(-frames);
    }

    /** Returns whether more than {@code limit} frames have come that made no good message, and if so starts afresh. */
    boolean isFlooded(int limit) {
        // Unused allowances must not pile up into room for a flood.
        long frames = unexplainedFrames.updateAndGet(count -> Math.max(count, -FRAMES_PER_HANDSHAKE * MAX_CONNECTIONS));
        if (frames > limit) {
            unexplainedFrames.addAndGet(-frames);
        }
        return frames > limit;
    }

    private void accepted(SocketChannel channel) {
        explain(FRAMES_PER_HANDSHAKE);
        InetAddress from = channel.socket().getInetAddress();
        Entry entry = new Entry(channel, from.getHostAddress());
        entries.put(entry.address + ":" + channel.socket().getPort(), entry);
        if (entries.size() > MAX_CONNECTIONS) {
            // The longest silent stranger goes, so that idle connections cannot lock a player out.
            entries.values().stream()
                    .filter(other -> other.link == null)
                    .min(Comparator.comparingLong(other -> other.lastHeard))
                    .ifPresent(oldest -> {
                        entries.values().remove(oldest);
                        oldest.shut();
                    });
        }
    }

    private void closed(SocketChannel channel, Consumer<Entry> onClosed) {
        for (Entry entry : entries.values()) {
            if (entry.channel.equals(channel)) {
                onClosed.accept(entry);
                entries.values().remove(entry);
            }
        }
    }
}
