package dev.tickwork.gl;

import dev.tickwork.core.Option;
import dev.tickwork.core.Options;
import dev.tickwork.core.Scaling;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.AtomicFiles;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Display;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.RunSetup;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Settings;
import dev.tickwork.core.spi.Storage;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.gl.internal.window.GamepadMappings;
import dev.tickwork.gl.internal.window.Glfw;
import dev.tickwork.gl.internal.window.Size;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Gives a game its window, or a picture offscreen. A headless run with no screenshot loads no native code. */
public final class GlExtension implements Extension {
    private static final Option<Size> SIZE =
            Option.of("--size", "WxH", "The size of the window, or of the offscreen picture.", Size::parse);
    private static final Option<Scaling> SCALE =
            Option.of("--scale", "letterbox|pixel", "How the picture fits the window.", GlExtension::parseScaling);
    private static final Option<Boolean> FULLSCREEN = Option.flag("--fullscreen", "Fill the monitor.");
    private static final Option<Path> SCREENSHOT = Option.path("--screenshot", "F.png", "Save the last frame.");

    /** Called by the service loader. */
    public GlExtension() {}

    @Override
    public int order() {
        return -10;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(SIZE, SCALE, FULLSCREEN, SCREENSHOT);
    }

    @Override
    public void open(Wiring wiring) {
        Options options = wiring.options();
        Settings settings = wiring.get(Settings.class);
        settings.scaling = options.get(SCALE, settings.scaling);
        settings.scalingFromOption = options.has(SCALE);
        settings.fullscreen |= options.has(FULLSCREEN);
        settings.fullscreenFromOption = options.has(FULLSCREEN);

        Path file = options.get(SCREENSHOT);
        if (wiring.find(Display.class) != null) {
            if (file != null) {
                throw new TickworkException(
                        "--screenshot " + file + ": the game is shown on another display than engine-render-gl's");
            }
            return;
        }
        Screen screen = wiring.get(Screen.class);
        if (!screen.isHeadless() && !Glfw.hasDisplay()) {
            file = options.get(
                    SCREENSHOT, defaultScreenshot(wiring.get(Definition.class).name()));
            AtomicFiles.checkWritable(file);
            System.err.println("There is no display, so the autopilot plays offscreen. The last frame goes to "
                    + file.toAbsolutePath());
            wiring.get(RunSetup.class).goUnattended();
        }
        if (!screen.isHeadless()) {
            GamepadMappings.of(wiring.get(Storage.class)).install();
        }
        if (file != null) {
            AtomicFiles.checkWritable(file);
        } else if (screen.isHeadless()) {
            return;
        }
        wiring.add(GlWiring.openDisplay(wiring, options.get(SIZE), file));
    }

    private static Path defaultScreenshot(String game) {
        return Path.of(game.toLowerCase(Locale.ROOT).replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]", "_") + ".png");
    }

    private static Scaling parseScaling(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "letterbox" -> Scaling.LETTERBOX;
            case "pixel" -> Scaling.PIXEL;
            default -> throw new IllegalArgumentException("expected letterbox or pixel");
        };
    }
}
