package dev.tickwork.online;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.match.spi.Connection;
import dev.tickwork.match.spi.DeskMessage;
import dev.tickwork.match.spi.DeskMessage.GameId;
import dev.tickwork.match.spi.Dialler;
import dev.tickwork.match.spi.HubAddress;
import dev.tickwork.match.spi.Lag;
import java.util.ArrayDeque;
import java.util.Queue;

/** A connection that a test works by hand. */
public final class Phone implements Connection.Listener {
    public static final GameId GAME = new GameId("Arena", "1", 2);

    public final Connection connection;
    private final Queue<byte[]> heard = new ArrayDeque<>();
    private Reason ending;

    public Phone(Dialler dialler, Object address, Lag lag) {
        connection = dialler.dial(HubAddress.parse(address.toString()), lag);
    }

    public static Phone asking(Dialler dialler, Object address, DeskMessage request) {
        Phone phone = new Phone(dialler, address, Lag.NONE);
        phone.connection.send(request.encode());
        return phone;
    }

    /** Asks, hears the answer, and stays on the line if it may. */
    public static DeskMessage ask(Dialler dialler, Object address, DeskMessage request) {
        return asking(dialler, address, request).answer();
    }

    public DeskMessage answer() {
        return DeskMessage.decode(next());
    }

    /** Returns the next message, or null if none has come yet. */
    public byte[] peek() {
        connection.poll(this);
        return heard.peek();
    }

    public byte[] next() {
        Waiting.until(() -> peek() != null || ending != null);
        assertThat(heard).as("what came before the ending " + ending).isNotEmpty();
        return heard.remove();
    }

    public Reason ending() {
        Waiting.until(() -> {
            connection.poll(this);
            return ending != null;
        });
        return ending;
    }

    @Override
    public void received(byte[] message, long ageNanos) {
        heard.add(message);
    }

    @Override
    public void closed(Reason reason) {
        ending = reason;
    }
}
