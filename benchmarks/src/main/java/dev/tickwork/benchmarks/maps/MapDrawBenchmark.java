package dev.tickwork.benchmarks.maps;

import dev.tickwork.assets.TileMap;
import dev.tickwork.benchmarks.Timed;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Screen;
import java.io.IOException;
import java.util.Objects;
import org.lwjgl.opengl.GL11C;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** One whole 640 x 360 frame from the middle of a Tiled map. A small map and a large one should take the same time. */
@SuppressWarnings("NullAway.Init") // JMH calls the set-up method.
public class MapDrawBenchmark extends Timed {
    @Param({"50", "1000"})
    public int side;

    private MapFolder folder;
    private Engine engine;
    private Screen screen;

    private record Middle(TileMap map) implements Game {
        @Override
        public void step(Tick tick) {}

        @Override
        public void draw(Canvas canvas) {
            canvas.camera().centerOn(map.width() / 2, map.height() / 2);
            map.draw(canvas);
        }
    }

    @Setup
    public void open() throws IOException {
        folder = new MapFolder(side, "zlib");
        TileMap map = folder.freshCopy();
        // A headless run opens a context only when it has a screenshot to take.
        engine = Tickwork.game("Map", () -> new Middle(map))
                .start("--headless", "--screenshot=" + folder.path.resolve("frame.png"));
        screen = Objects.requireNonNull(engine.view().find(Screen.class));
    }

    @Benchmark
    public void draw() {
        screen.render();
        GL11C.glFinish();
    }

    @TearDown
    public void close() throws IOException {
        engine.close();
        folder.close();
    }
}
