package dev.tickwork.gl.internal.window;

import dev.tickwork.input.Control;
import dev.tickwork.input.Devices;
import dev.tickwork.input.Key;
import dev.tickwork.render.Viewport;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A window's keys, buttons and characters, kept in their order until its own engine asks for them. */
final class InputQueue {
    private static final int MAX_QUEUED = 4096;

    enum Kind {
        PRESS,
        RELEASE,
        /** A key's press or repeat, whose value is the modifiers. */
        KEYSTROKE,
        /** Its value is a code point. */
        CHARACTER,
        /** Where the cursor was when the next button changed. */
        CURSOR,
        FOCUS_LOST
    }

    private final Kind[] kinds = new Kind[MAX_QUEUED];
    private final @Nullable Control[] controls = new Control[MAX_QUEUED];
    private final int[] values = new int[MAX_QUEUED];
    private final float[] places = new float[2 * MAX_QUEUED];
    private int count;

    void add(Kind kind, @Nullable Control control, int value) {
        if (count == MAX_QUEUED) {
            // The engine has stopped polling. Letting go of everything is safer than losing a release.
            count = 0;
            add(Kind.FOCUS_LOST, null, 0);
        }
        kinds[count] = kind;
        controls[count] = control;
        values[count++] = value;
    }

    void addCursor(double x, double y) {
        add(Kind.CURSOR, null, 0);
        places[2 * count - 2] = (float) x;
        places[2 * count - 1] = (float) y;
    }

    /** Reports all that waits. The viewport and the window's size turn the cursor's places into the game's pixels. */
    void deliver(Devices devices, Viewport viewport, int width, int height, long nanos) {
        for (int i = 0; i < count; i++) {
            switch (kinds[i]) {
                case PRESS, RELEASE -> devices.button(control(i), kinds[i] == Kind.PRESS, nanos);
                case KEYSTROKE -> devices.typing().key((Key) control(i), values[i]);
                case CHARACTER -> devices.typing().type(values[i]);
                case CURSOR ->
                    devices.pointer(viewport.gameX(places[2 * i], width), viewport.gameY(places[2 * i + 1], height));
                case FOCUS_LOST -> devices.focusLost(nanos);
            }
        }
        count = 0;
    }

    private Control control(int index) {
        return Objects.requireNonNull(controls[index]);
    }
}
