package dev.tickwork.gl;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.internal.Display;
import dev.tickwork.core.internal.Host;
import dev.tickwork.core.internal.Plugin;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** One run's display: a window or a picture offscreen, with the assets that are drawn on it. */
final class GlPlugin implements Plugin, Display {
    final Viewport viewport = new Viewport();
    private final StandIn standIn = new StandIn();
    final Context context;
    private final Resources resources;
    private final Host host;
    private final @Nullable Path screenshot;
    private final @Nullable Window window;
    private final Painter painter;
    private final GlCanvas canvas;

    /** The size of the picture when there is no window. */
    Size offscreenSize;

    /** What frames are drawn on when there is no window, or for a screenshot. */
    private @Nullable Framebuffer picture;

    private boolean capturing;

    private GlPlugin(Host host, Context context, Size size, @Nullable Path screenshot) {
        this.host = host;
        this.context = context;
        this.screenshot = screenshot;
        offscreenSize = size;
        context.use();
        resources = new Resources(!host.isHeadless());
        painter = new Painter(resources);
        canvas = new GlCanvas(host.view(), resources, painter);
        context.release();
        window = host.isHeadless() ? null : new Window(host, context.window, viewport);
    }

    static GlPlugin open(Host host, @Nullable Size asked, @Nullable Path screenshot) {
        boolean offscreen = host.isHeadless();
        Size game = new Size(host.view().width(), host.view().height());
        Size size = asked != null ? asked : offscreen ? game : Window.openingSize(game);
        if (!Size.isAllowed(size.width(), size.height())) {
            throw new TickworkException("A picture of " + size + " is outside the limits: " + Size.LIMITS);
        }
        Context context =
                new Context(offscreen ? new Size(1, 1) : size, host.definition().name(), offscreen);
        try {
            GlPlugin plugin = new GlPlugin(host, context, size, screenshot);
            host.setDisplay(plugin);
            return plugin;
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
        resources.reloadChanged(host);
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
            viewport.fit(
                    host.view().width(),
                    host.view().height(),
                    offscreenSize.width(),
                    offscreenSize.height(),
                    host.settings().scaling);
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
        return window == null ? host.definition().ticksPerSecond() : window.refreshRate();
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
            host.render();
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
