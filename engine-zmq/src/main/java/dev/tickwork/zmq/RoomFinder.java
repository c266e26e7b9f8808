package dev.tickwork.zmq;

import dev.tickwork.core.TickworkException;
import dev.tickwork.zmq.internal.Addresses;
import dev.tickwork.zmq.internal.discovery.Beacon;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Hears the rooms that announce themselves. It only listens. {@code engine-net} offers it as {@code RoomFinder}. */
public final class RoomFinder implements AutoCloseable {
    /** The UDP port that rooms announce themselves on unless told another. */
    public static final int DEFAULT_PORT = 27_460;

    private static final long FORGET_AFTER_NANOS = 2_000_000_000L;
    private static final int MAX_ROOMS = 256;
    private static final int MAX_READS = 4096;

    private final DatagramChannel channel;
    private final Map<String, Heard> heard = new TreeMap<>();

    /**
     * What a room says of itself. Anyone on the network can say it, so treat it as a hint.
     *
     * <p>A later release may add components, and will keep this constructor.
     */
    public record Found(
            String address,
            String game,
            String name,
            int players,
            int seats,
            boolean hasStarted,
            boolean needsPassword) {}

    private record Heard(Found room, long nanos) {}

    private RoomFinder(DatagramChannel channel) {
        this.channel = channel;
    }

    /**
     * Starts listening.
     *
     * @param address {@code 0.0.0.0} to hear the local network, or {@code 127.0.0.1} for rooms that listen on loopback
     * @throws TickworkException if the port cannot be used
     */
    public static RoomFinder listen(String address, int port) {
        return new RoomFinder(Beacon.open(new InetSocketAddress(Addresses.resolve(address), port)));
    }

    /** Returns the rooms heard in the last two seconds, by address. It does not wait; rooms speak four times a second. */
    public List<Found> rooms() {
        long now = System.nanoTime();
        heard.values().removeIf(entry -> now - entry.nanos() > FORGET_AFTER_NANOS);
        ByteBuffer buffer = ByteBuffer.allocate(Beacon.MAX_BYTES);
        try {
            for (int i = 0; i < MAX_READS && channel.receive(buffer.clear()) instanceof InetSocketAddress from; i++) {
                Found room = Beacon.read(Arrays.copyOf(buffer.array(), buffer.position()), from.getAddress());
                if (room != null && (heard.size() < MAX_ROOMS || heard.containsKey(room.address()))) {
                    heard.put(room.address(), new Heard(room, now));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return heard.values().stream().map(Heard::room).toList();
    }

    @Override
    public void close() {
        Beacon.close(channel);
    }
}
