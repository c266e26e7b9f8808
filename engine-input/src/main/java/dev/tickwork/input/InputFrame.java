package dev.tickwork.input;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one seat's player does during one tick. Frames are mutable so that they can be reused, and can be part of a
 * game's state. Presses and releases are the differences between consecutive frames.
 *
 * <p>Values are rounded as they are set, so a frame that has been through a replay or a network equals the original.
 */
public final class InputFrame {
    /** The most actions that a game can have. */
    public static final int MAX_ACTIONS = 64;

    /** The most bytes that {@link #write} produces for a frame with no payload. */
    public static final int MAX_BYTES = FrameCodec.MAX_BYTES;

    /** The version of the byte form, which a file or a protocol that holds frames should state once. */
    public static final int FORMAT_VERSION = 2;

    static final int FULL_LEVEL = 255;

    // A stick at full tilt counts as diagonal from 24 degrees off an axis, which gives eight nearly equal sectors.
    static final int DOWN_LEVEL = 102;

    // Sixteenths of a pixel, up to the most that a float holds exactly.
    static final int POINTER_UNITS = 16;
    static final int POINTER_LIMIT = 1 << 24;

    // Added to pointerX while the pointer is carried. Released states hash and store it there, so it must stay.
    private static final int CARRIED = 1 << 28;

    private long tick;
    private boolean present;
    private long actions;
    private final byte[] strengths = new byte[MAX_ACTIONS];
    private int pointerX;
    private int pointerY;
    private int command;

    // No later tick can read it, so it is not state.
    private transient @Nullable Payload payload;

    /** Makes a neutral frame for tick 0 of an empty seat. */
    public InputFrame() {}

    public long tick() {
        return tick;
    }

    public void setTick(long tick) {
        this.tick = tick;
    }

    /** Returns whether a player is in the seat. */
    public boolean isPresent() {
        return present;
    }

    public void setPresent(boolean present) {
        this.present = present;
    }

    /** Returns the actions that are down, as bits: action 0 is the lowest. */
    public long actions() {
        return actions;
    }

    /** Returns whether the action's strength is 0.4 or more. */
    public boolean isDown(int action) {
        return ((actions >>> Objects.checkIndex(action, MAX_ACTIONS)) & 1) != 0;
    }

    /** Returns how hard the action is worked: 0 or 1 for a key, and anything between for a stick or a trigger. */
    public float strength(int action) {
        return (float) level(action) / FULL_LEVEL;
    }

    /** Sets an action's strength, held between 0 and 1 and rounded to one of 256 levels. NaN counts as 0. */
    public void set(int action, float strength) {
        setLevel(action, levelOf(strength));
    }

    /** Returns the pointer's x in world pixels. */
    public float pointerX() {
        return (float) pointerUnitsX() / POINTER_UNITS;
    }

    /** Returns the pointer's y in world pixels. */
    public float pointerY() {
        return (float) pointerY / POINTER_UNITS;
    }

    /** Sets the pointer, rounded to a sixteenth of a pixel and held within 1,048,576 pixels of 0. NaN counts as 0. */
    public void setPointer(float x, float y) {
        setPointerUnits(pointerUnits(x), pointerUnits(y), false);
    }

    /** Like {@link #setPointer}, for a mouse that lies still while the camera takes it to another place in the world. */
    public void carryPointer(float x, float y) {
        if (pointerUnits(x) != pointerUnitsX() || pointerUnits(y) != pointerY) {
            setPointerUnits(pointerUnits(x), pointerUnits(y), true);
        }
    }

    /** Returns whether the player moved the pointer since {@code previous}. Being carried does not count. */
    public boolean pointerMovedSince(InputFrame previous) {
        return !isPointerCarried() && (pointerX != previous.pointerUnitsX() || pointerY != previous.pointerY);
    }

    /** Returns a one-off order whose meaning the game chooses, such as a menu choice, or 0 for none. */
    public int command() {
        return command;
    }

    public void setCommand(int command) {
        this.command = command;
    }

