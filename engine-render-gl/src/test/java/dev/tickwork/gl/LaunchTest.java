package dev.tickwork.gl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Display;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Pixels;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Wiring;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class LaunchTest {
    @TempDir
    Path folder;

    private String run(ProcessBuilder command, int status) throws Exception {
        Process process = command.directory(folder.toFile()).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isEqualTo(status);
        return output;
    }

    private static void assertRefused(String message, String... args) {
        assertThatThrownBy(() -> Tickwork.game("Probe", ProbeGame::new).start(args))
                .isInstanceOf(TickworkException.class)
                .hasMessageContaining(message);
    }

    @Test
    void badOptionsAreRefusedBeforeTheGameStarts() {
        assertRefused("--size big: expected a width and a height", "--size", "big");
        assertRefused("--size 0x5: expected 1 to 16384", "--size", "0x5");
        assertRefused("--size 16385x5: expected 1 to 16384", "--size", "16385x5");
        assertRefused("expected letterbox or pixel", "--scale", "stretch");
        assertRefused(
                "there is no folder",
                "--headless",
                "--screenshot",
                folder.resolve("no/a.png").toString());
    }

    /** Adds a display before engine-render-gl's turn. */
    private static final class EarlierDisplay implements Extension {
        final Display display = (Display) Proxy.newProxyInstance(
                Display.class.getClassLoader(), new Class<?>[] {Display.class}, (proxy, method, args) -> null);

        @Override
        public int order() {
            return -11;
        }

        @Override
        public void open(Wiring wiring) {
            wiring.add(display);
        }
    }

    @Test
    void itStandsAsideForAnEarlierDisplay() {
        EarlierDisplay earlier = new EarlierDisplay();
        Tickwork game = Tickwork.game("Probe", ProbeGame::new).with(earlier);
        try (Engine engine = game.start()) {
            assertThat(engine.view().find(GlDisplay.class)).isNull();
            assertThat(engine.view().find(Screen.class).isHeadless()).isFalse();
        }
        assertThatThrownBy(
                        () -> game.start("--screenshot", folder.resolve("a.png").toString()))
                .isInstanceOf(TickworkException.class)
                .hasMessageContaining("another display");
    }

    @Test
    void aTransparentScreenshotHasEveryColourAndAlphaExactly() {
        Picture ramp = new Picture(256, 255, (x, y) -> (y + 1) << 24 | x << 16 | (255 - x) << 8 | (x * 7 & 0xFF));
        Sprite sprite = ramp.save(folder.resolve("ramp.png")).whole();
        try (Studio studio = new Studio(folder, 257, 255)) {
            Picture picture = studio.finish(canvas -> {
                canvas.sprite(sprite, 0, 0);
                canvas.clear(Canvas.TRANSPARENT);
            });
            assertThat(picture.argb)
                    .isEqualTo(new Picture(257, 255, (x, y) -> x < 256 ? ramp.argb[y * 256 + x] : 0).argb);
        }
    }

    @Test
    void aPictureMayBeAsLongAsTheLongestImage() {
        Picture strip = new Picture(Pixels.MAX_SIDE, 2, (x, y) -> (1 + x % 255) << 24 | (x * 1021 + y & 0xFFFFFF));
        Sprite sprite = strip.save(folder.resolve("strip.png")).whole();
        try (Studio studio = new Studio(folder, Pixels.MAX_SIDE, 2)) {
            Picture picture = studio.finish(canvas -> {
                canvas.clear(Canvas.TRANSPARENT);
                canvas.sprite(sprite, 0, 0);
            });
            assertThat(picture.argb).isEqualTo(strip.argb);
        }
    }

    @Test
    void aHeadlessRunWithNoScreenshotLoadsNothingOfLwjgl() throws Exception {
        String output = run(Tools.probe(List.of("-verbose:class"), "--headless", "--ticks", "3", "--size", "9x9"), 0);
        assertThat(output).contains("GlExtension", "ticks=3").doesNotContain(" org.lwjgl.");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoDisplayTheGamePlaysOffscreenAndSaysWhereItsScreenshotIs() throws Exception {
        Tools.needOpenGl();
        String output = run(Tools.probe(List.of()), 0);
        assertThat(output).containsOnlyOnce("There is no display").contains("my probe.png", "ticks=1800");
        assertThat(Picture.read(folder.resolve("my probe.png")).colours()).containsExactly(0x204060);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoDriverItSaysWhatToInstall() throws Exception {
        ProcessBuilder command = Tools.probe(List.of(), "--headless", "--ticks", "1", "--screenshot", "a.png");
        command.environment()
                .put(
                        "__EGL_VENDOR_LIBRARY_FILENAMES",
                        folder.resolve("none.json").toString());
        assertThat(run(command, 2))
                .contains("OpenGL 3.3 is not available", "apt install libegl1")
                .doesNotContain("\tat ");
    }
}
