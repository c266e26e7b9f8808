package dev.tickwork.replay.internal.format;

import dev.tickwork.core.TickworkException;
import dev.tickwork.input.InputFrame;
import dev.tickwork.replay.internal.format.Recording.Block;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Decodes a recording's input frames, one unpacked block at a time. It is quickest going forwards. */
public final class InputReader {
    private final Recording recording;
    private final InputFrame blank = new InputFrame();
    private final InputFrame[] frames;
    private final ByteBuffer[] columns;
    private int blockStart = -1;
    private int position;

    public InputReader(Recording recording) {
        this.recording = recording;
        frames = new InputFrame[recording.header().config().seats()];
        columns = new ByteBuffer[frames.length];
        Arrays.setAll(frames, seat -> new InputFrame());
    }

    /** Returns each seat's frame for the step of {@code block} that leads to {@code target}. They are reused. */
    public InputFrame[] framesInto(Block block, int target) {
        try {
            if (block.start() != blockStart || target < position) {
                open(block);
            }
            for (; position < target; position++) {
                for (int seat = 0; seat < frames.length; seat++) {
                    frames[seat].read(columns[seat], frames[seat], Format.frameFormat(recording.format()));
                }
            }
            return frames;
        } catch (IllegalArgumentException e) {
            blockStart = -1;
            throw new TickworkException(
                    recording.name() + ": the inputs of tick " + recording.tickAt(target) + " are damaged: "
                            + e.getMessage(),
                    e);
        }
    }

    private void open(Block block) {
        ByteBuffer in = ByteBuffer.wrap(Packing.unpack(block.packed()));
        for (int seat = 0; seat < frames.length; seat++) {
            int length = in.remaining() < Integer.BYTES ? -1 : in.getInt();
            if (length < 0 || length > in.remaining()) {
                throw new IllegalArgumentException("the frames of seat " + seat + " are missing");
            }
            columns[seat] = in.slice(in.position(), length);
            in.position(in.position() + length);
            frames[seat].copyFrom(blank);
        }
        blockStart = block.start();
        position = blockStart;
    }
}
