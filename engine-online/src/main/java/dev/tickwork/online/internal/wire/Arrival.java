package dev.tickwork.online.internal.wire;

import dev.tickwork.match.MatchException;
import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.match.spi.DeskMessage;
import io.netty.channel.Channel;
import io.netty.util.concurrent.Future;
import java.net.InetSocketAddress;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A connection on its way to the desk: it must shake hands and make one request in time. */
@SuppressWarnings("FutureReturnValueIgnored") // A channel that fails closes, and that is what is watched.
public final class Arrival implements Wire.Handler {
    private static final int PATIENCE_SECONDS = 10;

    /** Answers requests, by calling {@link #admit}, {@link #answer} or {@link #refuse} sooner or later. */
    public interface Clerk {
        void serve(Arrival arrival, DeskMessage request);
    }

    private final Channel connection;
    private final InetSocketAddress remote;
    private final Callers callers;
    private final Callers.Caller caller;
    private final Traffic traffic;
    private final Clerk clerk;
    private final Future<?> deadline;
    private @Nullable Wire wire;
    private boolean hasAsked;

    Arrival(
            Channel connection,
            InetSocketAddress remote,
            Callers callers,
            Callers.Caller caller,
            Traffic traffic,
            Clerk clerk) {
        this.connection = connection;
        this.remote = remote;
        this.callers = callers;
        this.caller = caller;
        this.traffic = traffic;
        this.clerk = clerk;
        callers.count(caller, connection);
        Runnable giveUp = connection::close;
        deadline = Loops.whileOpen(
                connection, connection.eventLoop().schedule(giveUp, PATIENCE_SECONDS, TimeUnit.SECONDS));
    }

    /** Says that the handshakes are over, and that the stream's pipeline gives whole messages. */
    void open(Wire.Way way, Channel stream) {
        wire = new Wire(way, connection, stream, remote, traffic);
        wire.limitRates();
        wire.setHandler(this);
    }

    @Override
    public void received(Wire from, byte[] message, boolean isDatagram) {
        if (hasAsked || isDatagram) {
            from.cutOff("it did not wait to be admitted");
            return;
        }
        hasAsked = true;
        DeskMessage request;
        try {
            request = DeskMessage.decode(message);
        } catch (MatchException e) {
            refuse(e.reason(), String.valueOf(e.getMessage()));
            return;
        }
        if (callers.hasTooMany(caller)) {
            refuse(Reason.TOO_MANY_TRIES, "Too many connections come from your network.");
        } else if (callers.isFull()) {
            refuse(Reason.HUB_UNAVAILABLE, "It is full. Try again later.");
        } else {
            clerk.serve(this, request);
        }
    }

    @Override
    public void closed(Wire from, String reason) {}

    public Callers.Caller caller() {
        return caller;
    }

    /** Returns whether anyone still waits for the answer. */
    public boolean isWaiting() {
        return wire != null && wire.isOpen();
    }

    /** Lets the caller in, and returns its wire, which needs a new handler. */
    public Wire admit(DeskMessage.Admitted admitted) {
        deadline.cancel(false);
        Wire open = Objects.requireNonNull(wire);
        open.send(admitted.encode());
        return open;
    }

    /** Gives an answer and hangs up. */
    public void answer(DeskMessage answer) {
        Wire open = Objects.requireNonNull(wire);
        open.send(answer.encode());
        open.finish();
    }

    public void refuse(Reason reason, String sentence) {
        traffic.refusals.merge(reason, 1L, Long::sum);
        answer(new DeskMessage.Refused(reason, sentence));
    }
}
