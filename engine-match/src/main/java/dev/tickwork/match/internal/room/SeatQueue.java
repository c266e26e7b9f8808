package dev.tickwork.match.internal.room;

import dev.tickwork.input.InputFrame;
import dev.tickwork.match.internal.wire.ProtocolException;
import java.util.ArrayDeque;
import java.util.List;

/** The input that a room has from one player and has not used yet. */
final class SeatQueue {
    private static final int MAX_WAITING = 4096;
    private static final int FRAME_BYTES = 160;
    private static final int COMMAND_BYTES = 20;

    private final ArrayDeque<InputFrame> waiting = new ArrayDeque<>();
    private final ArrayDeque<Integer> commands = new ArrayDeque<>();
    private final InputFrame held = new InputFrame();
    private final int patience;
    private int ticksWithout;

    /** A silent player's controls stay as they were for {@code patience} ticks, and are then let go. */
    SeatQueue(int patience) {
        this.patience = patience;
    }

    /** Takes frames for rising ticks. */
    void add(List<InputFrame> frames, long latestAllowed) {
        long last = frames.get(frames.size() - 1).tick();
        if (last > latestAllowed) {
            throw new ProtocolException("it sent input for tick " + last + ", far in the future");
        }
        if (waiting.size() + commands.size() + frames.size() > MAX_WAITING) {
            throw new ProtocolException("it sent more input than a room queues");
        }
        waiting.addAll(frames);
    }

    /** Returns roughly the memory of what waits. */
    int bytes() {
        return waiting.size() * FRAME_BYTES + commands.size() * COMMAND_BYTES;
    }

    /** Takes the player into the game with no controls held, before any input has come. */
    void enter() {
        held.setPresent(true);
    }

    /** Fills {@code out} for a tick. Late input counts from now, and a tap or a command in it is not lost. */
    void take(long tick, InputFrame out) {
        long tapped = 0;
        ticksWithout++;
        while (!waiting.isEmpty() && waiting.getFirst().tick() <= tick) {
            InputFrame frame = waiting.removeFirst();
            tapped |= frame.actions() & ~held.actions();
            if (frame.command() != 0) {
                commands.add(frame.command());
            }
            held.copyFrom(frame);
            enter();
            ticksWithout = 0;
        }
        if (ticksWithout > patience) {
            held.clear();
        }
        out.copyFrom(held);
        out.setTick(tick);
        out.setCommand(commands.isEmpty() ? 0 : commands.removeFirst());
        for (long missed = tapped & ~held.actions(); missed != 0; missed &= missed - 1) {
            out.set(Long.numberOfTrailingZeros(missed), 1);
        }
    }
}
