package dev.tickwork.core.internal.run;

import static dev.tickwork.core.internal.Access.CORE;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Font;
import dev.tickwork.core.Game;
import dev.tickwork.core.Image;
import dev.tickwork.core.Music;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Sound;
import dev.tickwork.core.internal.AssetFiles;
import dev.tickwork.core.internal.Display;
import dev.tickwork.core.internal.ImageDecoder;
import dev.tickwork.core.internal.SceneStack;
import dev.tickwork.time.Timeline;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Composes each frame: the scenes, the plugins' overlays, and the engine's own notices and loading bar. */
final class Stage {
    private static final float NOTICE_SECONDS = 2.5f;
    private static final long PROGRESS_EVERY_NANOS = 150_000_000;
    // The engine's own text keeps its share of the screen: it has the default size on a screen this tall.
    private static final float BASE_HEIGHT = 240;

    private final Run run;
    private final AssetScope scope = new AssetScope();
    private final ServiceLoader<ImageDecoder> decoders = ServiceLoader.load(ImageDecoder.class);
    private @Nullable Game lastBackdrop;
    private String notice = "";
    private float noticeLeft;

    Stage(Run run) {
        this.run = run;
    }

    void announce(String message) {
        LoggerFactory.getLogger(Engine.class).info("{}", message);
        notice = message;
        noticeLeft = NOTICE_SECONDS;
    }

    void frame(@Nullable Display window, float seconds) {
        loadAssets(window);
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

    void loadAssets(@Nullable Display window) {
        if (!scope.changed(CORE.root(run.simulation()))) {
            return;
        }
        Set<Asset> needed = scope.needed(run.definition().assets());
        run.plugins.keepOnly(needed);
        long lastShown = run.clock().nanos();
        int loaded = 0;
        for (Asset asset : needed) {
            run.plugins.load(asset);
            // No module reads these in a headless run, and a server need not have them.
            if (run.isHeadless() && !run.driver().isNetworked()) {
                unreadFiles(asset).forEach(AssetFiles::require);
            }
            if (++loaded < needed.size() && run.clock().nanos() - lastShown > PROGRESS_EVERY_NANOS) {
                showProgress(window, loaded, needed.size());
                lastShown = run.clock().nanos();
            }
        }
    }

    private List<String> unreadFiles(Asset asset) {
        String name = asset.name();
        if (asset instanceof Sound || asset instanceof Music) {
            return List.of(name);
        }
        if (run.hasDisplay() || asset.equals(Font.BUILT_IN)) {
            return List.of();
        }
        if (asset instanceof Image) {
            for (ImageDecoder decoder : decoders) {
                if (decoder.accepts(name)) {
                    return decoder.sources(name);
                }
            }
        }
        boolean drawn = asset instanceof Image || asset instanceof Font || asset instanceof Drawing.Shader;
        return drawn ? List.of(name) : List.of();
    }

    private void showProgress(@Nullable Display window, int loaded, int total) {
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

    @SuppressWarnings("ReferenceEquality") // A scene that replaces an equal one is still a cut.
    void draw(Display display, float alpha, float seconds) {
        SceneStack scenes = CORE.root(run.simulation());
        int lowest = scenes.depth() - 1;
        while (lowest > 0 && scenes.scene(lowest) instanceof Scene scene && scene.isOverlay()) {
            lowest--;
        }
        if (scenes.scene(lowest) != lastBackdrop) {
            lastBackdrop = scenes.scene(lowest);
            run.view().camera().cut();
        }
        run.view().beginFrame(run.simulation().tick(), alpha, seconds);
        Canvas canvas = display.begin();
        scenes.scene(lowest).draw(canvas);
        run.plugins.draw(canvas);
        for (int level = lowest + 1; level < scenes.depth(); level++) {
            canvas.flush();
            scenes.scene(level).draw(canvas);
        }
        run.plugins.drawOverlay(canvas);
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
