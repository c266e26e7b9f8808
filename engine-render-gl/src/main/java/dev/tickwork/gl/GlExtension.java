package dev.tickwork.gl;

import dev.tickwork.core.Scaling;
import dev.tickwork.core.internal.AtomicFiles;
import dev.tickwork.core.internal.Extension;
import dev.tickwork.core.internal.Host;
import dev.tickwork.core.internal.Natives;
import dev.tickwork.core.internal.Option;
import dev.tickwork.core.internal.Plugin;
import dev.tickwork.core.internal.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Gives a run its window, or a picture offscreen. A headless run with no screenshot loads no native code. */
public final class GlExtension implements Extension {
    private final Option<Size> size =
            Option.of("--size", "WxH", "The size of the window, or of the offscreen picture.", Size::parse);
    private final Option<Scaling> scale =
            Option.of("--scale", "letterbox|pixel", "How the picture fits the window.", GlExtension::parseScaling);
    private final Option<Boolean> fullscreen = Option.flag("--fullscreen", "Fill the monitor.");
    private final Option<Path> screenshot = Option.path("--screenshot", "F.png", "Save the last frame.");

    /** Called by the service loader, once for each run. */
    public GlExtension() {}

    @Override
    public int order() {
        return -10;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(size, scale, fullscreen, screenshot);
    }

    @Override
    public @Nullable Plugin open(Host host) {
        Natives.prepare();
        Settings settings = host.settings();
        settings.scaling = scale.orElse(settings.scaling);
        settings.scalingFromOption = scale.isSet();
        settings.fullscreen |= fullscreen.isSet();
        settings.fullscreenFromOption = fullscreen.isSet();

        Path file = screenshot.get();
        if (!host.isHeadless() && !Glfw.hasDisplay()) {
            file = screenshot.orElse(defaultScreenshot(host.definition().name()));
            AtomicFiles.checkWritable(file);
            System.err.println("There is no display, so the autopilot plays offscreen. The last frame goes to "
                    + file.toAbsolutePath());
            host.goUnattended();
        }
        if (!host.isHeadless()) {
            PadMappings.of(host).install();
        }
        if (file != null) {
            AtomicFiles.checkWritable(file);
        } else if (host.isHeadless()) {
            return null;
        }
        return GlPlugin.open(host, size.get(), file);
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
