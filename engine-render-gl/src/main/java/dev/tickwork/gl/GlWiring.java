package dev.tickwork.gl;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.ImageDecoder;
import dev.tickwork.core.spi.Notices;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Settings;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.gl.internal.files.DesktopDecoders;
import dev.tickwork.gl.internal.gpu.GlGpu;
import dev.tickwork.gl.internal.window.Context;
import dev.tickwork.gl.internal.window.Glfw;
import dev.tickwork.gl.internal.window.Size;
import dev.tickwork.gl.internal.window.Window;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Devices;
import dev.tickwork.render.Renderer;
import dev.tickwork.render.Viewport;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Builds the display from the roles that it needs. It is apart from the extension so that LWJGL loads only with it. */
final class GlWiring {
    private GlWiring() {}

    static GlDisplay openDisplay(Wiring wiring, @Nullable Size asked, @Nullable Path screenshot) {
        Screen screen = wiring.get(Screen.class);
        Definition game = wiring.get(Definition.class);
        boolean offscreen = screen.isHeadless();
        Size own = new Size(game.width(), game.height());
        Size size = asked != null ? asked : offscreen ? own : Window.openingSize(own);
        if (!Size.isAllowed(size.width(), size.height())) {
            throw new TickworkException("A picture of " + size + " is outside the limits: " + Size.LIMITS);
        }
        Context context = new Context(offscreen ? new Size(1, 1) : size, game.name(), offscreen);
        try {
            GlDisplay.Graphics graphics = graphics(wiring, context, offscreen);
            return new GlDisplay(
                    graphics, game, wiring.get(Settings.class), screen, wiring.get(Notices.class), size, screenshot);
        } catch (RuntimeException e) {
            context.close();
            throw e;
        } catch (LinkageError e) {
            context.close();
            throw Glfw.cannotLoad(e);
        }
    }

    private static GlDisplay.Graphics graphics(Wiring wiring, Context context, boolean offscreen) {
        context.use();
        GlGpu gpu = new GlGpu();
        Renderer renderer =
                new Renderer(wiring.get(View.class), gpu, new DesktopDecoders(), () -> wiring.all(ImageDecoder.class));
        context.release();
        Viewport viewport = new Viewport();
        return new GlDisplay.Graphics(
                context, gpu, renderer, viewport, offscreen ? null : window(wiring, context, viewport));
    }

    private static Window window(Wiring wiring, Context context, Viewport viewport) {
        return new Window(
                context.window,
                viewport,
                wiring.get(Definition.class),
                wiring.get(Settings.class),
                wiring.get(Devices.class),
                wiring.get(Bindings.class),
                wiring.get(Notices.class),
                wiring.clock());
    }
}
