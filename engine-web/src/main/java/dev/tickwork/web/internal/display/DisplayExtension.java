package dev.tickwork.web.internal.display;

import dev.tickwork.core.Option;
import dev.tickwork.core.Options;
import dev.tickwork.core.Scaling;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Display;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.ImageDecoder;
import dev.tickwork.core.spi.InputFocus;
import dev.tickwork.core.spi.Notices;
import dev.tickwork.core.spi.Reporter;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.RunListener;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Settings;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.render.Renderer;
import dev.tickwork.time.Timeline;
import dev.tickwork.web.internal.input.PageInput;
import dev.tickwork.web.internal.page.Listeners;
import dev.tickwork.web.internal.page.Page;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLDocument;

/**
 * Gives a game the page's canvas, keyboard, mouse, pads and touch screen. A headless run needs no WebGL2, unless
 * it is given a size at which to show its last frame.
 */
public final class DisplayExtension implements Extension {
    private static final Option<Size> SIZE =
            Option.of("--size", "WxH", "The size of the canvas. By default it fills the page.", Size::parse);
    private static final Option<Scaling> SCALE =
            Option.of("--scale", "letterbox|pixel", "How the picture fits the canvas.", DisplayExtension::parseScaling);
    private static final Option<Boolean> FULLSCREEN =
            Option.flag("--fullscreen", "Fill the screen at the first click.");

    @Override
    public int order() {
        return -10;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(SIZE, SCALE, FULLSCREEN);
    }

    @Override
    public void open(Wiring wiring) {
        Options options = wiring.options();
        Settings settings = wiring.get(Settings.class);
        settings.scaling = options.get(SCALE, settings.scaling);
        settings.scalingFromOption = options.has(SCALE);
        settings.fullscreen |= options.has(FULLSCREEN);
        settings.fullscreenFromOption = options.has(FULLSCREEN);
        boolean headless = wiring.get(Screen.class).isHeadless();
        if (wiring.find(Display.class) == null && (!headless || options.has(SIZE))) {
            openDisplay(wiring, settings);
            if (!headless && !options.has(Options.AUTOPILOT)) Page.awaitPlayer();
        }
    }

    private static void openDisplay(Wiring wiring, Settings settings) {
        WebGl gl = webGl();
        if (!gl.open()) {
            throw new TickworkException("This game needs WebGL2, which this browser lacks or has turned off."
                    + " Turn on hardware acceleration in its settings, or try another browser.");
        }
        WebGlGpu gpu = new WebGlGpu(gl);
        Renderer renderer =
                new Renderer(wiring.get(View.class), gpu, new WebDecoders(), () -> wiring.all(ImageDecoder.class));
        Surface surface = new Surface(
                gl, wiring.get(Definition.class), settings, wiring.options().get(SIZE, Size.PAGE));
        Listeners listeners = new Listeners();
        WebDisplay display = new WebDisplay(
                gl,
                gpu,
                renderer,
                surface,
                new PageInput(wiring, surface.viewport, listeners),
                new Fullscreen(settings, wiring.get(Notices.class), listeners),
                new Standstill(wiring.get(Run.class), wiring.get(Timeline.class), wiring.get(InputFocus.class)));
        if (!wiring.get(Screen.class).isHeadless()) {
            listeners.add(HTMLDocument.current(), "visibilitychange", event -> display.followPage());
            listeners.add(HTMLDocument.current(), Page.PLAYER_CAME, event -> display.followPage());
            wiring.add(new RunListener() {
                @Override
                public void started(Simulation simulation) {
                    display.followPage(); // By the first frame, a few ticks would be due.
                }
            });
        }
        wiring.add(listeners);
        wiring.add(renderer);
        wiring.add(display);
        wiring.add(new LastFrame(wiring.get(View.class), wiring.get(Screen.class), display));
    }

    /** Leaves the last tick on the canvas, with nothing between two places, as a desktop's screenshot has it. */
    private record LastFrame(View view, Screen screen, Display display) implements Reporter {
        @Override
        public void finish(Map<String, String> lastLine) {
            view.cut();
            screen.render();
            display.present();
        }
    }

    @JSBody(script = "return tickwork.gl;")
    private static native WebGl webGl();

    private static Scaling parseScaling(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "letterbox" -> Scaling.LETTERBOX;
            case "pixel" -> Scaling.PIXEL;
            default -> throw new IllegalArgumentException("expected letterbox or pixel");
        };
    }
}
