package dev.tickwork.ui;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.core.Ending;
import dev.tickwork.core.ReplayEvent;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.FrameListener;
import dev.tickwork.core.spi.InputFocus;
import dev.tickwork.core.spi.Overlay;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.RunListener;
import dev.tickwork.input.Control;
import dev.tickwork.input.Key;
import dev.tickwork.time.Timeline;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The pause menu: takes the devices and the clock while it is open, and gives them back as they were. */
final class PauseScreen implements RunListener, FrameListener, Overlay {
    private final PausePage first;
    private final Supplier<ControlsScreen> newControls;
    private final MenuDevices menus;
    private final Run run;
    private final View view;
    private final InputFocus focus;
    private final Timeline timeline;
    private final Runnable onClose;
    private @Nullable ControlsScreen controls;
    private boolean runStarted;
    private boolean open;
    private boolean stoppedTime;
    private boolean wasCaptured;

    PauseScreen(
            PausePage first,
            Supplier<ControlsScreen> newControls,
            MenuDevices menus,
            Run run,
            View view,
            InputFocus focus,
            Timeline timeline,
            Runnable onClose) {
        this.first = first;
        this.newControls = newControls;
        this.menus = menus;
        this.run = run;
        this.view = view;
        this.focus = focus;
        this.timeline = timeline;
        this.onClose = onClose;
    }

    /** Returns the page that shows, or null while the menu is closed. */
    @Nullable
    MenuBox page() {
        return !open ? null : controls == null ? first.menu : controls.page();
    }

    /** Closes the menu of the run before, which may have ended under it. */
    void awaitRun() {
        runStarted = false;
        close();
    }

    @Override
    public void start(Simulation simulation) {
        runStarted = true;
        close();
    }

    @Override
    public void frame(float seconds) {
        Control opener = menus.pressedOpener();
        if (!open) {
            // The Esc that closed another module's menu earlier in this frame must not open this one.
            if (opener != null && !focus.isCaptured() && !wasCaptured) {
                open();
            }
        } else if (opener != null && opener != Key.ESCAPE && (controls == null || !controls.isListening())) {
            close();
        } else if (controls != null) {
            controls = controls.frame(seconds) ? controls : null;
        } else {
            answer(menus.step(first.menu, seconds));
        }
        if (open) {
            first.showSettings();
            holdTime();
        }
        wasCaptured = focus.isCaptured();
    }

    @Override
    public void drawOverlay(Canvas canvas) {
        MenuBox page = page();
        if (page != null) {
            // A networked match goes on, so it stays easy to see.
            canvas.rect(0, 0, canvas.width(), canvas.height())
                    .color(Colors.BLACK)
                    .alpha(run.driver().isNetworked() ? 0.2f : 0.55f);
            page.draw(canvas, menus.theme);
        }
    }

    private void open() {
        first.fit(run, runStarted);
        focus.setCaptured(true);
        open = true;
    }

    private void holdTime() {
        if (runStarted && !run.driver().isNetworked() && !timeline.isPaused()) {
            timeline.pause();
            stoppedTime = true;
        }
    }

    private void close() {
        if (!open) {
            return;
        }
        if (stoppedTime) {
            timeline.resume();
        }
        stoppedTime = false;
        open = false;
        controls = null;
        focus.setCaptured(false);
        onClose.run();
    }

    private void answer(@Nullable MenuItem used) {
        if (used == null) {
            return;
        } else if (used == first.resume) {
            close();
        } else if (used == first.save || used == first.load) {
            view.send(new ReplayEvent(used == first.save ? ReplayEvent.Kind.QUICK_SAVE : ReplayEvent.Kind.QUICK_LOAD));
            close();
        } else if (used == first.controls) {
            controls = newControls.get();
        } else if (used == first.leave) {
            view.endRun();
        } else if (used == first.quit) {
            run.end(new Ending(Ending.Reason.QUIT));
        } else {
            first.apply(used);
        }
    }
}
