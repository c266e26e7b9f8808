package dev.tickwork.match.internal.wire;

import dev.tickwork.input.InputFrame;
import dev.tickwork.input.Payload;
import dev.tickwork.match.spi.Lag;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds a message's bytes. Numbers are big-endian. */
public final class Writer {
    // At three bytes a character at worst, any text then fits its 16-bit length.
    private static final int MAX_TEXT_CHARS = 20_000;

    private ByteBuffer out = ByteBuffer.allocate(256);

    Writer() {}

    Writer u8(int value) {
        room(1).put((byte) value);
        return this;
    }

    Writer u16(int value) {
        room(2).putShort((short) value);
        return this;
    }

    Writer u32(long value) {
        room(4).putInt((int) value);
        return this;
    }

    Writer i64(long value) {
        room(8).putLong(value);
        return this;
    }

    Writer flag(boolean value) {
        return u8(value ? 1 : 0);
    }

    Writer text(String text) {
        byte[] bytes =
                text.substring(0, Math.min(text.length(), MAX_TEXT_CHARS)).getBytes(StandardCharsets.UTF_8);
        u16(bytes.length).room(bytes.length).put(bytes);
        return this;
    }

    Writer bytes(byte[] bytes) {
        u32(bytes.length).room(bytes.length).put(bytes);
        return this;
    }

    Writer raw(byte[] bytes) {
        room(bytes.length).put(bytes);
        return this;
    }

    Writer payload(@Nullable Payload payload) {
        return payload == null ? u16(0) : u16(payload.size()).raw(payload.toBytes());
    }

    Writer lag(Lag lag) {
        return u16(lag.millis()).u16(lag.jitter());
    }

    Writer frames(List<InputFrame> frames) {
        u8(frames.size());
        if (!frames.isEmpty()) {
            u32(frames.get(0).tick());
        }
        for (int i = 0; i < frames.size(); i++) {
            frame(frames.get(i), i == 0 ? null : frames.get(i - 1));
        }
        return this;
    }

    void frame(InputFrame frame, @Nullable InputFrame previous) {
        frame.write(room(frame.maxBytes()), previous == null ? blankBefore(frame.tick()) : previous);
    }

    /** Returns the frame itself, or a copy if it has a payload. */
    public static InputFrame withoutPayload(InputFrame frame) {
        if (frame.payload() == null) {
            return frame;
        }
        InputFrame bare = new InputFrame();
        bare.copyFrom(frame);
        bare.setPayload(null);
        return bare;
    }

    /** Returns what a message's first frame is written against, so that every message can be read alone. */
    static InputFrame blankBefore(long tick) {
        InputFrame blank = new InputFrame();
        blank.setTick(tick - 1);
        return blank;
    }

    byte[] toBytes() {
        return Arrays.copyOf(out.array(), out.position());
    }

    private ByteBuffer room(int length) {
        if (out.remaining() < length) {
            out = ByteBuffer.allocate(2 * out.capacity() + length).put(out.flip());
        }
        return out;
    }
}
