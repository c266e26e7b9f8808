package dev.tickwork.gl;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.AssetLoader;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Display;
import dev.tickwork.core.spi.Notices;
import dev.tickwork.core.spi.Reporter;
import dev.tickwork.core.spi.RunListener;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Settings;
import dev.tickwork.gl.internal.files.FileWatcher;
import dev.tickwork.gl.internal.gpu.GlGpu;
import dev.tickwork.gl.internal.window.Context;
import dev.tickwork.gl.internal.window.Size;
import dev.tickwork.gl.internal.window.StallWatchdog;
import dev.tickwork.gl.internal.window.Window;
import dev.tickwork.render.Renderer;
import dev.tickwork.render.Viewport;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A window or a picture offscreen, with the assets that are drawn on it. It serves every run. */
final class GlDisplay implements Display, AssetLoader, RunListener, Reporter, AutoCloseable {
    final Viewport viewport;
    private final StallWatchdog watchdog = new StallWatchdog();
    final Context context;
    private final FileWatcher watcher = new FileWatcher();
    private final Definition game;
    private final Settings settings;
    private final Screen screen;
    private final Notices notices;
    private final @Nullable Path screenshot;
    private final @Nullable Window window;
    private final GlGpu gpu;
    private final Renderer renderer;

    /** The size of the picture when there is no window. */
    Size offscreenSize;

    private boolean capturing;

    /** What is made in the context, and lasts until the display closes. */
    record Graphics(
            Context context,
            GlGpu gpu,
            Renderer renderer,
            Viewport viewport,
            @Nullable Window window) {}

    GlDisplay(
            Graphics graphics,
            Definition game,
            Settings settings,
            Screen screen,
            Notices notices,
            Size offscreenSize,
            @Nullable Path screenshot) {
        context = graphics.context();
        gpu = graphics.gpu();
        renderer = graphics.renderer();
        viewport = graphics.viewport();
        window = graphics.window();
        this.game = game;
        this.settings = settings;
        this.screen = screen;
        this.notices = notices;
        this.offscreenSize = offscreenSize;
        this.screenshot = screenshot;
        if (window != null) {
            renderer.watchWith(watcher::watch);
        }
    }

    @Override
    public void pumpEvents(@Nullable LongSupplier meanwhile) {
        context.release(); // A frame that threw may have kept the lock.
        if (meanwhile == null) {
            Window.pumpEvents();
        } else {
            watchdog.cover(Window::pumpEvents, meanwhile);
        }
    }

    @Override
    public boolean poll() {
        context.use();
        reloadChanged();
        context.release();
        return window == null || window.poll();
    }

    private void reloadChanged() {
        for (Asset asset; (asset = watcher.nextChanged()) != null; ) {
            try {
                renderer.reload(asset);
            } catch (TickworkException e) {
                notices.announce("Not reloaded: " + e.getMessage());
            }
        }
    }

    @Override
    public Canvas begin() {
        context.use();
        return renderer.begin();
    }

    @Override
    public int end() {
        context.use();
        if (window != null) {
            window.fit();
        } else {
            viewport.fit(game.width(), game.height(), offscreenSize.width(), offscreenSize.height(), settings.scaling);
        }
        boolean offscreen = window == null || capturing;
        gpu.setOffscreen(offscreen);
        if (offscreen && renderer.isTransparent() && gpu.deepen()) {
            renderer.restore();
        }
        boolean seen = window == null || capturing || window.isVisible();
        int drawCalls = renderer.end(seen ? viewport : null);
        context.release();
        return drawCalls;
    }

    @Override
    public void present() {
        if (window != null) {
            context.use();
            window.present();
            context.release();
        }
    }

    @Override
    public float pixelScale() {
        return viewport.scale();
    }

    @Override
    public int refreshRate() {
        return window == null ? game.ticksPerSecond() : window.refreshRate();
    }

    @Override
    public void start(Simulation simulation) {
        context.use();
        renderer.start(simulation);
        context.release();
    }

    @Override
    public void keepOnly(Set<Asset> needed) {
        context.use();
        renderer.keepOnly(needed);
        context.release();
    }

    @Override
    public void load(Asset asset) {
        context.use();
        renderer.load(asset);
        context.release();
    }

    @Override
    public void finish(Map<String, String> report) {
        if (screenshot != null) {
            capture(screenshot);
        }
    }

    /** Draws the current tick offscreen, since a covered window's own pixels are undefined, and saves it. */
    void capture(Path file) {
        capturing = true;
        try {
            screen.render();
        } finally {
            capturing = false;
        }
        context.use();
        gpu.savePicture(file);
        context.release();
    }

    @Override
    public void close() {
        watchdog.close();
        try (context) {
            context.use();
            watcher.close();
            renderer.close();
            gpu.close();
            context.release();
            if (window != null) {
                window.close();
            }
        }
    }
}
