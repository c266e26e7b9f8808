package dev.tickwork.online.internal.game;

import dev.tickwork.core.Options;
import dev.tickwork.core.TickworkException;
import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.match.spi.DeskMessage;
import dev.tickwork.match.spi.DeskMessage.Admitted;
import dev.tickwork.match.spi.DeskMessage.Join;
import dev.tickwork.match.spi.Lag;
import dev.tickwork.match.spi.Transport;
import dev.tickwork.match.spi.Transport.Link;
import dev.tickwork.online.internal.Station;
import dev.tickwork.online.internal.wire.Arrival;
import dev.tickwork.online.internal.wire.Door;
import dev.tickwork.online.internal.wire.Pages;
import dev.tickwork.online.internal.wire.Wire;
import java.security.SecureRandom;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The links of a room that this machine runs, on the same kind of port as a hub's. */
final class ServerTransport implements Transport {
    private static final long LINGER_MILLIS = 900;
    private static final long PAUSE_NANOS = 5_000_000;

    /** How much one member may have waiting for the game's thread. */
    private static final int MAX_WAITING_BYTES = 2 << 20;

    private static final int MESSAGE_WEIGHT = 64;

    /** A message, or with none the end of its link. */
    @SuppressWarnings("ArrayRecordComponent") // Nothing compares these.
    private record Arrived(Member from, byte @Nullable [] message, String reason, long at) {}

    private final CompletableFuture<Station> opening;
    private final Lag lag;
    private final Queue<Arrived> inbox = new ConcurrentLinkedQueue<>();
    private final Set<Member> members = new HashSet<>();
    private @Nullable CompletableFuture<?> closing;
    private boolean isAnnounced;
    private long bytesSent;
    private long bytesReceived;

    private final class Member implements Link, Wire.Handler {
        final Wire wire;
        final AtomicInteger waitingBytes = new AtomicInteger();
        boolean isDropped;

        Member(Wire wire) {
            this.wire = wire;
        }

        @Override
        public String address() {
            return wire.address();
        }

        @Override
        public boolean hasDatagrams() {
            return wire.hasDatagrams();
        }

        @Override
        public void received(Wire from, byte[] message, boolean isDatagram) {
            if (waitingBytes.addAndGet(message.length + MESSAGE_WEIGHT) > MAX_WAITING_BYTES) {
                from.cutOff("it sent too much");
            } else {
                inbox.add(new Arrived(this, message, "", System.nanoTime()));
            }
        }

        @Override
        public void closed(Wire from, String reason) {
            inbox.add(new Arrived(this, null, reason, System.nanoTime()));
        }
    }

    /** Begins to listen, once the server of the run before has given its port back. */
    ServerTransport(Options options, @Nullable ServerTransport previous) {
        lag = Lag.of(options);
        opening = CompletableFuture.supplyAsync(
                () -> {
                    if (previous != null) {
                        previous.awaitClosed();
                    }
                    return listen(options);
                },
                ServerTransport::inBackground);
    }

    private static void inBackground(Runnable task) {
        Thread thread = new Thread(task, "tickwork-online-port");
        thread.setDaemon(true);
        thread.start();
    }

    private Station listen(Options options) {
        MatchOptions.Password password = options.get(MatchOptions.PASSWORD);
        Door door = new Door(password == null ? "" : password.text(), new SecureRandom());
        int port = options.get(MatchOptions.SERVE, options.get(MatchOptions.HOST, 0L))
                .intValue();
        Station station = new Station(options, "tickwork-online-server");
        try {
            station.listen(
                    port,
                    path -> path.equals("/healthz") ? new Pages.Page(200, "ok\n") : null,
                    (arrival, request) -> serve(door, arrival, request));
            return station;
        } catch (RuntimeException e) {
            station.close(0);
            throw e;
        }
    }

    private void serve(Door door, Arrival arrival, DeskMessage request) {
        if (!(request instanceof Join join && join.code().isEmpty())) {
            arrival.refuse(Reason.BAD_ADDRESS, "This is a game's server, not a hub. Join it by its address alone.");
        } else if (door.letsIn(arrival, join)) {
            Member member = new Member(arrival.admit(new Admitted("", door.pass(false), false)));
            member.wire.setHandler(member);
            member.wire.setLag(lag);
            members.add(member);
            member.wire.whenClosed(() -> members.remove(member));
        }
    }

    @Override
    public boolean isOpen() {
        if (!isAnnounced && opening.isDone()) {
            System.out.println("server=" + address());
            isAnnounced = true;
        }
        return isAnnounced;
    }

    @Override
    public String address() {
        try {
            return opening.join().address().toString();
        } catch (CompletionException e) {
            throw e.getCause() instanceof TickworkException refusal ? refusal : e;
        }
    }

    @Override
    public Link dial(Lag added) {
        throw new IllegalStateException("A room does not dial");
    }

    @Override
    public void send(Link link, byte[] message) {
        bytesSent += message.length;
        onWire(link, wire -> wire.send(message));
    }

    @Override
    public void sendDatagram(Link link, byte[] message) {
        bytesSent += message.length;
        onWire(link, wire -> wire.sendDatagram(message));
    }

    @Override
    public void drop(Link link) {
        ((Member) link).isDropped = true;
        onWire(link, Wire::finish);
    }

    private void onWire(Link link, Consumer<Wire> action) {
        Wire wire = ((Member) link).wire;
        if (closing == null) {
            wire.loop().execute(() -> action.accept(wire));
        }
    }

    @Override
    public void poll(Transport.Receiver receiver) {
        long now = System.nanoTime();
        for (Arrived next = inbox.peek(); next != null && next.at() - now <= 0; next = inbox.peek()) {
            inbox.remove();
            Member member = next.from();
            byte[] message = next.message();
            if (member.isDropped) {
                continue;
            }
            if (message == null) {
                receiver.closed(member, next.reason());
            } else {
                member.waitingBytes.addAndGet(-message.length - MESSAGE_WEIGHT);
                bytesReceived += message.length;
                receiver.received(member, message, System.nanoTime() - next.at());
            }
        }
    }

    @Override
    public long bytesSent() {
        return bytesSent;
    }

    @Override
    public long bytesReceived() {
        return bytesReceived;
    }

    @Override
    public boolean pause() {
        LockSupport.parkNanos(PAUSE_NANOS);
        return true;
    }

    @Override
    public synchronized void close() {
        if (closing == null) {
            closing = opening.thenAcceptAsync(
                    station -> {
                        station.loop().execute(() -> List.copyOf(members).forEach(member -> member.wire.finish()));
                        station.close(LINGER_MILLIS);
                    },
                    ServerTransport::inBackground);
        }
    }

    /** Blocks until the port is free, if this is closing. */
    void awaitClosed() {
        CompletableFuture<?> begun;
        synchronized (this) {
            begun = closing;
        }
        if (begun != null) {
            begun.handle((result, neverOpened) -> true).join();
        }
    }
}
