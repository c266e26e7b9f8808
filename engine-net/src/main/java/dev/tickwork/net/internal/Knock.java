package dev.tickwork.net.internal;

import dev.tickwork.core.TickworkException;
import dev.tickwork.net.Discovery;
import dev.tickwork.net.internal.match.Invitation;
import dev.tickwork.net.internal.wire.Decoder;
import dev.tickwork.net.internal.wire.Encoder;
import dev.tickwork.net.internal.wire.Lag;
import dev.tickwork.net.internal.wire.Message;
import dev.tickwork.net.internal.wire.Message.Ask;
import dev.tickwork.net.internal.wire.Message.Refused;
import dev.tickwork.net.internal.wire.Message.Room;
import dev.tickwork.net.internal.wire.Transport;
import dev.tickwork.net.internal.wire.Transport.Link;
import dev.tickwork.net.internal.wire.Violation;
import java.net.InetSocketAddress;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The first half of the handshake, which must end before the game can be built: asking a room what it plays. */
final class Knock implements Transport.Receiver {
    /** What is left of five seconds once a JVM has started and stopped. */
    static final long PATIENCE = 3_500_000_000L;

    /** A room that has begun its greeting may be far away, or still loading its game. */
    private static final long PATIENCE_ONCE_GREETED = 15_000_000_000L;

    private static final long PAUSE = 5_000_000;
    /** Time that this thread spends starved of the processor does not count, since a room beside it is starved too. */
    private static final long LONGEST_PAUSE = 2 * PAUSE;

    private static final long REDIAL = 150_000_000;

    /** A room that dislikes the password hangs up. So does one that is just closing, so once proves little. */
    private static final int REBUFFS = 3;

    private final String where;
    private @Nullable Link link;
    private @Nullable Room room;
    private long dialledAt;
    private boolean greeted;
    private int rebuffs;

    private Knock(String where) {
        this.where = where;
    }

    /** Waits for the room's answer, or throws. */
    static Room ask(Transport transport, String address, int port, boolean hasPassword) {
        Knock knock = new Knock(Invitation.where(address, port));
        knock.dialledAt = System.nanoTime() - REDIAL;
        for (long waited = 0; knock.room == null; ) {
            long now = System.nanoTime();
            knock.greeted |= knock.link != null && knock.link.isGreeted();
            boolean outOfTime = waited > (knock.greeted ? PATIENCE_ONCE_GREETED : PATIENCE);
            if (knock.rebuffs >= (outOfTime ? 1 : REBUFFS)) {
                throw new TickworkException(knock.where + " refused the connection. "
                        + (hasPassword
                                ? "The password is wrong, or the room has none."
                                : "If it is a room with a password, pass --password-file."));
            }
            if (outOfTime) {
                throw new TickworkException("Nobody answers at " + knock.where
                        + ". Check the address, and that a room on another machine was started with --bind.");
            }
            if (knock.link == null && now - knock.dialledAt >= REDIAL) {
                knock.dialledAt = now;
                knock.link = transport.dial(address, port, Lag.NONE);
                transport.send(knock.link, Encoder.encode(new Ask()));
            }
            LockSupport.parkNanos(PAUSE);
            transport.poll(knock);
            waited += Math.min(LONGEST_PAUSE, System.nanoTime() - now);
        }
        if (knock.link != null) {
            transport.drop(knock.link);
        }
        return knock.room;
    }

    /** Returns the first room of a game that announces itself, or throws. */
    static InetSocketAddress discover(String game, String address, int port) {
        try (Discovery discovery = Discovery.listen(address, port)) {
            for (long began = System.nanoTime(); System.nanoTime() - began < PATIENCE; LockSupport.parkNanos(PAUSE)) {
                for (Discovery.Found room : discovery.rooms()) {
                    if (room.game().equals(game)) {
                        return Addresses.parse(room.address());
                    }
                }
            }
        }
        throw new TickworkException("No room of " + game
                + " announced itself. Start one with --announce; across machines, both ends need --bind 0.0.0.0.");
    }

    @Override
    public void received(Link from, byte[] bytes, long ageNanos) {
        Message message;
        try {
            message = Decoder.reply(bytes);
        } catch (Violation e) {
            throw new TickworkException(where + " is not a Tickwork room: " + e.reason() + ".", e);
        }
        if (message instanceof Room answer) {
            room = answer;
        } else if (message instanceof Refused refused) {
            throw new TickworkException(where + ": " + refused.reason());
        }
    }

    @Override
    public void closed(Link from, String reason) {
        if (!reason.equals(Transport.CLOSED)) {
            throw new TickworkException(where + " is not a Tickwork room: " + reason + ".");
        }
        link = null;
        rebuffs++;
    }
}
