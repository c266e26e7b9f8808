package dev.tickwork.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.*;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.FrameStats;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Wiring;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A real offscreen run that draws whatever a test hands it. */
public final class Studio implements AutoCloseable {
    final Sitter game = new Sitter();
    public final Engine engine;
    final GlDisplay display;
    private final Path file;

    static final class Sitter implements Game {
        transient Consumer<Canvas> drawing = canvas -> {};
        transient List<Asset> assets = List.of();

        @Override
        public void step(Tick tick) {}

        @Override
        public void draw(Canvas canvas) {
            drawing.accept(canvas);
        }

        @Override
        public void assets(Consumer<Asset> needed) {
            assets.forEach(needed);
        }
    }

    public Studio(Path folder, int width, int height, String... options) {
        Tools.needOpenGl();
        file = folder.resolve(UUID.randomUUID() + ".png");
        engine = Tickwork.game("Studio", () -> game)
                .size(width, height)
                .start(Stream.concat(Stream.of("--headless", "--screenshot", file.toString()), Stream.of(options))
                        .toArray(String[]::new));
        display = engine.view().find(GlDisplay.class);
        engine.view().find(Wiring.class).add(new MirroredImages());
    }

    /** Draws a frame and reads it straight from the driver, which is quicker than a file. */
    public Picture draw(Consumer<Canvas> drawing) {
        game.drawing = drawing;
        try {
            engine.view().find(Screen.class).render();
        } finally {
            game.drawing = canvas -> {};
        }
        return pixels();
    }

    /** Reads the frame that was drawn last. */
    Picture pixels() {
        int width = display.viewport.surfaceWidth();
        int[] pixels = new int[width * display.viewport.surfaceHeight()];
        glReadPixels(0, 0, width, pixels.length / width, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
        assertThat(glGetError()).as("OpenGL's error").isZero();
        return new Picture(width, pixels.length / width, (x, y) -> pixels[y * width + x]);
    }

    /** Ends the run on this drawing and returns its screenshot. */
    Picture finish(Consumer<Canvas> drawing) {
        game.drawing = drawing;
        engine.finish();
        return Picture.read(file);
    }

    int drawCalls() {
        return engine.view().find(FrameStats.class).drawCalls;
    }

    @Override
    public void close() {
        engine.close();
    }
}
