package dev.tickwork.match.internal.prediction;

import dev.tickwork.input.InputFrame;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Settled;
import java.util.ArrayDeque;
import java.util.List;

/**
 * Holds this machine's commands until a final tick has them. A room forgets a member's input with its connection, so
 * after joining again, those that no tick up to the welcome had are sent once more, ahead of newer ones.
 */
final class CommandOutbox {
    private final ArrayDeque<Integer> waiting = new ArrayDeque<>();

    /** Those that were put in a frame, oldest first. */
    private final ArrayDeque<Integer> underway = new ArrayDeque<>();

    /** The seat that those underway were sent for. */
    private int seat = Message.NO_SEAT;

    private int nextSeat = Message.NO_SEAT;

    /** The last tick that could hold a command from an earlier connection, or -1 once that has been seen. */
    private long doubtfulThrough = -1;

    private long lastSettled;

    /** Takes the command, if any, out of a new frame, and puts in the one whose turn it is. */
    void exchange(InputFrame frame) {
        if (frame.command() != 0) {
            waiting.add(frame.command());
        }
        frame.setCommand(doubtfulThrough >= 0 || waiting.isEmpty() ? 0 : waiting.removeFirst());
        if (frame.command() != 0) {
            underway.add(frame.command());
        }
    }

    /** Notes that the room gave this machine a seat at {@code tick}, and that these frames will never be sent. */
    void seated(int taken, long tick, List<InputFrame> unsent) {
        for (InputFrame frame : unsent) {
            if (frame.command() != 0 && !underway.isEmpty()) {
                waiting.addFirst(underway.removeLast());
            }
        }
        nextSeat = taken;
        doubtfulThrough = tick;
        resolveDoubt();
    }

    void settled(Settled tick) {
        if (tick.tick() != lastSettled + 1) {
            // A keyframe hid some ticks. What was sent was most likely in them, and must not count twice.
            underway.clear();
        }
        lastSettled = tick.tick();
        int command = seat < tick.inputs().size() ? tick.inputs().get(seat).command() : 0;
        if (command != 0 && underway.contains(command)) {
            // A room keeps their order, so it has dropped any that are older.
            for (boolean found = false; !found; ) {
                found = underway.removeFirst() == command;
            }
        }
        resolveDoubt();
    }

    private void resolveDoubt() {
        if (doubtfulThrough >= 0 && (underway.isEmpty() || lastSettled >= doubtfulThrough)) {
            while (!underway.isEmpty()) {
                waiting.addFirst(underway.removeLast());
            }
            seat = nextSeat;
            doubtfulThrough = -1;
        }
    }
}