    /** Returns the bytes that ride with this one tick, or null. A copy of the state leaves them out. */
    public @Nullable Payload payload() {
        return payload;
    }

    public void setPayload(@Nullable Payload payload) {
        this.payload = payload;
    }

    /** Makes this frame the same as {@code other}, tick included. */
    public void copyFrom(InputFrame other) {
        tick = other.tick;
        present = other.present;
        actions = other.actions;
        System.arraycopy(other.strengths, 0, strengths, 0, MAX_ACTIONS);
        pointerX = other.pointerX;
        pointerY = other.pointerY;
        command = other.command;
        payload = other.payload;
    }

    /** Makes this frame neutral, with no actions, command or payload. Its tick, presence and pointer stay. */
    public void clear() {
        clearActions();
        command = 0;
        payload = null;
    }

    /** Returns whether the two frames agree in everything but their ticks. */
    public boolean sameInput(InputFrame other) {
        return actions == other.actions
                && present == other.present
                && pointerX == other.pointerX
                && pointerY == other.pointerY
                && command == other.command
                && Objects.equals(payload, other.payload)
                && Arrays.equals(strengths, other.strengths);
    }

    /** Returns the most bytes that {@link #write} produces for this frame, with its payload. */
    public int maxBytes() {
        return payload == null ? MAX_BYTES : MAX_BYTES + FrameCodec.PAYLOAD_HEAD_BYTES + payload.size();
    }

    /**
     * Writes how this frame differs from {@code previous}, in at most {@link #maxBytes} bytes. The same input on the
     * same or the next tick takes one byte. For the first frame of a run, give a new frame as {@code previous}.
     */
    public void write(ByteBuffer out, InputFrame previous) {
        FrameCodec.write(this, previous, out);
    }

    /**
     * Becomes the frame that {@link #write} wrote against an equal {@code previous}, which may be this frame itself.
     *
     * @throws IllegalArgumentException if the bytes are cut short or are not a frame, leaving this frame as it was
     */
    public void read(ByteBuffer in, InputFrame previous) {
        read(in, previous, FORMAT_VERSION);
    }

    /** Reads a frame of a file or a protocol that states an earlier {@code format}. Format 1 refuses a payload. */
    public void read(ByteBuffer in, InputFrame previous, int format) {
        if (format < 1 || format > FORMAT_VERSION) {
            throw new IllegalArgumentException("There is no input frame format " + format);
        }
        FrameCodec.read(this, previous, in, format);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("tick " + tick + (present ? ":" : " (absent):"));
        for (int action = 0; action < MAX_ACTIONS; action++) {
            if (level(action) != 0) {
                text.append(" action ")
                        .append(action)
                        .append(" at ")
                        .append(strength(action))
                        .append(',');
            }
        }
        return text + " pointer (" + pointerX() + ", " + pointerY() + "), command " + command
                + (payload == null ? "" : ", " + payload);
    }

    void clearActions() {
        actions = 0;
        Arrays.fill(strengths, (byte) 0);
    }

    int level(int action) {
        return Byte.toUnsignedInt(strengths[action]);
    }

    void setLevel(int action, int level) {
        strengths[action] = (byte) level;
        long bit = 1L << action;
        actions = level >= DOWN_LEVEL ? actions | bit : actions & ~bit;
    }

    boolean isPointerCarried() {
        return pointerX > CARRIED / 2;
    }

    int pointerUnitsX() {
        return isPointerCarried() ? pointerX - CARRIED : pointerX;
    }

    int pointerUnitsY() {
        return pointerY;
    }

    void setPointerUnits(int x, int y, boolean carried) {
        pointerX = carried ? x + CARRIED : x;
        pointerY = y;
    }

    static int levelOf(float strength) {
        return Math.max(0, Math.min(Math.round(strength * FULL_LEVEL), FULL_LEVEL));
    }

    private static int pointerUnits(float pixels) {
        return Math.max(-POINTER_LIMIT, Math.min(Math.round(pixels * POINTER_UNITS), POINTER_LIMIT));
    }
}
