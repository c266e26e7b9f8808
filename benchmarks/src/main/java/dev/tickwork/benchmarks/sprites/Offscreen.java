package dev.tickwork.benchmarks.sprites;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** A headless run of the engine. Every contestant draws in the context of one, so all get the same driver and profile. */
final class Offscreen implements AutoCloseable {
    final Engine engine;
    private final Path screenshot;

    Offscreen(Consumer<Canvas> drawing) {
        try {
            screenshot = Files.createTempFile("tickwork-sprites", ".png");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        screenshot.toFile().deleteOnExit();
        // A headless run opens a context only when it has a screenshot to take.
        engine = Tickwork.game("Sprites", () -> new Still(drawing))
                .size(Swarm.WIDTH, Swarm.HEIGHT)
                .start("--headless", "--screenshot", screenshot.toString());
    }

    @Override
    public void close() {
        engine.close();
    }

    private static final class Still implements Game {
        private final transient Consumer<Canvas> drawing;

        Still(Consumer<Canvas> drawing) {
            this.drawing = drawing;
        }

        @Override
        public void step(Tick tick) {}

        @Override
        public void draw(Canvas canvas) {
            drawing.accept(canvas);
        }
    }
}
