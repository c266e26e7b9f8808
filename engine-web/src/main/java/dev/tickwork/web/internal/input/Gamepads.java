package dev.tickwork.web.internal.input;

import dev.tickwork.input.Devices;
import dev.tickwork.input.Pad;
import dev.tickwork.web.internal.page.Page;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Float32Array;

/** Polls the pads, all in one call. A browser shows a page no pad until one of its buttons is pressed. */
final class Gamepads {
    /** The engine's last pad is left for the touch screen. */
    static final int COUNT = 15;

    /** In the order of the browsers' standard layout. The gap is the triggers, which are analogue. */
    private static final @Nullable Pad[] BUTTONS = {
        Pad.A,
        Pad.B,
        Pad.X,
        Pad.Y,
        Pad.LEFT_BUMPER,
        Pad.RIGHT_BUMPER,
        null,
        null,
        Pad.BACK,
        Pad.START,
        Pad.LEFT_THUMB,
        Pad.RIGHT_THUMB,
        Pad.UP,
        Pad.DOWN,
        Pad.LEFT,
        Pad.RIGHT
    };

    private static final int LEFT_TRIGGER = 6;
    private static final int FIRST_AXIS = 16;
    /** What {@code gamepads.js} writes for each pad: 16 buttons, then 4 axes. */
    private static final int VALUES = 20;

    private final Devices devices;
    private final FloatBuffer values = ByteBuffer.allocateDirect(COUNT * VALUES * Float.BYTES)
            .order(ByteOrder.LITTLE_ENDIAN)
            .asFloatBuffer();

    Gamepads(Devices devices) {
        this.devices = devices;
    }

    void poll(long nanos) {
        int connected = read(Float32Array.fromJavaBuffer(values));
        for (int pad = 0; pad < COUNT; pad++) {
            if ((connected >> pad & 1) != 0) {
                report(pad, pad * VALUES, nanos);
            } else {
                devices.padConnected(pad, false, nanos);
            }
        }
    }

    private void report(int pad, int at, long nanos) {
        for (int index = 0; index < BUTTONS.length; index++) {
            Pad button = BUTTONS[index];
            boolean down = values.get(at + index) > 0.5f;
            if (button != null) devices.padButton(pad, button, down, nanos);
        }
        if (devices.wasPressed(Pad.A)) Page.admitPlayer();
        int axes = at + FIRST_AXIS;
        devices.padSticks(
                pad, values.get(axes), values.get(axes + 1), values.get(axes + 2), values.get(axes + 3), nanos);
        devices.padTriggers(pad, values.get(at + LEFT_TRIGGER), values.get(at + LEFT_TRIGGER + 1), nanos);
    }

    /** Returns the connected pads, a bit each. */
    @JSBody(params = "values", script = "return tickwork.readGamepads(values);")
    private static native int read(Float32Array values);
}
