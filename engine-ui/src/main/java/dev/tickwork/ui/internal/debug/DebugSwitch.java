package dev.tickwork.ui.internal.debug;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.FrameListener;
import dev.tickwork.core.spi.Overlay;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.RunListener;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Devices;
import dev.tickwork.input.Key;
import dev.tickwork.ui.DebugOverlay;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Shows and hides the {@link DebugPanel}, which stays as the player left it from one run to the next. */
public final class DebugSwitch implements DebugOverlay, RunListener, FrameListener, Overlay {
    public static final Key KEY = Key.F3;

    private final Devices devices;
    private final Bindings bindings;
    private final Run run;
    private final Supplier<DebugPanel> newPanel;
    private final Supplier<List<Section>> sections;
    private boolean runStarted;

    /** Exists only while it shows, so that it costs nothing and holds nothing otherwise. */
    private @Nullable DebugPanel panel;

    public DebugSwitch(
            Devices devices,
            Bindings bindings,
            Run run,
            Supplier<DebugPanel> newPanel,
            Supplier<List<Section>> sections) {
        this.devices = devices;
        this.bindings = bindings;
        this.run = run;
        this.newPanel = newPanel;
        this.sections = sections;
    }

    @Override
    public boolean isShown() {
        return panel != null;
    }

    @Override
    public void setShown(boolean shown) {
        if (shown != isShown()) {
            panel = shown ? newPanel.get() : null;
        }
    }

    /** Shows only the frame's figures until the next run starts. */
    public void awaitRun() {
        runStarted = false;
        if (panel != null) {
            panel.forgetState();
        }
    }

    @Override
    public void start(Simulation simulation) {
        runStarted = true;
    }

    @Override
    public void frame(float realSeconds) {
        if (devices.wasPressed(KEY) && !bindings.isBound(KEY)) {
            setShown(!isShown());
        }
        if (panel != null) {
            panel.frame();
        }
    }

    @Override
    public void drawInWorld(Canvas canvas) {
        if (panel != null) {
            panel.drawOutlines(canvas, run.simulation());
        }
    }

    @Override
    public void drawOverlay(Canvas canvas) {
        if (panel != null) {
            panel.draw(canvas, runStarted ? sections.get() : List.of());
        }
    }
}
