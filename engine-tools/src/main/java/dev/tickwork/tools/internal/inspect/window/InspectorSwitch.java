package dev.tickwork.tools.internal.inspect.window;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.FrameListener;
import dev.tickwork.core.spi.Overlay;
import dev.tickwork.core.spi.RunListener;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.TickListener;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Devices;
import dev.tickwork.input.Key;
import dev.tickwork.replay.RunHistory;
import dev.tickwork.ui.Ui;
import org.jspecify.annotations.Nullable;

/** Opens and closes the inspector in one run. A closed one does not exist, so it costs one test of a key in each frame. */
final class InspectorSwitch implements RunListener, FrameListener, TickListener, Overlay, AutoCloseable {
    private static final Key KEY = Key.F4;

    private final Wiring wiring;
    private final Notes notes;
    private final Devices devices;
    private final Bindings bindings;
    private @Nullable Inspector inspector;

    InspectorSwitch(Wiring wiring, Notes notes) {
        this.wiring = wiring;
        this.notes = notes;
        devices = wiring.get(Devices.class);
        bindings = wiring.get(Bindings.class);
    }

    @Override
    public void started(Simulation simulation) {
        follow();
        // One who opens a replay to inspect it would not want it to run off.
        if (inspector != null
                && wiring.get(RunHistory.class).isReplay()
                && !wiring.get(Screen.class).isHeadless()) {
            inspector.travel.pause();
        }
    }

    @Override
    public void frame(float realSeconds) {
        if (devices.wasPressed(KEY) && !bindings.isBound(KEY) && !isAltDown()) notes.isOpen = !notes.isOpen;
        follow();
        if (inspector != null) inspector.frame(realSeconds);
    }

    private boolean isAltDown() {
        return devices.isDown(Key.LEFT_ALT) || devices.isDown(Key.RIGHT_ALT);
    }

    private void follow() {
        if (!notes.isOpen) {
            close();
        } else if (inspector == null && wiring.find(Ui.class) != null && wiring.find(RunHistory.class) != null) {
            inspector = new Inspector(wiring, notes);
        }
    }

    @Override
    public void settled(Simulation confirmed) {
        if (inspector != null) inspector.pins.sample(confirmed);
    }

    @Override
    public boolean excuses(RuntimeException fault) {
        if (inspector != null) inspector.drawFailed(fault);
        return inspector != null;
    }

    @Override
    public void drawInWorld(Canvas canvas) {
        if (inspector != null) inspector.drawInWorld(canvas);
    }

    @Override
    public void drawOverlay(Canvas canvas) {
        if (inspector != null) inspector.draw(canvas);
    }

    @Override
    public void close() {
        if (inspector != null) inspector.close();
        inspector = null;
    }
}
