package dev.tickwork.replay.internal.format;

import dev.tickwork.core.Simulation;
import dev.tickwork.input.InputFrame;
import dev.tickwork.input.Payload;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.Consumer;

/** Gathers steps into blocks of inputs and checks. A step makes no garbage; handing on a block makes a little. */
public final class Track {
    /** Enough for most play, so that a column seldom grows in mid-game. */
    private static final int USUAL_FRAME_BYTES = 8;

    /** More than any frame takes with its payload. */
    private static final int LARGEST_FRAME_BYTES = 2 * InputFrame.MAX_BYTES + Payload.MAX_BYTES;

    private final int blockSteps;
    private final Consumer<Chunk> out;
    private final InputFrame blank = new InputFrame();
    // Each seat's frames lie together, so that an empty seat packs to almost nothing.
    private final ByteBuffer[] columns;
    private final InputFrame[] previous;
    private final ByteBuffer checks;
    private int checkBytes;
    private int steps;

    public Track(int seats, int blockSteps, Consumer<Chunk> out) {
        this.blockSteps = blockSteps;
        this.out = out;
        columns = new ByteBuffer[seats];
        previous = new InputFrame[seats];
        Arrays.setAll(columns, seat -> ByteBuffer.allocate(InputFrame.MAX_BYTES + blockSteps * USUAL_FRAME_BYTES));
        Arrays.setAll(previous, seat -> new InputFrame());
        checks = ByteBuffer.allocate(blockSteps * Long.BYTES);
    }

    /** Adds the step that has just run, with the lowest {@code width} bytes of the check that it led to. */
    public void step(Simulation simulation, long check, int width) {
        addStep(simulation, false, check, width);
    }

    /** Ends the track in a crash, with the inputs of the step that threw if that follows on from the last one. */
    public void crash(Simulation spoiled, boolean follows, Throwable cause) {
        if (follows) {
            addStep(spoiled, true, 0, 0);
        }
        add(Chunk.crash(follows, cause));
    }

    /** Adds a chunk after the steps so far. */
    public void add(Chunk chunk) {
        flush();
        out.accept(chunk);
    }

    private void addStep(Simulation simulation, boolean unfinished, long check, int width) {
        if (width != checkBytes) {
            flush();
            checkBytes = width;
        }
        for (int seat = 0; seat < columns.length; seat++) {
            InputFrame frame = unfinished ? simulation.input(seat) : simulation.lastInput(seat);
            if (columns[seat].remaining() < frame.maxBytes()) {
                int capacity = 2 * columns[seat].capacity() + frame.maxBytes();
                columns[seat] = ByteBuffer.allocate(capacity).put(columns[seat].flip());
            }
            frame.write(columns[seat], previous[seat]);
            previous[seat].copyFrom(frame);
        }
        for (int i = width - 1; i >= 0; i--) {
            checks.put((byte) (check >> (Byte.SIZE * i)));
        }
        if (++steps == blockSteps || inputBytes() + columns.length * LARGEST_FRAME_BYTES > Format.MAX_INPUT_BYTES) {
            flush();
        }
    }

    private int inputBytes() {
        int bytes = 0;
        for (ByteBuffer column : columns) {
            bytes += Integer.BYTES + column.position();
        }
        return bytes;
    }

    public void flush() {
        if (steps == 0) {
            return;
        }
        ByteBuffer frames = ByteBuffer.allocate(inputBytes());
        for (int seat = 0; seat < columns.length; seat++) {
            frames.putInt(columns[seat].position()).put(columns[seat].flip());
            columns[seat].clear();
            previous[seat].copyFrom(blank);
        }
        byte[] count = {(byte) (steps >> 8), (byte) steps};
        byte[] checked = new byte[checks.position()];
        checks.flip().get(checked).clear();
        steps = 0;
        out.accept(new Chunk(Format.INPUTS, count, frames.array()));
        if (checked.length > 0) {
            out.accept(new Chunk(Format.CHECKS, checked, null));
        }
    }
}
