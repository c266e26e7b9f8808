package dev.tickwork.replay.internal;

import dev.tickwork.core.ReplayEvent;
import dev.tickwork.core.internal.Host;
import dev.tickwork.input.Control;

/** Reads this module's keys, which give way to a key that the game binds and to a menu that has the devices. */
public final class Hotkeys {
    private final Host host;

    public Hotkeys(Host host) {
        this.host = host;
    }

    public boolean pressed(Control control) {
        return host.devices().wasPressed(control) && isFree(control);
    }

    boolean isDown(Control control) {
        return host.devices().isDown(control) && isFree(control);
    }

    void sendOn(Control control, ReplayEvent.Kind kind) {
        if (pressed(control)) {
            host.view().send(new ReplayEvent(kind));
        }
    }

    private boolean isFree(Control control) {
        return !host.isInputCaptured() && !host.bindings().isBound(control);
    }
}
