package dev.tickwork.match.internal.transfer;

import dev.tickwork.match.internal.wire.ProtocolException;
import dev.tickwork.match.internal.wire.Version2;
import dev.tickwork.match.internal.wire.Version2.Piece;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.zip.Deflater;

/** Sends a state in pieces. It compresses as it goes, and keeps few enough on the way that nothing waits long behind them. */
public final class OutgoingState implements AutoCloseable {
    /** The most bytes that may be unacknowledged. */
    public static final int WINDOW = 14 * Version2.PIECE_BYTES;

    /** The same where the sender's own input shares the stream. */
    public static final int SHARED_WINDOW = 4 * Version2.PIECE_BYTES;

    private final long id;
    private final Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    private long sent;
    private long got;
    private boolean sentLast;

    public OutgoingState(long id, BaseState.Packed state) {
        this.id = id;
        deflater.setInput(state.difference());
        deflater.finish();
    }

    public long id() {
        return id;
    }

    /** Notes an acknowledgement, and returns how many bytes it adds. */
    public long got(long bytes) {
        if (bytes < got || bytes > sent) {
            throw new ProtocolException("it acknowledged a part of a state that it was not sent");
        }
        long added = bytes - got;
        got = bytes;
        return added;
    }

    /** Sends as many pieces as the window allows. */
    public void send(int window, Consumer<Piece> to) {
        while (!sentLast && sent + Version2.PIECE_BYTES - got <= window) {
            byte[] bytes = new byte[Version2.PIECE_BYTES];
            int length = 0;
            while (length < bytes.length && !deflater.finished()) {
                length += deflater.deflate(bytes, length, bytes.length - length);
            }
            sent += length;
            sentLast = deflater.finished();
            to.accept(new Piece(id, sentLast, Arrays.copyOf(bytes, length)));
        }
    }

    public boolean hasArrived() {
        return sentLast && got == sent;
    }

    @Override
    public void close() {
        deflater.end();
    }
}
