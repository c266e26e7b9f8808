package dev.tickwork.assets;

import static dev.tickwork.assets.MapFiles.TILESET;
import static dev.tickwork.assets.MapFiles.layer;
import static dev.tickwork.assets.MapFiles.tileset;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.tickwork.assets.MapCanvas.Drawn;
import dev.tickwork.core.Drawing;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapDrawingTest {
    private MapFiles files;

    @BeforeEach
    void makeFolder(@TempDir Path folder) {
        files = new MapFiles(folder);
    }

    @Test
    void onlyWhatTheCameraSeesIsDrawn() {
        String objects = IntStream.range(0, 1000)
                .mapToObj(i -> "<object gid='2' x='" + i % 40 * 100 + "' y='" + i / 40 * 100 + "'/>")
                .collect(Collectors.joining("", "<objectgroup>", "</objectgroup>"));
        TileMap map = files.map(300, 300, TILESET + layer("a", "1,".repeat(90_000)) + objects);
        MapCanvas screen = new MapCanvas(160, 160);
        screen.view.camera().centerOn(1048, 1048);
        map.draw(screen.canvas);
        assertThat(screen.drawn).filteredOn(drawn -> drawn.sprite().x() == 0).hasSize(11 * 11);
        assertThat(screen.drawn.subList(121, screen.drawn.size()))
                .extracting(Drawn::x, Drawn::y)
                .containsExactly(tuple(1000f, 1000f), tuple(1100f, 1000f), tuple(1000f, 1100f), tuple(1100f, 1100f));
    }

    @Test
    void tallTileShowsWhileItsCellIsOutOfSight() {
        files.picture("tree.png", 16, 100);
        TileMap map = files.map(
                1,
                6,
                "<tileset firstgid='1'><tile id='0'><image source='tree.png'/></tile></tileset>"
                        + layer("a", "0,0,0,0,0,1"));
        MapCanvas screen = new MapCanvas(16, 16);
        map.draw(screen.canvas);
        assertThat(screen.drawn).extracting(Drawn::y).containsExactly(-4f);
    }

    @Test
    void tilesAnimateByTheTick() {
        TileMap map = files.map(
                1,
                1,
                tileset(
                                "<tile id='0'><animation><frame tileid='1' duration='100'/><frame tileid='2' duration='50'/></animation></tile>")
                        + layer("a", "1"));
        MapCanvas screen = new MapCanvas(16, 16);
        for (int tick : new int[] {0, 5, 6, 8, 9}) {
            screen.tick = tick;
            map.draw(screen.canvas);
        }
        assertThat(screen.drawn).map(drawn -> drawn.sprite().x()).containsExactly(16, 16, 32, 32, 16);
    }

    @Test
    void groupsPassOnOffsetParallaxTintAndOpacity() {
        TileMap map = files.map(1, 1, """
                <group offsetx='3' parallaxx='0.5' opacity='0.5' tintcolor='#ff8000'>
                <imagelayer offsetx='1' parallaxx='0.5' opacity='0.5' tintcolor='#80ffff' repeatx='1' mode='add'><image source='tiles.png'/></imagelayer>
                </group><group visible='0'><imagelayer><image source='tiles.png'/></imagelayer></group>""");
        MapCanvas screen = new MapCanvas(64, 32);
        screen.view.camera().centerOn(400, 16);
        map.draw(screen.canvas);
        assertThat(screen.drawn).extracting(Drawn::x).containsExactly(368f, 432f);
        assertThat(screen.drawn.get(0).adjusted())
                .containsEntry("color", 0x808000)
                .containsEntry("alpha", 0.25f)
                .containsEntry("blend", Drawing.BlendMode.ADD);
    }

    @Test
    void drawAroundSortsOneLayerAmongCharacters() {
        TileMap map = files.map(1, 2, TILESET + layer("floor", "1,0") + layer("things", "0,2") + layer("roof", "3,0"));
        MapCanvas screen = new MapCanvas(32, 32);
        map.drawAround(screen.canvas, "Things");
        assertThat(screen.drawn)
                .extracting(
                        drawn -> drawn.sprite().x() / 16,
                        Drawn::layer,
                        drawn -> drawn.adjusted().get("depth"))
                .containsExactlyInAnyOrder(tuple(0, -1, null), tuple(1, 0, 32f), tuple(2, 1, null));
    }

    @Test
    void textWrapsAndAlignsInItsBox() {
        TileMap map = files.map(
                1,
                1,
                "<objectgroup><object width='30' height='20'><text pixelsize='5' wrap='1' valign='bottom'>ab cd ef\ng</text></object></objectgroup>");
        MapCanvas screen = new MapCanvas(32, 32);
        map.draw(screen.canvas);
        assertThat(screen.drawn)
                .extracting(drawn -> drawn.adjusted().get("append"), Drawn::y)
                .containsExactly(tuple("ab cd", 5f), tuple("ef", 10f), tuple("g", 15f));
    }

    /** Returns each line and its y, for letters that are 5 pixels square. */
    private List<String> linesOf(String box, String style, String text) {
        MapCanvas screen = new MapCanvas(32, 32);
        files.map(
                        1,
                        1,
                        "<objectgroup><object " + box + "><text pixelsize='5' " + style + ">" + text
                                + "</text></object></objectgroup>")
                .draw(screen.canvas);
        return screen.drawn.stream()
                .map(drawn -> drawn.adjusted().get("append") + "@" + (int) drawn.y())
                .toList();
    }

    /** The cases follow what Tiled's tmxrasterizer draws. */
    @Test
    void textThatOverflowsIsLaidOutAsInTiled() {
        String box = "width='20' height='11'";
        String five = "a\nb\nc\nd\ne";
        assertThat(linesOf(box, "", five)).containsExactly("a@0", "b@5", "c@10");
        assertThat(linesOf(box, "valign='center'", five)).containsExactly("a@-2", "b@3", "c@8");
        assertThat(linesOf(box, "valign='bottom'", five)).containsExactly("a@-4", "b@1", "c@6");
        assertThat(linesOf(box, "valign='bottom'", "a\n")).containsExactly("a@1", "@6");
        assertThat(linesOf(box, "", "abc defg hi")).containsExactly("abc defg hi@0");
        assertThat(linesOf(box, "wrap='1'", "a bcdefg h")).containsExactly("a@0", "bcde@5", "fg h@10");
        assertThat(linesOf(box, "wrap='1'", "abc    d-efg")).containsExactly("abc@0", "d-@5", "efg@10");
        assertThat(linesOf("width='1' height='99'", "wrap='1'", " ab ")).containsExactly(" @0", "a@5", "b@10");
        assertThat(linesOf("", "", "no box")).isEmpty();
    }

    @Test
    void liveMapDrawsItsChangesAndNotWhatWasSpawned() {
        TileMap map = files.map(
                2,
                1,
                TILESET + layer("a", "1,0") + layer("roof", "2,2")
                        + "<objectgroup><object type='Coin' gid='3' y='16'/></objectgroup>");
        LiveMap live = map.live();
        assertThat(live.remove(map.layer("a"), 0, 0)).isSameAs(map.tile("set", 0));
        live.set(map.layer("a"), 1, 0, map.tile("set", 3));
        live.setVisible(map.layer("roof"), false);
        assertThat(live.spawn("Coin", coin -> {})).isEqualTo(1);
        MapCanvas screen = new MapCanvas(32, 16);
        live.draw(screen.canvas);
        assertThat(screen.drawn)
                .extracting(Drawn::x, Drawn::sprite)
                .containsExactly(tuple(16f, map.tile("set", 3).sprite()));
        assertThat(map.layer("a").tile(0, 0)).isNotNull();
    }
}
