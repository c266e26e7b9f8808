package dev.tickwork.zmq.internal.socket;

import dev.tickwork.match.spi.Transport;
import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.channels.SocketChannel;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.zeromq.ZMQ;
import zmq.Msg;
import zmq.Options;
import zmq.ZObject;
import zmq.io.IOThread;
import zmq.io.SessionBase;
import zmq.io.StreamEngine.ErrorReason;
import zmq.pipe.Pipe;

/**
 * Joins one TCP connection to a ZeroMQ socket. JeroMQ's own {@code bind} and {@code connect} give no way to check a
 * connection's frames or to close it, so this takes the place of the session that they would make. The overrides run
 * on JeroMQ's I/O thread, and {@link #open}, {@link #attach} and {@link #close} on the thread that owns the socket.
 */
final class GuardedSession extends SessionBase {
    private static final int MAX_UNSENT = 1024;

    final FrameGuard guard;
    private final byte[] routingId;
    private final Consumer<String> onBroken;
    private final Pipe socketEnd;
    private boolean attached;
    private boolean closed;
    private boolean ending;
    private volatile boolean broken;
    private volatile boolean heard;

    /** Only a JeroMQ object may ask for the I/O thread. */
    private static final class ThreadFinder extends ZObject {
        ThreadFinder(ZMQ.Socket socket) {
            super(socket.base());
        }

        IOThread find() {
            return chooseIoThread(0);
        }
    }

    private GuardedSession(
            ZMQ.Socket socket, Role role, Options options, FrameGuard guard, byte[] id, Consumer<String> onBroken) {
        super(new ThreadFinder(socket).find(), false, socket.base(), options, null);
        this.guard = guard;
        this.routingId = id;
        this.onBroken = onBroken;
        Pipe[] ends =
                Pipe.pair(new ZObject[] {this, socket.base()}, new int[] {role.maxUnread, MAX_UNSENT}, new boolean[2]);
        attachPipe(ends[0]);
        socketEnd = ends[1];
    }

    /**
     * Gives the socket a queue for a connection that may not be there yet.
     *
     * @param routingId what a ROUTER calls the connection, whatever the other end calls itself
     * @param onBroken hears, on the I/O thread, why the connection ended
     */
    static GuardedSession open(
            ZMQ.Socket socket, Role role, @Nullable Keys keys, byte[] routingId, Consumer<String> onBroken) {
        FrameGuard guard = new FrameGuard(role, keys != null);
        Options options = new Options();
        options.type = role.type.type();
        options.recvIdentity = role == Role.LISTENER;
        options.maxMsgSize = guard.maxFrameBytes();
        options.allocator = guard::allocate;
        options.linger = 0;
        // JeroMQ's time-out covers only the greeting, so a session's owner keeps one for the whole handshake.
        options.handshakeIvl = 0;
        // A domain turns away ZMTP 1 and 2, which have no security.
        options.zapDomain = "tickwork";
        if (keys != null) {
            keys.secure(options, role.listens());
        }
        GuardedSession session = new GuardedSession(socket, role, options, guard, routingId, onBroken);
        session.sendPlug(session);
        session.sendBind(socket.base(), session.socketEnd);
        return session;
    }

    /** Hands the connection to JeroMQ, which closes it when the session ends. */
    void attach(SocketChannel channel, Intake intake) throws IOException {
        channel.setOption(StandardSocketOptions.TCP_NODELAY, true);
        sendAttach(this, new GuardedEngine(channel, options, this, intake));
        intake.handedOver();
        attached = true;
    }

    /** Closes the connection once what is queued has gone, or after this long. */
    void close(int lingerMillis) {
        if (!closed) {
            closed = true;
            socketEnd.terminate(false);
            sendTerm(this, attached ? lingerMillis : 0);
        }
    }

    /** Returns whether anything at all has come from the other end. */
    boolean hasHeard() {
        return heard;
    }

    void heard() {
        heard = true;
    }

    boolean isBroken() {
        return broken;
    }

    void broke(String reason) {
        broken = true;
        super.engineError(false, ErrorReason.PROTOCOL);
        onBroken.accept(reason);
    }

    @Override
    public void engineError(boolean handshaked, ErrorReason reason) {
        broke(Transport.CLOSED);
    }

    @Override
    protected void processTerm(int linger) {
        // Both ends may end a session at once.
        if (!ending) {
            ending = true;
            super.processTerm(linger);
        }
    }

    @Override
    protected @Nullable Msg pullMsg() {
        guard.handshakeEnded();
        return super.pullMsg();
    }

    @Override
    protected boolean pushMsg(Msg frame) {
        guard.handshakeEnded();
        if (frame.isIdentity()) {
            Msg id = new Msg(routingId);
            id.setFlags(Msg.IDENTITY);
            return super.pushMsg(id);
        }
        if (!guard.admits(frame)) {
            return true;
        }
        boolean queued = super.pushMsg(frame);
        if (queued) {
            guard.queued(frame);
        }
        return queued;
    }
}
