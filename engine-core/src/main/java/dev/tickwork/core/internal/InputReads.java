package dev.tickwork.core.internal;

import dev.tickwork.core.Simulation;
import dev.tickwork.input.InputFrame;
import java.util.Objects;

/**
 * What one step learnt from one seat's input, so that a driver can tell whether other input would have changed that
 * step. It is reusable, and makes no garbage.
 */
public final class InputReads {
    // The parts of a frame that matter only to a step that asks for them.
    public static final int POINTER = 1;
    public static final int POINTER_MOVED = 1 << 1;
    public static final int STRENGTHS = 1 << 2;

    private final InputFrame ran = new InputFrame();
    private int asked;
    private boolean pointerMoved;

    /** Notes what the step that has just run learnt from a seat. */
    public void note(Simulation simulation, int seat) {
        ran.copyFrom(simulation.lastInput(seat));
        asked = SimulationAccess.get().asked(simulation, seat);
        pointerMoved = SimulationAccess.get().hasPointerMoved(simulation, seat);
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
                && ((asked & POINTER) == 0 || (now.pointerX() == ran.pointerX() && now.pointerY() == ran.pointerY()))
                && ((asked & POINTER_MOVED) == 0 || now.pointerMovedSince(before) == pointerMoved)
                && ((asked & STRENGTHS) == 0 || hasSameStrengths(now));
    }

    private boolean hasSameStrengths(InputFrame now) {
        for (int action = 0; action < InputFrame.MAX_ACTIONS; action++) {
            if (now.strength(action) != ran.strength(action)) return false;
        }
        return true;
    }
}
