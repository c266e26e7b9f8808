package dev.tickwork.input;

import java.nio.ByteBuffer;

/**
 * The byte form of an {@link InputFrame}, specified in docs/input.md: a byte of flags, then a field for each flag that
 * has one, in the order of the flags. A payload comes before all that.
 */
final class FrameCodec {
    // Flags, a tick and two masks of 10 bytes each, a level for every action, the pointer and a command.
    static final int MAX_BYTES = 1 + 3 * 10 + InputFrame.MAX_ACTIONS + 2 * 4 + 5;

    private static final int PRESENCE_FLIPPED = 1;
    private static final int SAME_TICK = 1 << 1;
    private static final int TICK_JUMPED = 1 << 2;
    private static final int ACTIONS_FLIPPED = 1 << 3;
    private static final int LEVELS_CHANGED = 1 << 4;
    private static final int POINTER_MOVED = 1 << 5;
    private static final int COMMAND_CHANGED = 1 << 6;
    private static final int CARRIED_FLIPPED = 1 << 7;

    // No frame has both of these flags.
    private static final int PAYLOAD_FOLLOWS = SAME_TICK | TICK_JUMPED;

    // The mark and a size.
    static final int PAYLOAD_HEAD_BYTES = 3;

    private FrameCodec() {}

    static void write(InputFrame frame, InputFrame previous, ByteBuffer out) {
        long flipped = 0;
        long levelled = 0;
        for (int action = 0; action < InputFrame.MAX_ACTIONS; action++) {
            int level = frame.level(action);
            if (level == previous.level(action)) {
                continue;
            }
            if (level == flippedLevel(previous, action)) {
                flipped |= 1L << action;
            } else {
                levelled |= 1L << action;
            }
        }
        long ticks = frame.tick() - previous.tick();
        int dx = frame.pointerUnitsX() - previous.pointerUnitsX();
        int dy = frame.pointerUnitsY() - previous.pointerUnitsY();
        int flags = (frame.isPresent() != previous.isPresent() ? PRESENCE_FLIPPED : 0)
                | (ticks == 0 ? SAME_TICK : 0)
                | (ticks != 0 && ticks != 1 ? TICK_JUMPED : 0)
                | (flipped != 0 ? ACTIONS_FLIPPED : 0)
                | (levelled != 0 ? LEVELS_CHANGED : 0)
                | (dx != 0 || dy != 0 ? POINTER_MOVED : 0)
                | (frame.command() != previous.command() ? COMMAND_CHANGED : 0)
                | (frame.isPointerCarried() != previous.isPointerCarried() ? CARRIED_FLIPPED : 0);

        Payload payload = frame.payload();
        if (payload != null) {
            out.put((byte) PAYLOAD_FOLLOWS);
            putUnsigned(out, payload.size());
            payload.writeTo(out);
        }
        out.put((byte) flags);
        if (has(flags, TICK_JUMPED)) {
            putSigned(out, ticks);
        }
        if (has(flags, ACTIONS_FLIPPED)) {
            putUnsigned(out, flipped);
        }
        if (has(flags, LEVELS_CHANGED)) {
            putUnsigned(out, levelled);
            for (long left = levelled; left != 0; left &= left - 1) {
                out.put((byte) frame.level(Long.numberOfTrailingZeros(left)));
            }
        }
        if (has(flags, POINTER_MOVED)) {
            putSigned(out, dx);
            putSigned(out, dy);
        }
        if (has(flags, COMMAND_CHANGED)) {
            putSigned(out, frame.command());
        }
    }

