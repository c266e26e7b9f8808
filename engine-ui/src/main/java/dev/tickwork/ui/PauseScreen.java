package dev.tickwork.ui;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Ending;
import dev.tickwork.core.ReplayEvent;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.FrameListener;
import dev.tickwork.core.spi.InputFocus;
import dev.tickwork.core.spi.Overlay;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.RunListener;
import dev.tickwork.input.Control;
import dev.tickwork.input.Key;
import dev.tickwork.time.Timeline;
import dev.tickwork.ui.internal.screen.Panel;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The pause menu: takes the devices and the clock while it is open, and gives them back as they were. */
final class PauseScreen implements RunListener, FrameListener, Overlay {
    /** A networked match goes on, so it stays easy to see. */
    private static final float MATCH_SHADE = 0.2f;

    private final Ui ui;
    private final PauseMenu wishes;
    private final Run run;
    private final InputFocus focus;
    private final Timeline timeline;
    private final Supplier<List<PauseMenu.Rows>> plugIns;

    /** A headless run has no menu, unless a test is working its screens. */
    boolean available;

    Runnable onClose = () -> {};

    private boolean runStarted;
    private boolean asked;
    private boolean canLeave;
    private boolean open;
    private boolean stoppedTime;
    private boolean wasCaptured;

    PauseScreen(
            Ui ui,
            PauseMenu wishes,
            Run run,
            InputFocus focus,
            Timeline timeline,
            Supplier<List<PauseMenu.Rows>> plugIns) {
        this.plugIns = plugIns;
        this.ui = ui;
        this.wishes = wishes;
        this.run = run;
        this.focus = focus;
        this.timeline = timeline;
    }

    boolean isOpen() {
        return open;
    }

    /** Opens the menu in the next frame. */
    void ask() {
        asked = true;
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
        Control opener = pressedOpener();
        if (open) {
            if (opener != null && opener != Key.ESCAPE) close();
        } else if (available && (asked || opener != null) && !focus.isCaptured() && !wasCaptured) {
            // Without wasCaptured, the Esc that closed another module's menu earlier in this frame would open this one.
            focus.setCaptured(true);
            open = true;
        }
        if (open && runStarted && !run.driver().isNetworked() && !timeline.isPaused()) {
            timeline.pause();
            stoppedTime = true;
        }
        asked = false;
        canLeave = run.hasSuccessor();
        wasCaptured = focus.isCaptured();
    }

    @Override
    public void drawOverlay(Canvas canvas) {
        if (!open) return;
        ui.host.drawOn(canvas);
        boolean networked = run.driver().isNetworked();
        Panel panel = ui.gap(1)
                .open(Panel.Mode.DIALOG, runStarted && !networked ? "tickwork.pause.paused" : "tickwork.pause.menu");
        panel.live = true;
        panel.shade = networked ? MATCH_SHADE : panel.shade;
        ui.host.screens.captor = panel;
        boolean resumes = ui.button("tickwork.pause.resume");
        if (ui.back() || resumes) close();
        if (wishes.saves) {
            if (ui.enabled(runStarted).button("tickwork.pause.save")) request(ReplayEvent.Kind.QUICK_SAVE);
            if (ui.enabled(runStarted && !networked).button("tickwork.pause.load"))
                request(ReplayEvent.Kind.QUICK_LOAD);
        }
        for (int i = 0; i < wishes.pages.size() && runStarted; i++)
            wishes.pages.get(i).show(ui, run.simulation());
        List<PauseMenu.Rows> more = plugIns.get();
        for (int i = 0; i < more.size() && runStarted; i++) more.get(i).addRows(ui);
        OptionRows.all(ui);
        if (canLeave && ui.button("tickwork.pause.leave")) ui.view().endRun();
        if (ui.button("tickwork.pause.quit")) run.end(new Ending(Ending.Reason.QUIT));
        if (networked) ui.anchor(0.5f, 0).enabled(false).label("tickwork.pause.goesOn");
        ui.end();
    }

    private void request(ReplayEvent.Kind kind) {
        ui.view().send(new ReplayEvent(kind));
        close();
    }

    private @Nullable Control pressedOpener() {
        for (int i = 0; i < wishes.openers.size(); i++) {
            if (ui.host.devices.wasPressed(wishes.openers.get(i))) return wishes.openers.get(i);
        }
        return null;
    }

    private void close() {
        if (!open) return;
        if (stoppedTime) timeline.resume();
        stoppedTime = false;
        open = false;
        Panel gone = ui.host.screens.captor;
        if (gone != null) gone.live = false;
        ui.host.screens.captor = null;
        focus.setCaptured(false);
        onClose.run();
    }
}
