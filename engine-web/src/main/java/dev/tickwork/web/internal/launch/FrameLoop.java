package dev.tickwork.web.internal.launch;

import dev.tickwork.core.DesyncException;
import dev.tickwork.core.Ending;
import dev.tickwork.core.Engine;
import dev.tickwork.web.internal.page.Page;

/** Runs a frame for each refresh of the screen or, when headless, as many as it can while the page stays responsive. */
final class FrameLoop {
    private static final long HEADLESS_SLICE_NANOS = 50_000_000;

    private final Engine engine;
    private final boolean headless;
    private final Page.Task turn = this::turn;
    private boolean drawn;

    FrameLoop(Engine engine, boolean headless) {
        this.engine = engine;
        this.headless = headless;
    }

    void start() {
        Page.nextFrame(turn, headless);
    }

    private void turn() {
        if (Page.hasFailed()) {
            closeAfterFailure();
            return;
        }
        try {
            if (runFrames()) {
                start();
            } else {
                try (engine) {
                    Page.end(engine.finish());
                }
                Ending ending = engine.view().lastEnding();
                if (ending != null && ending.reason() == Ending.Reason.QUIT) Page.offerRestart();
            }
        } catch (RuntimeException | Error e) {
            Failures.report(e);
            closeAfterFailure();
        }
    }

    private boolean runFrames() {
        long start = System.nanoTime();
        try {
            boolean goesOn = engine.frame();
            if (!drawn) {
                drawn = true;
                Page.firstFrame();
            }
            // A match runs by the clock, and hears from the network only between the page's tasks.
            boolean hurries = headless && !Page.isOnline();
            while (goesOn && hurries && System.nanoTime() - start < HEADLESS_SLICE_NANOS) {
                goesOn = engine.frame();
            }
            return goesOn;
        } catch (DesyncException e) {
            Failures.report(e);
            return false;
        }
    }

    private void closeAfterFailure() {
        try {
            engine.close();
        } catch (RuntimeException | Error e) {
            Page.logStack(e); // The page already shows the first failure, which says more.
        }
    }
}
