package dev.tickwork.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.sun.management.ThreadMXBean;
import dev.tickwork.assets.LiveMap;
import dev.tickwork.assets.MapLayer;
import dev.tickwork.assets.TileMap;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.internal.Host;
import dev.tickwork.memory.StateException;
import dev.tickwork.memory.StateTypes;
import dev.tickwork.memory.States;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Maps on the real renderer, which engine-assets does not depend on. */
class MapPlayTest {
    private static final int GREEN = 0xFF00FF00;

    @TempDir
    Path folder;

    private TileMap map;

    private static final class Show implements Game {
        private final transient Consumer<Canvas> drawing;

        Show(Consumer<Canvas> drawing) {
            this.drawing = drawing;
        }

        @Override
        public void step(Tick tick) {}

        @Override
        public void draw(Canvas canvas) {
            drawing.accept(canvas);
        }
    }

    /** One green tile, plain and turned, between magenta neighbours. */
    @BeforeEach
    void writeMap() throws IOException {
        BufferedImage sheet = new BufferedImage(48, 48, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < 48 * 48; i++)
            sheet.setRGB(i % 48, i / 48, i % 48 / 16 == 1 && i / 48 / 16 == 1 ? GREEN : 0xFFFF00FF);
        ImageIO.write(sheet, "png", folder.resolve("tiles.png").toFile());
        map = TileMap.of(
                Files.writeString(folder.resolve("green.tmx"), """
                <map width='30' height='30' tilewidth='16' tileheight='16' backgroundcolor='#ff0000'>
                <tileset firstgid='1' name='set' tilewidth='16' tileheight='16'><image source='tiles.png'/>
                <tile id='4' type='Grass'><animation><frame tileid='4' duration='50'/></animation></tile></tileset>
                <layer name='ground' parallaxx='0.7'><data encoding='csv'>%s</data></layer>
                <objectgroup><object type='Bush' gid='5' x='240' y='240'/></objectgroup></map>
                """.formatted("5,536870917,2147483653,5,".repeat(225)))
                        .toString());
    }

    private Engine start(Consumer<Canvas> drawing) {
        try {
            return Tickwork.game("Map", () -> new Show(drawing))
                    .size(160, 90)
                    .start("--headless", "--screenshot=" + folder.resolve("frame.png"));
        } catch (TickworkException e) {
            assumeFalse(
                    e.getMessage().startsWith("OpenGL") && !Boolean.getBoolean("tickwork.requireTools"),
                    e.getMessage());
            throw e;
        }
    }

    @Test
    void noSeamShowsAtAnyZoom() throws IOException {
        for (float zoom : new float[] {0.61f, 1, 1.37f, 2.5f}) {
            for (float pan : new float[] {0.1f, 0.5f}) {
                try (Engine engine = start(canvas -> {
                    canvas.camera().centerOn(240 + pan, 240 + pan).zoom(zoom);
                    map.draw(canvas);
                })) {
                    engine.finish();
                }
                int[] pixels =
                        ImageIO.read(folder.resolve("frame.png").toFile()).getRGB(0, 0, 160, 90, null, 0, 160);
                assertThat(Arrays.stream(pixels).distinct().toArray())
                        .as("zoom %s, pan %s", zoom, pan)
                        .containsExactly(GREEN);
            }
        }
    }

    @Test
    void propertiesInTheStateAreRefusedByName() {
        Object[] state = {map.properties()};
        assertThatThrownBy(() -> new States(StateTypes.of(MapPlayTest.class)).hash(state))
                .isInstanceOf(StateException.class)
                .hasMessageContaining("MapProperties");
    }

    @Test
    void lookingUpChangingAndDrawingMakeNoGarbage() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        LiveMap live = map.live();
        live.solids(map.layer("ground"));
        long[] least = {Long.MAX_VALUE};
        try (Engine engine = start(canvas -> {
            canvas.camera().centerOn(240, 240);
            long before = threads.getCurrentThreadAllocatedBytes();
            MapLayer ground = map.layer("Ground");
            live.remove(ground, 15, 15);
            live.drawAround(canvas, "ground");
            live.set(
                    ground,
                    15,
                    15,
                    map.tileOfClass("grass"),
                    map.objectOfClass("bush").properties().getInt("flips", 0));
            map.draw(canvas);
            least[0] = Math.min(least[0], threads.getCurrentThreadAllocatedBytes() - before);
        })) {
            for (int frame = 0; frame < 10; frame++) Host.of(engine).render();
        }
        assertThat(least[0]).isZero();
    }
}
