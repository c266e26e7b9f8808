package dev.tickwork.core.internal.run;

import static dev.tickwork.core.internal.Access.CORE;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Font;
import dev.tickwork.core.Game;
import dev.tickwork.core.Scene;
import dev.tickwork.core.internal.Display;
import dev.tickwork.core.internal.Plugin;
import dev.tickwork.core.internal.SceneStack;
import dev.tickwork.time.Timeline;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Composes each frame: the scenes, the plugins' overlays, and the engine's own notices and loading bar. */
final class Stage {
    private static final float NOTICE_SECONDS = 2.5f;
    private static final float SECONDS_PER_LETTER = 0.1f;
    // The engine's own text keeps its share of the screen: it has the default size on a screen this tall.
    private static final float BASE_HEIGHT = 240;

    private final Run run;
    private @Nullable Game lastBackdrop;
    private String notice = "";
    private float noticeLeft;

    Stage(Run run) {
        this.run = run;
    }

    void announce(String message) {
        LoggerFactory.getLogger(Engine.class).info("{}", message);
        notice = message;
        noticeLeft = Math.max(NOTICE_SECONDS, message.length() * SECONDS_PER_LETTER);
    }

    void frame(@Nullable Display window, float seconds) {
        if (window == null) {
            return;
        }
        noticeLeft -= seconds;
        long start = run.clock().nanos();
        draw(window, run.time.alpha(), seconds);
        long drawn = run.clock().nanos();
        window.present();
        run.stats().drawNanos = drawn - start;
        run.stats().presentNanos = run.clock().nanos() - drawn;
    }

    void showProgress(@Nullable Display window, int loaded, int total) {
        LoggerFactory.getLogger(Engine.class).debug("Loaded {} of {} assets", loaded, total);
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

    /** Returns the level of the lowest scene that shows through the overlays above it. */
    static int lowestShowing(SceneStack scenes) {
        int lowest = scenes.depth() - 1;
        while (lowest > 0 && scenes.scene(lowest) instanceof Scene scene && scene.isOverlay()) {
            lowest--;
        }
        return lowest;
    }

    @SuppressWarnings("ReferenceEquality") // A scene that replaces an equal one is still a cut.
    void draw(Display display, float alpha, float seconds) {
        SceneStack scenes = CORE.root(run.simulation());
        int lowest = lowestShowing(scenes);
        if (scenes.scene(lowest) != lastBackdrop) {
            lastBackdrop = scenes.scene(lowest);
            run.view().camera().cut();
        }
        run.view().beginFrame(run.simulation().tick(), alpha, seconds);
        Canvas canvas = display.begin();
        scenes.scene(lowest).draw(canvas);
        for (Plugin plugin : run.plugins.all) plugin.draw(canvas.world().layer(0));
        for (int level = lowest + 1; level < scenes.depth(); level++) {
            canvas.flush();
            scenes.scene(level).draw(canvas);
        }
        for (Plugin plugin : run.plugins.all) {
            canvas.flush();
            plugin.drawOverlay(canvas.screen());
        }
        if (!run.isHeadless()) {
            canvas.flush();
            drawNotice(canvas.screen());
        }
        run.stats().drawCalls = display.end();
    }

    private void drawNotice(Canvas canvas) {
        Timeline timeline = run.timeline();
        boolean ownsTime = !run.driver().isNetworked() && !run.isInputCaptured();
        if (noticeLeft > 0) {
            banner(canvas, notice);
        } else if (ownsTime && timeline.isPaused()) {
            banner(canvas, "Paused");
        } else if (ownsTime && timeline.speed() < 1) {
            banner(canvas, "Slow motion 1/").append(Math.round(1 / timeline.speed()));
        } else if (ownsTime && timeline.speed() > 1) {
            banner(canvas, "Fast forward x").append(Math.round(timeline.speed()));
        }
    }

    private static Drawing.OfText banner(Canvas canvas, String text) {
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
        return canvas.text(text, x, y).size(size * fit).centered();
    }
}
