package dev.tickwork.match.internal;

import dev.tickwork.match.spi.Feed;
import dev.tickwork.match.spi.Lag;
import dev.tickwork.match.spi.Mesh;
import dev.tickwork.match.spi.Transport;
import dev.tickwork.match.spi.Transport.Link;
import dev.tickwork.time.ManualClock;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Connections in memory, with seeded delays, on a clock that the test moves. Their streams behave as TCP does, and their
 * datagrams are lost, repeated and reordered.
 */
final class SimulatedNetwork {
    private static final int MAX_PACKET_BYTES = 1200;

    final ManualClock clock = new ManualClock();
    final SplittableRandom random;
    private final Map<Integer, Node> listeners = new HashMap<>();
    private final Map<Integer, Node> feeds = new HashMap<>();
    private int nextPort = 1;
    int roomPort;
    boolean hasDatagrams;

    /** The share of packets that are lost, and of datagrams that are repeated or come late. */
    double loss;

    boolean shufflesDatagrams = true;

    SimulatedNetwork(long seed) {
        random = new SplittableRandom(seed);
    }

    record Packet(long at, byte[] message) {}

    /** One end of a connection. */
    final class Side implements Link {
        final Node owner;
        final ArrayDeque<Packet> inbox = new ArrayDeque<>();
        final PriorityQueue<Packet> datagrams = new PriorityQueue<>(Comparator.comparingLong(Packet::at));
        Side other;
        long freeAt;
        boolean open = true;
        long lastArrival;

        Side(Node owner) {
            this.owner = owner;
            owner.sides.add(this);
        }

        @Override
        public String address() {
            return "127.0.0.1";
        }

        @Override
        public boolean isGreeted() {
            return other != null;
        }

        @Override
        public boolean hasDatagrams() {
            return hasDatagrams && !owner.blocksDatagrams && (other == null || !other.owner.blocksDatagrams);
        }

        private long delay() {
            return owner.lag.oneWayNanos(random) + other.owner.lag.oneWayNanos(random);
        }

        private boolean happens() {
            return loss > 0 && random.nextDouble() < loss;
        }

        void transmitDatagram(byte[] message) {
            int copies = other == null || !open || happens() ? 0 : shufflesDatagrams && happens() ? 2 : 1;
            for (int i = 0; i < copies; i++) {
                long late = shufflesDatagrams && happens() ? random.nextLong(200_000_000) : 0;
                other.datagrams.add(new Packet(clock.nanos() + delay() + late, message));
            }
        }

        /** Returns what has arrived first, or null. */
        Packet take() {
            Packet streamed = inbox.peek();
            Packet loose = datagrams.peek();
            boolean isLoose = loose != null && (streamed == null || loose.at() < streamed.at());
            Packet first = isLoose ? loose : streamed;
            return first == null || first.at() > clock.nanos() ? null : isLoose ? datagrams.poll() : inbox.poll();
        }

        /** A null message is the end of the stream. */
        void transmit(byte[] message) {
            if (other != null && open) {
                int length = message == null ? 0 : message.length;
                freeAt = Math.max(freeAt, clock.nanos())
                        + length * 1_000_000_000L / Math.min(owner.bytesPerSecond, other.owner.bytesPerSecond);
                long delay = delay();
                for (int sent = 0; sent < length; sent += MAX_PACKET_BYTES) {
                    delay += happens() ? 2 * delay() : 0;
                }
                other.lastArrival = Math.max(other.lastArrival, freeAt + delay);
                other.inbox.add(new Packet(other.lastArrival, message));
            }
        }
    }

    /** One machine. A link's round trip is the sum of its two ends' lags. */
    final class Node implements Transport, Feed, Mesh {
        final List<Side> sides = new ArrayList<>();
        final List<Side> subscribers = new ArrayList<>();

        /** What these machines send here waits on the way, as behind a lost packet. */
        final Set<Node> heldBack = new HashSet<>();

        Lag lag = Lag.NONE;
        long bytesPerSecond = Long.MAX_VALUE;
        boolean reachesFeeds = true;
        boolean blocksDatagrams;
        long packetsSent;
        long packetsReceived;

        /** Changes what this machine sends on its streams. */
        UnaryOperator<byte[]> forger = message -> message;

        Consumer<byte[]> tap = message -> {};
        private long sent;
        private long received;

        @Override
        public String address() {
            return "the room";
        }

        @Override
        public int listenForPeers() {
            listeners.put(nextPort, this);
            return nextPort++;
        }

        @Override
        public int feedPort() {
            feeds.put(nextPort, this);
            return nextPort++;
        }

        @Override
        public Side dial(Lag added) {
            return connect(listeners.get(roomPort));
        }

        @Override
        public String route(Link caller, Link callee) {
            return "";
        }

        @Override
        public Side dialPeer(String address, int port, Lag added) {
            return connect(listeners.get(port));
        }

        @Override
        public Side subscribe(int port, Lag added) {
            Side side = connect(reachesFeeds ? feeds.get(port) : null);
            if (side.other != null) {
                side.other.owner.subscribers.add(side.other);
            }
            return side;
        }

        private Side connect(Node target) {
            Side side = new Side(this);
            if (target != null) {
                side.other = new Side(target);
                side.other.other = side;
            }
            return side;
        }

        @Override
        public void send(Link link, byte[] message) {
            sent += message.length;
            packetsSent++;
            ((Side) link).transmit(forger.apply(message));
        }

        @Override
        public void sendDatagram(Link link, byte[] message) {
            if (!hasDatagrams || message.length > MAX_DATAGRAM_BYTES) {
                throw new AssertionError("A datagram of " + message.length + " bytes cannot go here");
            }
            sent += message.length;
            packetsSent++;
            ((Side) link).transmitDatagram(message);
        }

        @Override
        public boolean hasSubscribers() {
            return !subscribers.isEmpty();
        }

        @Override
        public void publish(byte[] message) {
            subscribers.stream().filter(side -> side.open).forEach(side -> send(side, message));
        }

        @Override
        public void drop(Link link) {
            Side side = (Side) link;
            side.transmit(null);
            side.open = false;
        }

        /** Breaks every connection, and both ends of each find out. */
        void cut() {
            for (Side side : sides) {
                side.transmit(null);
                side.inbox.clear();
                side.datagrams.clear();
                side.inbox.add(new Packet(clock.nanos(), null));
            }
        }

        @Override
        public void poll(Receiver receiver) {
            for (Side side : List.copyOf(sides)) {
                boolean held = side.other != null && heldBack.contains(side.other.owner);
                for (Packet packet; side.open && !held && (packet = side.take()) != null; ) {
                    if (packet.message() != null) {
                        packetsReceived++;
                        received += packet.message().length;
                        tap.accept(packet.message());
                        receiver.received(side, packet.message(), clock.nanos() - packet.at());
                    } else {
                        side.open = false;
                        if (!subscribers.contains(side)) {
                            receiver.closed(side, "its connection closed");
                        }
                    }
                }
            }
            sides.removeIf(side -> !side.open);
        }

        @Override
        public long bytesSent() {
            return sent;
        }

        @Override
        public long bytesReceived() {
            return received;
        }

        @Override
        public void close() {
            sides.forEach(this::drop);
            listeners.values().remove(this);
            feeds.values().remove(this);
        }
    }
}
