package dev.tickwork.core;

import dev.tickwork.input.InputFrame;
import java.util.Objects;

/**
 * What one step learnt from one seat's input, so that a driver can tell whether other input would have changed that
 * step. It is reusable, and makes no garbage.
 */
public final class InputReads {
    private final InputFrame ran = new InputFrame();
    private int asked;
    private boolean pointerMoved;

    public InputReads() {}

    /** Notes what the step that has just run learnt from a seat. */
    public void note(Simulation simulation, int seat) {
        Seat read = simulation.context.seat(seat);
        ran.copyFrom(simulation.lastInput(seat));
        asked = read.asked;
        pointerMoved = read.hasPointerMoved();
    }

    /**
     * Returns whether that step would have learnt the same from {@code now}. Actions, presence, commands and payloads
     * always count, since the engine itself acts on them.
     *
     * @param before the frame of the tick before, which that tick's step would also have found the same
     */
    public boolean areTheSameWith(InputFrame before, InputFrame now) {
        return now.actions() == ran.actions()
                && now.isPresent() == ran.isPresent()
                && now.command() == ran.command()
                && Objects.equals(now.payload(), ran.payload())
                && ((asked & Seat.POINTER) == 0
                        || (now.pointerX() == ran.pointerX() && now.pointerY() == ran.pointerY()))
                && ((asked & Seat.POINTER_MOVED) == 0 || now.pointerMovedSince(before) == pointerMoved)
                && ((asked & Seat.STRENGTHS) == 0 || hasSameStrengths(now));
    }

    private boolean hasSameStrengths(InputFrame now) {
        for (int action = 0; action < InputFrame.MAX_ACTIONS; action++) {
            if (now.strength(action) != ran.strength(action)) return false;
        }
        return true;
    }
}
