package dev.tickwork.online.internal.game;

import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.match.spi.Connection;
import dev.tickwork.match.spi.HubAddress;
import dev.tickwork.match.spi.Lag;
import dev.tickwork.online.internal.wire.Race;
import dev.tickwork.online.internal.wire.Wire;
import io.netty.channel.EventLoop;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** One connection that this machine dialled, between the game's thread and the sockets'. */
final class Call implements Connection, Race.Finish, Wire.Handler {
    /** More than this can only wait here if the other end floods. */
    private static final long MAX_WAITING_BYTES = 48 << 20;

    private static final int MESSAGE_WEIGHT = 64;

    @SuppressWarnings("ArrayRecordComponent") // Nothing compares these.
    private record Arrived(byte[] message, long at) {}

    private final SocketDialler dialler;
    private final HubAddress address;
    private final Lag lag;
    private final Queue<Arrived> inbox = new ConcurrentLinkedQueue<>();
    private final AtomicLong waitingBytes = new AtomicLong();
    private volatile @Nullable Reason ending;
    private volatile @Nullable Wire wire;
    private boolean hasReportedEnding;

    // These three are guarded by this object's lock.
    private final List<byte[]> unsent = new ArrayList<>();
    private @Nullable Runnable cancel;
    private boolean isClosed;

    Call(SocketDialler dialler, HubAddress address, Lag lag) {
        this.dialler = dialler;
        this.address = address;
        this.lag = lag;
    }

    /** Does the slow part, on a thread of its own. */
    void begin() {
        try {
            List<InetAddress> found = List.of(InetAddress.getAllByName(address.host()));
            EventLoop loop = dialler.loop();
            if (loop == null) {
                failed(Reason.UNREACHABLE);
                return;
            }
            Race race = new Race(loop, address, found, dialler.planFor(address), this);
            synchronized (this) {
                if (!isClosed) {
                    cancel = () -> loop.execute(race::cancel);
                    race.start();
                }
            }
        } catch (UnknownHostException e) {
            failed(Reason.BAD_ADDRESS);
        } catch (RuntimeException | LinkageError e) {
            LoggerFactory.getLogger(Call.class).error("Dialling {} failed", address.authority(), e);
            failed(Reason.UNREACHABLE);
        }
    }

    @Override
    public synchronized void connected(Wire opened) {
        dialler.connected(address, opened.hasDatagrams());
        if (isClosed) {
            opened.cutOff("the call was cancelled");
            return;
        }
        opened.setHandler(this);
        opened.setLag(lag);
        opened.whenClosed(() -> dialler.forget(this));
        unsent.forEach(opened::send);
        unsent.clear();
        wire = opened;
    }

    @Override
    public void failed(Reason reason) {
        ending = reason;
        dialler.forget(this);
    }

    @Override
    public void received(Wire from, byte[] message, boolean isDatagram) {
        if (waitingBytes.addAndGet(message.length + MESSAGE_WEIGHT) > MAX_WAITING_BYTES) {
            from.cutOff("it sent too much");
        } else {
            inbox.add(new Arrived(message, System.nanoTime()));
        }
    }

    @Override
    public void closed(Wire from, String reason) {
        ending = Reason.CONNECTION_LOST;
    }

    @Override
    public synchronized void send(byte[] message) {
        Wire open = wire;
        if (isClosed || ending != null) {
            return;
        }
        if (open == null) {
            unsent.add(message);
        } else {
            onLoop(open, () -> open.send(message));
        }
    }

    /** The loop stops with the window, which may be before a run has heard that its connection closed. */
    private static void onLoop(Wire open, Runnable task) {
        if (!open.loop().isShuttingDown()) {
            open.loop().execute(task);
        }
    }

    @Override
    public boolean hasDatagrams() {
        Wire open = wire;
        return open != null && open.hasDatagrams();
    }

    @Override
    public synchronized void sendDatagram(byte[] message) {
        Wire open = wire;
        if (open != null && !isClosed) {
            onLoop(open, () -> open.sendDatagram(message));
        }
    }

    @Override
    public void poll(Connection.Listener listener) {
        Reason reason = ending;
        long now = System.nanoTime();
        // What comes meanwhile waits for the next frame, so that a flood cannot keep this one from ending.
        for (Arrived next = inbox.peek(); next != null && next.at() - now <= 0; next = inbox.peek()) {
            inbox.remove();
            waitingBytes.addAndGet(-next.message().length - MESSAGE_WEIGHT);
            listener.received(next.message(), System.nanoTime() - next.at());
        }
        if (reason != null && !hasReportedEnding) {
            hasReportedEnding = true;
            listener.closed(reason);
        }
    }

    @Override
    public synchronized void close() {
        if (isClosed) {
            return;
        }
        isClosed = true;
        Wire open = wire;
        if (open != null) {
            onLoop(open, open::finish);
            return;
        }
        if (cancel != null && ending == null) {
            cancel.run();
        }
        dialler.forget(this);
    }
}
