package dev.tickwork.match.internal.wire;

import dev.tickwork.input.InputFrame;
import dev.tickwork.input.Payload;
import dev.tickwork.match.spi.Lag;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a message's fields, and throws {@link ProtocolException} where they are not what the protocol allows. */
final class Reader {
    private final ByteBuffer in;

    Reader(byte[] message) {
        in = ByteBuffer.wrap(message);
    }

    int u8() {
        return Byte.toUnsignedInt(need(1).get());
    }

    int u16() {
        return Short.toUnsignedInt(need(2).getShort());
    }

    long u32() {
        return Integer.toUnsignedLong(need(4).getInt());
    }

    long i64() {
        return need(8).getLong();
    }

    boolean flag() {
        return within(u8(), 0, 1, "a flag") == 1;
    }

    String text() {
        return PeerText.harmless(new String(take(u16()), StandardCharsets.UTF_8));
    }

    byte[] bytes() {
        return take(u32());
    }

    Lag lag() {
        return new Lag(u16(), u16());
    }

    /** Reads one seat's frames for consecutive ticks. */
    List<InputFrame> frames() {
        int count = within(u8(), 0, Message.MAX_FRAMES, "the number of frames");
        List<InputFrame> frames = new ArrayList<>(count);
        long first = count == 0 ? 0 : u32();
        for (int i = 0; i < count; i++) {
            frames.add(frame(i == 0 ? null : frames.get(i - 1), first + i));
        }
        return frames;
    }

    InputFrame frame(@Nullable InputFrame previous, long tick) {
        return frame(previous, tick, tick, 1);
    }

    /** Reads a frame of the given format, whose tick must be from {@code first} to {@code last}. */
    InputFrame frame(@Nullable InputFrame previous, long first, long last, int format) {
        InputFrame frame = Writer.blankBefore(first);
        try {
            frame.read(in, previous == null ? frame : previous, format);
        } catch (IllegalArgumentException e) {
            throw new ProtocolException("it sent a " + e.getMessage());
        }
        if (frame.tick() < first || frame.tick() > last) {
            throw new ProtocolException("it sent an input frame out of order");
        }
        return frame;
    }

    Payload payload() {
        return Payload.of(take(within(u16(), 1, Payload.MAX_BYTES, "a message's size")));
    }

    @Nullable
    Payload optionalPayload() {
        int size = within(u16(), 0, Payload.MAX_BYTES, "a message's size");
        return size == 0 ? null : Payload.of(take(size));
    }

    /** Returns the length of the whole message. */
    int size() {
        return in.limit();
    }

    void end() {
        if (in.hasRemaining()) {
            throw new ProtocolException("it sent a message with " + in.remaining() + " bytes too many");
        }
    }

    static int within(long value, int min, int max, String what) {
        if (value < min || value > max) {
            throw new ProtocolException("it sent " + value + " as " + what + ", outside " + min + " to " + max);
        }
        return (int) value;
    }

    private byte[] take(long length) {
        need(length);
        byte[] bytes = new byte[(int) length];
        in.get(bytes);
        return bytes;
    }

    private ByteBuffer need(long length) {
        if (in.remaining() < length) {
            throw new ProtocolException("it sent a message that ends early");
        }
        return in;
    }
}
