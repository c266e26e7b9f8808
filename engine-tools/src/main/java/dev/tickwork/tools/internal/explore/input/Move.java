package dev.tickwork.tools.internal.explore.input;

import dev.tickwork.input.InputFrame;
import dev.tickwork.input.Payload;
import org.jspecify.annotations.Nullable;

/**
 * What one seat does on one tick. A row of these, one for each seat, is a tick's input, and a list of rows is a script.
 * Rows are shared between ticks and threads, so none is changed once it is in a script.
 *
 * @param strength how hard the actions that are down are held
 */
public record Move(
        boolean present,
        long actions,
        float strength,
        float pointerX,
        float pointerY,
        int command,
        @Nullable Payload payload) {
    public static final Move ABSENT = new Move(false, 0, 1, 0, 0, 0, null);
    public static final Move IDLE = new Move(true, 0, 1, 0, 0, 0, null);

    public void writeTo(InputFrame frame) {
        frame.clear();
        frame.setPresent(present);
        for (long left = actions; left != 0; left &= left - 1) frame.set(Long.numberOfTrailingZeros(left), strength);
        frame.setPointer(pointerX, pointerY);
        frame.setCommand(command);
        frame.setPayload(payload);
    }

    public Move withActions(long held) {
        return new Move(present, held, strength, pointerX, pointerY, command, payload);
    }

    public Move withoutPointer() {
        return new Move(present, actions, strength, 0, 0, command, payload);
    }

    public Move sending(int order, @Nullable Payload message) {
        return new Move(present, actions, strength, pointerX, pointerY, order, message);
    }
}
