package dev.tickwork.gl;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.AssetLoader;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Display;
import dev.tickwork.core.spi.ImageDecoder;
import dev.tickwork.core.spi.Notices;
import dev.tickwork.core.spi.Reporter;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Settings;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Devices;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** One run's display: a window or a picture offscreen, with the assets that are drawn on it. */
final class GlPlugin implements Display, AssetLoader, Reporter, AutoCloseable {
    final Viewport viewport = new Viewport();
    private final StandIn standIn = new StandIn();
    final Context context;
    private final Resources resources;
    private final Definition game;
    private final Settings settings;
    private final Screen screen;
    private final Notices notices;
    private final @Nullable Path screenshot;
    private final @Nullable Window window;
    private final Painter painter;
    private final GlCanvas canvas;

    /** The size of the picture when there is no window. */
    Size offscreenSize;

    /** What frames are drawn on when there is no window, or for a screenshot. */
    private @Nullable Framebuffer picture;

    private boolean capturing;

    private GlPlugin(Wiring wiring, Context context, Size size, @Nullable Path screenshot) {
        game = wiring.get(Definition.class);
        settings = wiring.get(Settings.class);
        screen = wiring.get(Screen.class);
        notices = wiring.get(Notices.class);
        this.context = context;
        this.screenshot = screenshot;
        offscreenSize = size;
        context.use();
        resources = new Resources(!screen.isHeadless(), () -> wiring.all(ImageDecoder.class));
        painter = new Painter(resources);
        canvas = new GlCanvas(wiring.get(View.class), resources, painter);
        context.release();
        window = screen.isHeadless()
                ? null
                : new Window(
                        context.window,
                        viewport,
                        game,
                        settings,
                        wiring.get(Devices.class),
                        wiring.get(Bindings.class),
                        notices,
                        wiring.clock());
    }

    static GlPlugin open(Wiring wiring, @Nullable Size asked, @Nullable Path screenshot) {
        boolean offscreen = wiring.get(Screen.class).isHeadless();
        Definition definition = wiring.get(Definition.class);
        Size game = new Size(definition.width(), definition.height());
        Size size = asked != null ? asked : offscreen ? game : Window.openingSize(game);
        if (!Size.isAllowed(size.width(), size.height())) {
            throw new TickworkException("A picture of " + size + " is outside the limits: " + Size.LIMITS);
        }
        Context context = new Context(offscreen ? new Size(1, 1) : size, definition.name(), offscreen);
        try {
            return new GlPlugin(wiring, context, size, screenshot);
        } catch (RuntimeException e) {
            context.close();
            throw e;
        } catch (LinkageError e) {
            context.close();
            throw Glfw.cannotLoad(e);
        }
    }

    @Override
    public void pumpEvents(@Nullable LongSupplier meanwhile) {
        context.release(); // A frame that threw may have kept the lock.
        if (meanwhile == null) {
            Window.pumpEvents();
        } else {
            standIn.cover(Window::pumpEvents, meanwhile);
        }
    }

    @Override
    public boolean poll() {
        context.use();
        resources.reloadChanged(notices);
        context.release();
        return window == null || window.poll();
    }

    @Override
    public Canvas begin() {
        context.use();
        return canvas.begin();
    }

    @Override
    public int end() {
        context.use();
        DrawList frame = canvas.end();
        if (window != null) {
            window.fit();
        } else {
            viewport.fit(game.width(), game.height(), offscreenSize.width(), offscreenSize.height(), settings.scaling);
        }
        if (window == null || capturing) {
            painter.paint(frame, viewport, picture(frame.background == Canvas.TRANSPARENT));
        } else if (window.isVisible()) {
            painter.paint(frame, viewport, null);
        }
        context.release();
        return painter.takeDrawCalls();
    }

    private Framebuffer picture(boolean transparent) {
        if (transparent) {
            resources.deepen();
        }
        if (picture == null) {
            picture = new Framebuffer("The picture");
        }
        picture.resize(viewport.surfaceWidth, viewport.surfaceHeight, transparent);
        return picture;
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
    public int refreshRate() {
        return window == null ? game.ticksPerSecond() : window.refreshRate();
    }

    @Override
    public void keepOnly(Set<Asset> needed) {
        context.use();
        resources.keepOnly(needed);
        context.release();
    }

    @Override
    public void load(Asset asset) {
        context.use();
        resources.load(asset);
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
        if (picture != null) {
            context.use();
            Screenshot.save(picture, file);
            context.release();
        }
    }

    @Override
    public void close() {
        standIn.close();
        try (context) {
            context.use();
            resources.close();
            painter.close();
            context.release();
            if (window != null) {
                window.close();
            }
        }
    }
}
