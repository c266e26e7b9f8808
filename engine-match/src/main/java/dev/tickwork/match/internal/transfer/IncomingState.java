package dev.tickwork.match.internal.transfer;

import dev.tickwork.match.internal.wire.ProtocolException;
import dev.tickwork.match.internal.wire.Version2;
import dev.tickwork.match.internal.wire.Version2.Got;
import dev.tickwork.match.internal.wire.Version2.Offer;
import dev.tickwork.match.internal.wire.Version2.Piece;
import java.io.ByteArrayOutputStream;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/** Gathers the pieces of a state that may come from anyone. It holds no more than the offer said. */
public final class IncomingState implements AutoCloseable {
    private static final int ACKNOWLEDGED_EVERY = 2 * Version2.PIECE_BYTES;

    private final Offer offer;
    private final Inflater inflater = new Inflater();
    private final ByteArrayOutputStream difference = new ByteArrayOutputStream();
    private final byte[] buffer = new byte[16 << 10];
    private long got;
    private long acknowledged;
    private boolean isWhole;

    public IncomingState(Offer offer) {
        this.offer = offer;
    }

    public Offer offer() {
        return offer;
    }

    /** Takes the next piece, or throws {@link ProtocolException}. */
    public void add(Piece piece) {
        got += piece.bytes().length;
        if (got > mostPacked(offer)) {
            throw damaged();
        }
        inflater.setInput(piece.bytes());
        try {
            for (int length; (length = inflater.inflate(buffer)) > 0; ) {
                if (difference.size() + length > offer.size()) {
                    throw damaged();
                }
                difference.write(buffer, 0, length);
            }
        } catch (DataFormatException e) {
            throw damaged();
        }
        isWhole = piece.isLast();
        if (isWhole && (!inflater.finished() || difference.size() != offer.size())) {
            throw damaged();
        }
    }

    /** Returns the most that an offer's pieces may hold together. DEFLATE adds little to what it cannot shrink. */
    public static long mostPacked(Offer offer) {
        return offer.size() + offer.size() / 64L + 1024;
    }

    /** Returns the acknowledgement that is due, or null. */
    public @Nullable Got takeAcknowledgement() {
        if (got == acknowledged || (!isWhole && got - acknowledged < ACKNOWLEDGED_EVERY)) {
            return null;
        }
        acknowledged = got;
        return new Got(offer.id(), got);
    }

    public float progress() {
        return (float) difference.size() / offer.size();
    }

    /** Returns the state's bytes after the last piece, or throws {@link ProtocolException}. */
    public byte[] state(BaseState base) {
        return base.unpack(offer, difference.toByteArray());
    }

    private static ProtocolException damaged() {
        return new ProtocolException("it sent a damaged state");
    }

    @Override
    public void close() {
        inflater.end();
    }
}