    static void read(InputFrame frame, InputFrame previous, ByteBuffer in, int format) {
        int flags = getByte(in);
        Payload payload = null;
        if (flags == PAYLOAD_FOLLOWS && format >= 2) {
            payload = getPayload(in);
            flags = getByte(in);
        }
        if (has(flags, SAME_TICK) && has(flags, TICK_JUMPED)) {
            throw damaged(in, "its flags are not those of format " + format);
        }
        long ticks = has(flags, SAME_TICK) ? 0 : 1;
        if (has(flags, TICK_JUMPED)) {
            ticks = getSigned(in);
        }
        long flipped = has(flags, ACTIONS_FLIPPED) ? getUnsigned(in) : 0;
        long levelled = has(flags, LEVELS_CHANGED) ? getUnsigned(in) : 0;
        if ((flipped & levelled) != 0) {
            throw damaged(in, "it changes an action twice");
        }
        int levelPosition = in.position();
        for (int i = Long.bitCount(levelled); i > 0; i--) {
            getByte(in);
        }
        boolean moved = has(flags, POINTER_MOVED);
        int x = moved ? getPointer(in, previous.pointerUnitsX()) : previous.pointerUnitsX();
        int y = moved ? getPointer(in, previous.pointerUnitsY()) : previous.pointerUnitsY();
        long command = has(flags, COMMAND_CHANGED) ? getSigned(in) : previous.command();
        if (command != (int) command) {
            throw damaged(in, "its command is out of range");
        }

        // Only now that all of it is known to be good does the frame change.
        frame.copyFrom(previous);
        frame.setTick(frame.tick() + ticks);
        frame.setPresent(frame.isPresent() ^ has(flags, PRESENCE_FLIPPED));
        for (long left = flipped; left != 0; left &= left - 1) {
            int action = Long.numberOfTrailingZeros(left);
            frame.setLevel(action, flippedLevel(frame, action));
        }
        for (long left = levelled; left != 0; left &= left - 1) {
            frame.setLevel(Long.numberOfTrailingZeros(left), Byte.toUnsignedInt(in.get(levelPosition++)));
        }
        frame.setPointerUnits(x, y, frame.isPointerCarried() ^ has(flags, CARRIED_FLIPPED));
        frame.setCommand((int) command);
        frame.setPayload(payload);
    }

    private static Payload getPayload(ByteBuffer in) {
        long size = getUnsigned(in);
        if (size < 1 || size > Payload.MAX_BYTES) {
            throw damaged(in, "its payload is not of 1 to " + Payload.MAX_BYTES + " bytes");
        }
        if (size > in.remaining()) {
            throw damaged(in, "it ends early");
        }
        byte[] bytes = new byte[(int) size];
        in.get(bytes);
        return Payload.of(bytes);
    }

    private static int flippedLevel(InputFrame frame, int action) {
        return frame.isDown(action) ? 0 : InputFrame.FULL_LEVEL;
    }

    private static boolean has(int flags, int flag) {
        return (flags & flag) != 0;
    }

    private static void putSigned(ByteBuffer out, long value) {
        putUnsigned(out, (value << 1) ^ (value >> 63));
    }

    private static void putUnsigned(ByteBuffer out, long value) {
        long left = value;
        while ((left >>> 7) != 0) {
            out.put((byte) (left | 0x80));
            left >>>= 7;
        }
        out.put((byte) left);
    }

    private static int getPointer(ByteBuffer in, int from) {
        // A sum that overflows lands near the other end of a long, and is refused all the same.
        long to = from + getSigned(in);
        if (to < -InputFrame.POINTER_LIMIT || to > InputFrame.POINTER_LIMIT) {
            throw damaged(in, "its pointer is out of range");
        }
        return (int) to;
    }

    private static long getSigned(ByteBuffer in) {
        long zigzag = getUnsigned(in);
        return (zigzag >>> 1) ^ -(zigzag & 1);
    }

    private static long getUnsigned(ByteBuffer in) {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            int next = getByte(in);
            if ((shift == 63 && next > 1) || (shift > 0 && next == 0)) {
                throw damaged(in, "a number in it is too long");
            }
            value |= (long) (next & 0x7F) << shift;
            if (next < 0x80) {
                return value;
            }
        }
    }

    private static int getByte(ByteBuffer in) {
        if (!in.hasRemaining()) {
            throw damaged(in, "it ends early");
        }
        return Byte.toUnsignedInt(in.get());
    }

    private static IllegalArgumentException damaged(ByteBuffer in, String cause) {
        return new IllegalArgumentException("damaged input frame before byte " + in.position() + ": " + cause);
    }
}
