package dev.tickwork.core.internal.loop;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Font;
import dev.tickwork.core.Game;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.internal.view.BlankCanvas;
import dev.tickwork.core.internal.view.LocalView;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.Display;
import dev.tickwork.core.spi.FrameStats;
import dev.tickwork.core.spi.InputFocus;
import dev.tickwork.core.spi.Notices;
import dev.tickwork.core.spi.Overlay;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.time.Timeline;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Composes each frame: the scenes, the overlays, and the engine's own notices and loading bar. */
final class Stage implements Screen, Notices {
    private static final float NOTICE_SECONDS = 2.5f;
    private static final float SECONDS_PER_LETTER = 0.1f;
    // The engine's own text keeps its share of the screen: it has the default size on a screen this tall.
    private static final float BASE_HEIGHT = 240;

    private final CurrentRun run;
    private final Wiring wiring;
    private final Parts parts;
    private final LocalView view;
    private final Timeline timeline;
    private final InputFocus focus;
    private final FrameStats stats;
    private final Canvas blank;
    private @Nullable Game lastBackdrop;
    private String status = "";
    private String notice = "";
    private float noticeLeft;

    Stage(
            CurrentRun run,
            Wiring wiring,
            Parts parts,
            LocalView view,
            Timeline timeline,
            InputFocus focus,
            FrameStats stats) {
        this.run = run;
        this.wiring = wiring;
        this.parts = parts;
        this.view = view;
        this.timeline = timeline;
        this.focus = focus;
        this.stats = stats;
        blank = new BlankCanvas(view);
    }

    @Nullable
    Display display() {
        return wiring.find(Display.class);
    }

    /** Returns the display if a player is watching it. */
    @Nullable
    Display window() {
        return run.isHeadless() ? null : display();
    }

    @Override
    public boolean isHeadless() {
        return run.isHeadless();
    }

    @Override
    public void announce(String message) {
        LoggerFactory.getLogger(Engine.class).info("{}", message);
        notice = message;
        noticeLeft = Math.max(NOTICE_SECONDS, message.length() * SECONDS_PER_LETTER);
    }

    /** Sets what shows in place of the game while a run is being prepared. */
    void setStatus(String text) {
        status = text;
    }

    void frame(float alpha, float seconds) {
        Display window = window();
        if (window == null) {
            return;
        }
        noticeLeft -= seconds;
        long start = wiring.clock().nanos();
        draw(window, alpha, seconds);
        long drawn = wiring.clock().nanos();
        window.present();
        stats.drawNanos = drawn - start;
        stats.presentNanos = wiring.clock().nanos() - drawn;
    }

    @Override
    public void render() {
        Display display = display();
        if (display != null) {
            renderOn(display);
        }
    }

    @Override
    public void renderUnseen() {
        renderOn(null);
    }

    private void renderOn(@Nullable Display display) {
        Assets outside = run.assets().makeCurrent();
        try {
            draw(display, 1, 0);
        } finally {
            outside.makeCurrent();
        }
    }

    @Override
    public void aimCamera() {
        view.cut();
        view.beginFrame(run.simulation().tick(), 1, 0);
        run.simulation().scene(Game.class).draw(blank);
        view.cut();
    }

    void showProgress(int loaded, int total) {
        LoggerFactory.getLogger(Engine.class).debug("Loaded {} of {} assets", loaded, total);
        Display window = window();
        if (window != null) {
            Canvas canvas = window.begin().screen();
            float length = canvas.width() / 2f;
            float thickness = canvas.height() / 60f;
            canvas.rect(length / 2, canvas.height() / 2f, length, thickness).alpha(0.2f);
            canvas.rect(length / 2, canvas.height() / 2f, length * loaded / total, thickness);
            window.end();
            window.present();
        }
    }

    private void draw(@Nullable Display display, float alpha, float seconds) {
        if (run.isPreparing()) {
            drawWait(display, seconds);
        } else {
            drawRun(display, alpha, seconds);
        }
        stats.drawCalls = display == null ? 0 : display.end();
    }

    /** The last run's scene is left out, since its draw might ask for the next run again. */
    private void drawWait(@Nullable Display display, float seconds) {
        view.beginFrame(view.tick(), 1, seconds);
        Canvas canvas = display == null ? blank : display.begin();
        banner(canvas.screen(), view.texts().translate(status));
        if (run.hasSimulation()) {
            drawOverlays(canvas, parts.windowOverlays);
        }
    }

    @SuppressWarnings("ReferenceEquality") // A scene that replaces an equal one is still a cut.
    private void drawRun(@Nullable Display display, float alpha, float seconds) {
        Simulation simulation = run.simulation();
        List<Game> scenes = simulation.scenes();
        int lowest = simulation.lowestShowingLevel();
        if (scenes.get(lowest) != lastBackdrop) {
            lastBackdrop = scenes.get(lowest);
            view.camera().cut();
        }
        view.beginFrame(simulation.tick(), alpha, seconds);
        Canvas canvas = display == null ? blank : display.begin();
        drawScene(scenes.get(lowest), canvas);
        for (Overlay overlay : parts.overlays)
            overlay.drawInWorld(canvas.world().layer(0));
        for (int level = lowest + 1; level < scenes.size(); level++) {
            for (Overlay overlay : parts.overlays) overlay.drawUnderScene(canvas);
            canvas.flush();
            drawScene(scenes.get(level), canvas);
        }
        drawOverlays(canvas, parts.overlays);
        if (!run.isHeadless()) {
            canvas.flush();
            drawNotice(canvas.screen());
        }
    }

    private void drawScene(Game scene, Canvas canvas) {
        try {
            scene.draw(canvas);
        } catch (RuntimeException fault) {
            for (Overlay overlay : parts.overlays) {
                if (overlay.excuses(fault)) return;
            }
            throw fault;
        }
    }

    private static void drawOverlays(Canvas canvas, Overlay[] overlays) {
        for (Overlay overlay : overlays) {
            canvas.flush();
            overlay.drawOverlay(canvas.screen());
        }
    }

    private void drawNotice(Canvas canvas) {
        boolean ownsTime = !run.driver().isNetworked() && !focus.isCaptured();
        if (noticeLeft > 0) {
            banner(canvas, view.texts().translate(notice));
        } else if (ownsTime && timeline.isPaused()) {
            banner(canvas, view.texts().get("tickwork.time.paused"));
        } else if (ownsTime && timeline.speed() < 1) {
            banner(canvas, view.texts().format("tickwork.time.slow").with("count", Math.round(1 / timeline.speed())));
        } else if (ownsTime && timeline.speed() > 1) {
            banner(canvas, view.texts().format("tickwork.time.fast").with("count", Math.round(timeline.speed())));
        }
    }

    private static void banner(Canvas canvas, CharSequence text) {
        float size = Drawing.OfText.DEFAULT_SIZE * Math.max(1, Math.round(canvas.height() / BASE_HEIGHT));
        float width = canvas.textWidth(Font.BUILT_IN, size, text, 0, text.length()) + size * 3;
        float fit = Math.min(1, canvas.width() / width);
        float x = canvas.width() / 2f;
        float y = canvas.height() * 0.14f;
        canvas.rect(x, y, width * fit, size * 2)
                .centered()
                .rounded(size / 2)
                .color(Colors.BLACK)
                .alpha(0.75f);
        canvas.text(text, x, y).size(size * fit).centered();
    }
}
