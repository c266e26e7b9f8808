package dev.tickwork.match.internal.desk;

import dev.tickwork.match.MatchException;
import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.match.spi.DeskMessage;
import dev.tickwork.match.spi.DeskMessage.Admitted;
import dev.tickwork.match.spi.DeskMessage.Join;
import dev.tickwork.match.spi.Dialler;
import dev.tickwork.match.spi.HubAddress;
import dev.tickwork.match.spi.Lag;
import dev.tickwork.match.spi.Transport;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A player's links to one room, which a front desk finds or makes first. Each link is a connection of its own. */
public final class DeskTransport implements Transport {
    private final Dialler dialler;
    private final Visit first;
    private final Consumer<String> opened;
    private final List<Visit> links = new ArrayList<>();
    private @Nullable Admitted admitted;
    private boolean hasDialled;
    private long bytesSent;
    private long bytesReceived;

    /** {@code opened} hears the code of a room that was made for this machine. */
    public DeskTransport(Dialler dialler, HubAddress hub, DeskMessage request, Consumer<String> opened) {
        this.dialler = dialler;
        this.opened = opened;
        first = new Visit(dialler, hub, request, Lag.NONE);
    }

    @Override
    public boolean isOpen() {
        if (admitted == null) {
            first.poll(null);
            MatchException failure = first.failure();
            if (failure != null) {
                throw failure;
            }
            if (first.answer() instanceof Admitted answer) {
                admitted = answer;
                if (answer.isOpener()) {
                    opened.accept(answer.code());
                }
            }
        }
        return admitted != null;
    }

    @Override
    public String address() {
        return first.hub().toString();
    }

    @Override
    public @Nullable String roomCode() {
        return admitted == null || admitted.code().isEmpty() ? null : admitted.code();
    }

    @Override
    public boolean isOpener() {
        return admitted != null && admitted.isOpener();
    }

    @Override
    public Link dial(Lag lag) {
        Admitted room = Objects.requireNonNull(admitted);
        Visit link = !hasDialled && lag.equals(Lag.NONE)
                ? first
                : new Visit(dialler, first.hub(), new Join(room.code(), "", room.pass()), lag);
        if (!hasDialled && link != first) {
            first.close();
        }
        hasDialled = true;
        links.add(link);
        return link;
    }

    @Override
    public void send(Link link, byte[] message) {
        bytesSent += message.length;
        ((Visit) link).send(message);
    }

    @Override
    public void sendDatagram(Link link, byte[] message) {
        bytesSent += message.length;
        ((Visit) link).sendDatagram(message);
    }

    @Override
    public void drop(Link link) {
        ((Visit) link).close();
    }

    @Override
    public void poll(Receiver receiver) {
        for (int i = 0; i < links.size(); i++) {
            Visit link = links.get(i);
            link.poll(receiver);
            bytesReceived += link.takeBytesReceived();
            if (link.isOver()) {
                links.remove(i--);
                report(link, receiver);
            }
        }
    }

    /** A match dials again after a link has closed, which is of no use if the room is gone. */
    private static void report(Visit link, Receiver receiver) {
        MatchException failure = link.failure();
        if (failure == null) {
            return;
        }
        if (failure.reason() == Reason.NO_SUCH_ROOM) {
            throw new MatchException(Reason.CONNECTION_LOST, "The room at " + link.address() + " has closed.");
        }
        if (failure.reason() == Reason.UNTRUSTED || failure.reason() == Reason.OTHER_PROTOCOL) {
            throw failure;
        }
        receiver.closed(link, CLOSED);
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
    public String advice(boolean hungUp) {
        return "Check the network, and try again.";
    }

    @Override
    public boolean pause() {
        return dialler.pause();
    }

    @Override
    public void close() {
        first.close();
        links.forEach(Visit::close);
    }
}
