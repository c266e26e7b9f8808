package dev.tickwork.match.internal.desk;

import dev.tickwork.match.MatchException;
import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.match.spi.Connection;
import dev.tickwork.match.spi.DeskMessage;
import dev.tickwork.match.spi.DeskMessage.Admitted;
import dev.tickwork.match.spi.DeskMessage.Browse;
import dev.tickwork.match.spi.DeskMessage.Moved;
import dev.tickwork.match.spi.DeskMessage.Refused;
import dev.tickwork.match.spi.DeskMessage.Rooms;
import dev.tickwork.match.spi.Dialler;
import dev.tickwork.match.spi.HubAddress;
import dev.tickwork.match.spi.Lag;
import dev.tickwork.match.spi.Transport;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One request at a front desk, followed to whichever hub answers it. Once admitted, it is a link to the room. */
public final class Visit implements Transport.Link, Connection.Listener {
    private static final int MAX_MOVES = 3;
    private static final long PATIENCE_NANOS = 20_000_000_000L;

    private final Dialler dialler;
    private final DeskMessage request;
    private final Lag lag;
    private final List<byte[]> unsent = new ArrayList<>();
    private final long began = System.nanoTime();
    private HubAddress hub;
    private Connection connection;
    private int moves;
    private boolean isOver;
    private @Nullable HubAddress movedTo;
    private @Nullable DeskMessage answer;
    private @Nullable MatchException failure;
    private Transport.@Nullable Receiver receiver;
    private long bytesReceived;

    public Visit(Dialler dialler, HubAddress hub, DeskMessage request, Lag lag) {
        this.dialler = dialler;
        this.hub = hub;
        this.request = request;
        this.lag = lag;
        connection = dialler.dial(hub, lag);
        connection.send(request.encode());
    }

    /** Hands the room's messages, if there are any yet, to {@code roomReceiver}. */
    public void poll(Transport.@Nullable Receiver roomReceiver) {
        if (isOver) {
            return;
        }
        receiver = roomReceiver;
        connection.poll(this);
        HubAddress next = movedTo;
        if (next != null) {
            movedTo = null;
            hub = next;
            connection.close();
            connection = dialler.dial(hub, lag);
            connection.send(request.encode());
        } else if (answer == null && System.nanoTime() - began > PATIENCE_NANOS) {
            closed(Reason.UNREACHABLE);
        }
    }

    @Override
    public void received(byte[] message, long ageNanos) {
        if (isOver || movedTo != null) {
            return;
        }
        if (answer == null) {
            try {
                hear(DeskMessage.decode(message));
            } catch (MatchException e) {
                fail(e.reason(), hub.authority() + ": " + e.getMessage());
            }
        } else if (receiver != null) {
            bytesReceived += message.length;
            receiver.received(this, message, ageNanos);
        }
    }

    private void hear(DeskMessage message) {
        if (message instanceof Refused refused) {
            throw new MatchException(refused.reason(), refused.message());
        } else if (message instanceof Moved moved) {
            if (++moves > MAX_MOVES) {
                throw new MatchException(Reason.HUB_UNAVAILABLE, "The hubs disagree on where the room is.");
            }
            movedTo = moved.hub();
        } else if (request instanceof Browse ? message instanceof Rooms : message instanceof Admitted) {
            answer = message;
            unsent.forEach(connection::send);
            unsent.clear();
        } else {
            throw new MatchException(Reason.OTHER_PROTOCOL, "The answer does not fit the question.");
        }
    }

    @Override
    public void closed(Reason reason) {
        if (isOver || movedTo != null) {
            return;
        }
        String where = hub.authority();
        switch (reason) {
            case BAD_ADDRESS -> fail(reason, "The name " + hub.host() + " is not known. Check the address.");
            case UNREACHABLE -> fail(reason, "Nobody answers at " + where + ". Check the address and the network.");
            case UNTRUSTED ->
                fail(
                        reason,
                        hub.key() == null
                                ? where
                                        + " has no valid certificate. If it has a key of its own, give its whole address."
                                : where + " does not have the key that the address names. Ask for its address again.");
            default -> fail(reason, where + " hung up.");
        }
    }

    private void fail(Reason reason, String message) {
        failure = new MatchException(reason, message);
        close();
    }

    void send(byte[] message) {
        if (isOver) {
            return;
        }
        if (answer == null) {
            unsent.add(message);
        } else {
            connection.send(message);
        }
    }

    void sendDatagram(byte[] message) {
        if (!isOver && hasDatagrams()) {
            connection.sendDatagram(message);
        }
    }

    public void close() {
        if (!isOver) {
            isOver = true;
            connection.close();
        }
    }

    public boolean isOver() {
        return isOver;
    }

    /** Returns the hub that was last asked. */
    HubAddress hub() {
        return hub;
    }

    public @Nullable DeskMessage answer() {
        return answer;
    }

    public @Nullable MatchException failure() {
        return failure;
    }

    /** Returns the bytes of the room's messages since the last call. */
    long takeBytesReceived() {
        long bytes = bytesReceived;
        bytesReceived = 0;
        return bytes;
    }

    @Override
    public String address() {
        return hub.authority();
    }

    /** A link is only made to a room that the desk has shown to be there. */
    @Override
    public boolean isGreeted() {
        return true;
    }

    @Override
    public boolean hasDatagrams() {
        return answer != null && connection.hasDatagrams();
    }
}
