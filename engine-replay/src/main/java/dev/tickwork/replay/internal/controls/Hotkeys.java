package dev.tickwork.replay.internal.controls;

import dev.tickwork.core.ReplayEvent;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.InputFocus;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Control;
import dev.tickwork.input.Devices;

/** Reads this module's keys, which give way to a key that the game binds and to a menu that has the devices. */
public final class Hotkeys {
    private final Devices devices;
    private final Bindings bindings;
    private final InputFocus focus;
    private final View view;

    public Hotkeys(Devices devices, Bindings bindings, InputFocus focus, View view) {
        this.devices = devices;
        this.bindings = bindings;
        this.focus = focus;
        this.view = view;
    }

    public boolean pressed(Control control) {
        return devices.wasPressed(control) && isFree(control);
    }

    public boolean isDown(Control control) {
        return devices.isDown(control) && isFree(control);
    }

    public void sendOn(Control control, ReplayEvent.Kind kind) {
        if (pressed(control)) {
            view.send(new ReplayEvent(kind));
        }
    }

    private boolean isFree(Control control) {
        return !focus.isCaptured() && !bindings.isBound(control);
    }
}
