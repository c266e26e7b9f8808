package dev.tickwork.net.internal;

import dev.tickwork.core.TickworkException;
import dev.tickwork.net.Discovery;
import dev.tickwork.net.Match;
import dev.tickwork.net.internal.match.Invitation;
import dev.tickwork.net.internal.wire.Message;
import dev.tickwork.net.internal.wire.Reader;
import dev.tickwork.net.internal.wire.Violation;
import dev.tickwork.net.internal.wire.Writer;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Announces a room over UDP: on loopback for a room that listens there, and to each local network for any other. */
public final class Beacon implements AutoCloseable {
    public static final int MAX_BYTES = 1024;

    private static final long MAGIC = 0x5469636B776F726BL; // "Tickwork"
    private static final long EVERY_NANOS = 250_000_000;
    private static final long RELIST_NANOS = 5_000_000_000L;

    private final DatagramChannel channel;
    private final InetAddress bound;
    private final int port;
    private final String name;
    private final boolean needsPassword;
    private long sentAt = System.nanoTime() - EVERY_NANOS;
    private volatile List<InetSocketAddress> targets;
    private long listedAt = System.nanoTime();
    private boolean warned;

    Beacon(InetAddress bound, int port, String name, boolean needsPassword) {
        this.name = name;
        this.needsPassword = needsPassword;
        if (!(bound instanceof Inet4Address)) {
            throw new TickworkException("--announce needs an IPv4 address for --bind");
        }
        this.bound = bound;
        this.port = port;
        targets = bound.isLoopbackAddress()
                ? List.of(new InetSocketAddress(Addresses.resolve(Addresses.LOOPBACK), port))
                : Broadcasts.from(bound, port);
        // Listeners take the room's address from the packet's sender.
        channel = open(new InetSocketAddress(bound, 0));
    }

    /** Returns a channel that never blocks, and shares its port with other listeners on this machine. */
    public static DatagramChannel open(InetSocketAddress address) {
        DatagramChannel channel = null;
        try {
            channel = DatagramChannel.open(
                    address.getAddress() instanceof Inet4Address
                            ? StandardProtocolFamily.INET
                            : StandardProtocolFamily.INET6);
            channel.setOption(StandardSocketOptions.SO_REUSEADDR, address.getPort() != 0);
            channel.setOption(
                    StandardSocketOptions.SO_BROADCAST, !address.getAddress().isLoopbackAddress());
            channel.bind(address).configureBlocking(false);
            return channel;
        } catch (IOException e) {
            if (channel != null) {
                close(channel);
            }
            throw new TickworkException(
                    "Discovery cannot use UDP port " + address.getPort() + " (" + e.getMessage() + ")", e);
        }
    }

    void announce(Match match, String game, int seats) {
        if (System.nanoTime() - sentAt < EVERY_NANOS) {
            return;
        }
        sentAt = System.nanoTime();
        Writer out = new Writer()
                .i64(MAGIC)
                .u16(Message.VERSION)
                .u16(match.port())
                .text(game)
                .text(name);
        out.u8(match.players()).u8(seats).flag(match.hasStarted()).flag(needsPassword);
        byte[] packet = out.toBytes();
        if (!send(packet, targets) && !warned) {
            warned = true;
            LoggerFactory.getLogger(Beacon.class).warn("The room cannot be announced: no network can be reached");
        }
        if (!bound.isLoopbackAddress() && sentAt - listedAt > RELIST_NANOS) {
            listedAt = sentAt;
            // A cable may have been plugged in. Listing the interfaces can take longer than a frame.
            ForkJoinPool.commonPool().execute(() -> targets = Broadcasts.from(bound, port));
        }
    }

    /** Tries every address, and returns whether any took the packet. */
    private boolean send(byte[] packet, List<InetSocketAddress> addresses) {
        boolean sent = false;
        for (InetSocketAddress address : addresses) {
            try {
                channel.send(ByteBuffer.wrap(packet), address);
                sent = true;
            } catch (IOException e) {
                LoggerFactory.getLogger(Beacon.class).trace("No announcement went to {}", address, e);
            }
        }
        return sent;
    }

    /** Returns the room in a packet, or null if the packet is anything else. */
    public static Discovery.@Nullable Found read(byte[] packet, InetAddress from) {
        try {
            Reader in = new Reader(packet);
            if (in.i64() != MAGIC || in.u16() != Message.VERSION) {
                return null;
            }
            int port = in.u16();
            Discovery.Found room = new Announced(
                    Invitation.where(from.getHostAddress(), port),
                    in.text(),
                    in.text(),
                    in.u8(),
                    in.u8(),
                    in.flag(),
                    in.flag());
            in.end();
            return port == 0 ? null : room;
        } catch (Violation e) {
            return null;
        }
    }

    public static void close(DatagramChannel channel) {
        try {
            channel.close();
        } catch (IOException e) {
            LoggerFactory.getLogger(Beacon.class).debug("A discovery socket did not close", e);
        }
    }

    @Override
    public void close() {
        close(channel);
    }

    /** A room's announcement, as it was heard. */
    public record Announced(
            String address, String game, String name, int players, int seats, boolean hasStarted, boolean needsPassword)
            implements Discovery.Found {}
}
