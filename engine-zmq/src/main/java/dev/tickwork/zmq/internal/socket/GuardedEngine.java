package dev.tickwork.zmq.internal.socket;

import java.nio.channels.SocketChannel;
import org.slf4j.LoggerFactory;
import zmq.Options;
import zmq.io.IOThread;
import zmq.io.SessionBase;
import zmq.io.StreamEngine;

/**
 * JeroMQ's reader and writer of one connection, made to end that connection whenever it throws. Left alone, it throws at
 * many a malformed frame, and then spins on it or leaves the I/O thread deaf to every other connection.
 */
final class GuardedEngine extends StreamEngine {
    private final GuardedSession session;
    private final Intake intake;
    private final Runnable read = super::inEvent;
    private final Runnable write = super::outEvent;
    private final Runnable resumeWriting = super::restartOutput;
    private boolean plugging;

    GuardedEngine(SocketChannel channel, Options options, GuardedSession session, Intake intake) {
        super(channel, options, "");
        this.session = session;
        this.intake = intake;
    }

    @Override
    public void plug(IOThread thread, SessionBase owner) {
        long began = System.nanoTime();
        plugging = true;
        super.plug(thread, owner);
        plugging = false;
        intake.takenUp(began, System.nanoTime());
    }

    @Override
    public void inEvent() {
        // Plugging in tries a read whether or not anything has come.
        if (!plugging) {
            session.heard();
        }
        guard(read);
    }

    @Override
    public void outEvent() {
        guard(write);
    }

    @Override
    public void restartInput() {
        guard(super::restartInput);
    }

    @Override
    public void restartOutput() {
        guard(resumeWriting);
    }

    @Override
    public void zapMsgAvailable() {
        guard(super::zapMsgAvailable);
    }

    private void guard(Runnable step) {
        try {
            if (!session.isBroken()) {
                step.run();
            }
        } catch (BadFrameException e) {
            drop(e.reason());
        } catch (RuntimeException | AssertionError e) {
            LoggerFactory.getLogger(GuardedEngine.class).debug("JeroMQ could not read a connection", e);
            drop("it sent something that is not ZeroMQ");
        }
    }

    private void drop(String reason) {
        if (!session.isBroken()) {
            session.broke(reason);
            terminate();
        }
    }
}
