package dev.tickwork.input;

import java.util.Arrays;

/** Keeps one seat's presses until a tick takes them, so that each is down for a tick and then up for a tick. */
final class ActionLatch {
    // Four taps play out in eight ticks. More would go on acting noticeably after the player has stopped.
    private static final int MAX_QUEUED_PRESSES = 4;

    private final int[] holds = new int[InputFrame.MAX_ACTIONS];
    private final int[] queuedPresses = new int[InputFrame.MAX_ACTIONS];
    private final boolean[] down = new boolean[InputFrame.MAX_ACTIONS];

    /** Notes that one more binding holds the action. Only the first is a press. */
    void press(int action) {
        if (holds[action]++ == 0 && queuedPresses[action] < MAX_QUEUED_PRESSES) {
            queuedPresses[action]++;
        }
    }

    void release(int action) {
        holds[action]--;
    }

    boolean isHeld(int action) {
        return holds[action] > 0;
    }

    /** Moves the action on by one tick and returns whether it is down. */
    boolean nextTick(int action) {
        if (down[action]) {
            down[action] = isHeld(action) && queuedPresses[action] == 0;
        } else if (queuedPresses[action] > 0) {
            queuedPresses[action]--;
            down[action] = true;
        }
        return down[action];
    }

    /** Forgets all holds and queued presses. What is down still gets its tick of being up. */
    void discard() {
        Arrays.fill(holds, 0);
        Arrays.fill(queuedPresses, 0);
    }
}
