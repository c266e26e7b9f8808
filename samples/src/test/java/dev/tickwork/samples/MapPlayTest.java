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
import dev.tickwork.core.spi.Screen;
import dev.tickwork.memory.StateException;
import dev.tickwork.memory.StateTypes;
import dev.tickwork.memory.States;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HexFormat;
import java.util.Objects;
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

    private BufferedImage frameOf(Consumer<Canvas> drawing) throws IOException {
        try (Engine engine = start(drawing)) {
            engine.finish();
        }
        return ImageIO.read(folder.resolve("frame.png").toFile());
    }

    @Test
    void textFillsItsTurnedBoxAndNothingOutsideIt() throws IOException {
        String[] styles = {"", "wrap='1' valign='bottom'", "halign='center' valign='center'", "halign='right'"};
        int[] degrees = {0, 30, 90, 200};
        for (int i = 0; i < styles.length; i++) {
            TileMap sign = TileMap.of(Files.writeString(folder.resolve("sign" + i + ".tmx"), """
                    <map width='10' height='6' tilewidth='16' tileheight='16'><objectgroup>
                    <object x='80' y='45' width='33' height='21' rotation='%d'><text color='#ffffff' pixelsize='12' %s>%s</text></object>
                    </objectgroup></map>
                    """.formatted(
                                    degrees[i], styles[i], "MWMWMWMWMWMW\n".repeat(6)))
                    .toString());
            BufferedImage frame = frameOf(sign::draw);
            double cos = Math.cos(Math.toRadians(degrees[i]));
            double sin = Math.sin(Math.toRadians(degrees[i]));
            DoubleSummaryStatistics across = new DoubleSummaryStatistics();
            DoubleSummaryStatistics down = new DoubleSummaryStatistics();
            for (int at = 0; at < 160 * 90; at++) {
                int row = at / 160;
                if ((frame.getRGB(at % 160, row) & 0xFF) == 0) continue;
                double x = at % 160 + 0.5 - 80;
                double y = row + 0.5 - 45;
                across.accept(x * cos + y * sin);
                down.accept(y * cos - x * sin);
            }
            assertThat(across.getMin()).as(styles[i]).isBetween(-0.51, 4.0);
            assertThat(across.getMax()).as(styles[i]).isBetween(22.0, 33.51);
            assertThat(down.getMin()).as(styles[i]).isBetween(-0.51, 5.0);
            assertThat(down.getMax()).as(styles[i]).isBetween(15.0, 21.51);
        }
    }

    @Test
    void aPictureThatExifTurnsIsMeasuredAndDrawnUpright() throws IOException {
        BufferedImage stored = new BufferedImage(32, 16, BufferedImage.TYPE_BYTE_GRAY);
        for (int i = 0; i < 16 * 16; i++) stored.setRGB(i % 16, i / 16, 0xFFFFFFFF);
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        ImageIO.write(stored, "jpg", plain);
        try (OutputStream out = Files.newOutputStream(folder.resolve("turned.jpg"))) {
            // The start of a JPEG, then Exif whose one entry is orientation 8.
            out.write(HexFormat.of()
                    .parseHex("ffd8ffe100224578696600004d4d002a00000008000101120003000000010008000000000000"));
            out.write(plain.toByteArray(), 2, plain.size() - 2);
        }
        TileMap turned =
                TileMap.of(Files.writeString(folder.resolve("turned.tmx"), """
                <map width='1' height='1' tilewidth='16' tileheight='16'>
                <tileset firstgid='1' name='set' tilewidth='16' tileheight='16'><image source='turned.jpg'/></tileset>
                <layer><data encoding='csv'>2</data></layer></map>
                """).toString());
        assertThat(frameOf(turned::draw).getRGB(8, 8) & 0xFF).isGreaterThan(250);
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
            for (int frame = 0; frame < 10; frame++)
                Objects.requireNonNull(engine.view().find(Screen.class)).render();
        }
        assertThat(least[0]).isZero();
    }
}
