package dev.tickwork.zmq.internal.discovery;

import dev.tickwork.core.TickworkException;
import dev.tickwork.match.ListedRoom;
import dev.tickwork.match.MatchStatus;
import dev.tickwork.zmq.RoomFinder;
import dev.tickwork.zmq.internal.Addresses;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Announces a room over UDP: on loopback for a room that listens there, and to each local network for any other. */
public final class Beacon implements AutoCloseable {
    public static final int MAX_BYTES = 1024;

    private static final long MAGIC = 0x5469636B776F726BL; // "Tickwork"
    private static final int VERSION = 1;
    private static final long EVERY_NANOS = 250_000_000;
    private static final int FIXED_BYTES = 20;
    private static final long RELIST_NANOS = 5_000_000_000L;

    /** What could steer a terminal or forge a line in a log. */
    private static final Pattern UNSAFE_TO_SHOW =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    private final DatagramChannel channel;
    private final InetAddress bound;
    private final int port;
    private final String name;
    private final boolean needsPassword;
    private long sentAt = System.nanoTime() - EVERY_NANOS;
    private volatile List<InetSocketAddress> targets;
    private long listedAt = System.nanoTime();
    private boolean warned;

    public Beacon(InetAddress bound, int port, String name, boolean needsPassword) {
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

    public void announce(MatchStatus match, int roomPort, String game, int seats) {
        if (System.nanoTime() - sentAt < EVERY_NANOS) {
            return;
        }
        sentAt = System.nanoTime();
        byte[] gameBytes = game.getBytes(StandardCharsets.UTF_8);
        byte[] nameBytes = name.getBytes(StandardCharsets.UTF_8);
        ByteBuffer out = ByteBuffer.allocate(FIXED_BYTES + gameBytes.length + nameBytes.length);
        out.putLong(MAGIC).putChar((char) VERSION).putChar((char) roomPort);
        out.putChar((char) gameBytes.length).put(gameBytes);
        out.putChar((char) nameBytes.length).put(nameBytes);
        out.put((byte) match.players().size()).put((byte) seats);
        byte[] packet = out.put((byte) (match.hasStarted() ? 1 : 0))
                .put((byte) (needsPassword ? 1 : 0))
                .array();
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
    public static RoomFinder.@Nullable Found read(byte[] packet, InetAddress from) {
        ByteBuffer in = ByteBuffer.wrap(packet);
        try {
            if (in.getLong() != MAGIC || in.getChar() != VERSION) {
                return null;
            }
            int port = in.getChar();
            String game = text(in);
            String name = text(in);
            int players = Byte.toUnsignedInt(in.get());
            int seats = Byte.toUnsignedInt(in.get());
            int started = in.get();
            int locked = in.get();
            if (port == 0 || in.hasRemaining() || ((started | locked) & ~1) != 0) {
                return null;
            }
            String address = Addresses.format(from.getHostAddress(), port);
            return new RoomFinder.Found(game, new ListedRoom(address, name, players, seats, started == 1, locked == 1));
        } catch (BufferUnderflowException e) {
            return null;
        }
    }

    private static String text(ByteBuffer in) {
        byte[] bytes = new byte[in.getChar()];
        in.get(bytes);
        return UNSAFE_TO_SHOW.matcher(new String(bytes, StandardCharsets.UTF_8)).replaceAll("?");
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
}
