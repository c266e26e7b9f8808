package dev.tickwork.assets;

import static dev.tickwork.assets.MapFiles.TILESET;
import static dev.tickwork.assets.MapFiles.layer;
import static dev.tickwork.assets.MapFiles.tmx;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.github.luben.zstd.Zstd;
import dev.tickwork.assets.internal.tiled.ColorKey;
import dev.tickwork.assets.internal.tiled.Outlines;
import dev.tickwork.core.Asset;
import dev.tickwork.core.spi.Pixels;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TileMapTest {
    private MapFiles files;

    @BeforeEach
    void makeFolder(@TempDir Path folder) {
        files = new MapFiles(folder);
    }

    @Test
    void flippedGidsResolveInLayersAndOnObjects() {
        TileMap xml = files.map(
                2,
                1,
                TILESET + layer("a", "2147483653,3221225477")
                        + "<objectgroup><object id='1' gid='2147483653'/><object id='2' gid='3221225477'/></objectgroup>");
        TileMap json = files.map("""
                {"width":2, "height":1, "tilewidth":16, "tileheight":16,
                 "tilesets":[{"firstgid":1, "name":"set", "tilewidth":16, "tileheight":16, "image":"tiles.png"}],
                 "layers":[{"type":"tilelayer", "name":"a", "data":[2147483653, 3221225477]},
                   {"type":"objectgroup", "objects":[{"id":1, "gid":2147483653}, {"id":2, "gid":3221225477}]}]}""");
        int[] flips = {Tile.FLIP_X, Tile.FLIP_X | Tile.FLIP_Y};
        for (TileMap map : List.of(xml, json)) {
            for (int i = 0; i < 2; i++) {
                assertThat(map.layer("a").tile(i, 0).gid()).isEqualTo(5);
                assertThat(map.layer("a").flips(i, 0)).isEqualTo(flips[i]);
                assertThat(map.objects().get(i).tile().gid()).isEqualTo(5);
                assertThat(map.objects().get(i).flips()).isEqualTo(flips[i]);
            }
        }
        assertThat(json.fingerprint()).isEqualTo(xml.fingerprint());
    }

    @Test
    void everyEncodingGivesTheSameMap() throws IOException {
        byte[] raw = ByteBuffer.allocate(12)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(3)
                .putInt(0)
                .putInt(Tile.FLIP_X | 8)
                .array();
        ByteArrayOutputStream zlib = new ByteArrayOutputStream();
        ByteArrayOutputStream gzip = new ByteArrayOutputStream();
        for (OutputStream out : List.of(new DeflaterOutputStream(zlib), new GZIPOutputStream(gzip))) {
            out.write(raw);
            out.close();
        }
        long expected = files.map(3, 1, TILESET + layer("a", "3,0,2147483656")).fingerprint();
        for (String data : List.of(
                "<data><tile gid='3'/><tile/><tile gid='2147483656'/></data>",
                base64("", raw),
                base64("zlib", zlib.toByteArray()),
                base64("gzip", gzip.toByteArray()),
                base64("zstd", Zstd.compress(raw)))) {
            assertThat(files.map(3, 1, TILESET + "<layer name='a'>" + data + "</layer>")
                            .fingerprint())
                    .as(data)
                    .isEqualTo(expected);
        }
    }

    static String base64(String compression, byte[] bytes) {
        return "<data encoding='base64' compression='" + compression + "'>\n  "
                + Base64.getMimeEncoder().encodeToString(bytes) + "\n</data>";
    }

    @Test
    void infiniteMapKeepsDistantChunksAndVisitsThemInRowOrder() {
        TileMap map = files.map(tmx(4, 4, "infinite='1'", TILESET + """
                <layer name='a'><data encoding='csv'>
                <chunk x='900000' y='-1' width='1' height='2'>2,4</chunk>
                <chunk x='-900000' y='-1' width='1' height='2'>1,3</chunk></data></layer>"""));
        List<String> seen = new ArrayList<>();
        map.layer("a").forEachTile((column, row, tile) -> seen.add(column + "," + row + "=" + tile.gid()));
        assertThat(seen).containsExactly("-900000,-1=1", "900000,-1=2", "-900000,0=3", "900000,0=4");
        assertThat(map.layer("a").tile(0, 0)).isNull();
        assertThat(List.of(map.top(), map.height())).containsExactly(-256f, 512f);
    }

    @Test
    void everyPointLiesInsideTheCellThatIsFoundForIt() {
        Random random = new Random(1);
        List<String> headers = new ArrayList<>(List.of("orientation='orthogonal'", "orientation='isometric'"));
        for (String kind : List.of("staggered", "hexagonal")) {
            for (String stagger : List.of(
                    "'x' staggerindex='odd'",
                    "'x' staggerindex='even'",
                    "'y' staggerindex='odd'",
                    "'y' staggerindex='even'")) {
                headers.add("orientation='" + kind + "' hexsidelength='6' staggeraxis=" + stagger);
            }
        }
        for (String header : headers) {
            TileMap map = files.map(tmx(5, 4, header, ""));
            for (int i = 0; i < 500; i++) {
                float x = random.nextInt(-200, 200) + 0.3125f;
                float y = random.nextInt(-200, 200) + 0.0625f;
                int column = map.columnAt(x, y);
                int row = map.rowAt(x, y);
                assertThat(Outlines.contains(
                                map.data().lattice.outline(), x - map.cellX(column, row), y - map.cellY(column, row)))
                        .as("%s at %s, %s", header, x, y)
                        .isTrue();
            }
        }
    }

    @Test
    void everyKindOfObjectIsMeasuredByItsBoxInTheWorld() {
        TileMap map = files.map(1, 1, TILESET + """
                <group offsetx='100'><objectgroup offsety='200'>
                <object x='1' y='2' width='3' height='4'/>
                <object x='10' y='10' width='20' height='4' rotation='90'/>
                <object x='8' y='40' width='32' height='24' gid='1'/>
                <object x='5' y='6'><point/></object>
                <object x='0' y='0' width='10' height='6'><ellipse/></object>
                <object x='10' y='10'><polygon points='0,0 8,-4 -2,3'/></object>
                </objectgroup></group>""");
        assertThat(map.objects())
                .extracting(MapObject::shape, MapObject::x, MapObject::y, MapObject::width, MapObject::height)
                .containsExactly(
                        tuple(MapObject.Shape.RECTANGLE, 101f, 202f, 3f, 4f),
                        tuple(MapObject.Shape.RECTANGLE, 106f, 210f, 4f, 20f),
                        tuple(MapObject.Shape.TILE, 108f, 216f, 32f, 24f),
                        tuple(MapObject.Shape.POINT, 105f, 206f, 0f, 0f),
                        tuple(MapObject.Shape.ELLIPSE, 100f, 200f, 10f, 6f),
                        tuple(MapObject.Shape.POLYGON, 108f, 206f, 10f, 7f));
        assertThat(map.objects().get(4).contains(105, 203)).isTrue();
        assertThat(map.objects().get(4).contains(100.2f, 200.2f)).isFalse();
    }

    @Test
    void isometricObjectsLieOnTheCellsThatTheyCover() {
        TileMap map = files.map(tmx(
                4,
                4,
                "orientation='isometric'",
                "<objectgroup><object x='32' y='16' width='16' height='16'/></objectgroup>"));
        MapObject object = map.objects().get(0);
        assertThat(List.of(object.x(), object.y())).containsExactly(map.cellX(2, 1), map.cellY(2, 1));
    }

    @Test
    void objectsInheritFromTheirTemplateAndThenTheirTile() {
        files.write("sets/set.tsx", """
                <tileset name='set' tilewidth='16' tileheight='16'><image source='../tiles.png'/>
                <tile id='2' class='Chest'><properties><property name='a' value='tile'/><property name='b' value='tile'/>
                <property name='c' value='tile'/></properties></tile></tileset>""");
        files.write("templates/chest.tx", """
                <template><tileset firstgid='1' source='../sets/set.tsx'/><object name='box' gid='3' width='20' height='20'>
                <properties><property name='b' value='template'/><property name='c' value='template'/>
                <property name='talk' type='file' value='talk.csv'/></properties></object></template>""");
        TileMap map = files.map(1, 1, """
                <tileset firstgid='50' source='sets/set.tsx'/><objectgroup><object id='1' template='templates/chest.tx' y='20'>
                <properties><property name='c' value='own'/></properties></object></objectgroup>""");
        List<MapObject> spawned = new ArrayList<>();
        assertThat(map.spawn("chest", spawned::add)).isEqualTo(1);
        MapObject chest = spawned.get(0);
        assertThat(chest).isSameAs(map.object("box"));
        assertThat(chest.tile().gid()).isEqualTo(52);
        assertThat(chest.width()).isEqualTo(20);
        assertThat(List.of("a", "b", "c"))
                .map(name -> chest.properties().get(name).asString())
                .containsExactly("tile", "template", "own");
        assertThat(Path.of(chest.properties().get("talk").asFile()))
                .isEqualTo(files.folder.resolve("templates/talk.csv"));
    }

    @Test
    void propertiesAreTypedAndComplainByFileAndLine() {
        TileMap map = files.map(1, 1, """
                <properties>
                <property name='Hits' type='int' value='3'/><property name='speed' type='float' value='1.5'/>
                <property name='sky' type='color' value='#80102030'/><property name='on' type='bool' value='true'/>
                <property name='door' type='object' value='7'/><property name='kind' value='poly line'/>
                <property name='story'>one
                two</property>
                <property name='loot' type='class' propertytype='Loot'><properties>
                  <property name='drops' type='list'><item type='int' value='4'/></property></properties></property>
                </properties><objectgroup><object id='7'/></objectgroup>""");
        MapProperties all = map.properties();
        assertThat(all.getInt("hits", 0)).isEqualTo(3);
        assertThat(all.getInt("absent", 9)).isEqualTo(9);
        assertThat(all.getFloat("speed", 0)).isEqualTo(1.5f);
        assertThat(all.getColor("sky", 0)).isEqualTo(0x102030);
        assertThat(all.getBoolean("on", false)).isTrue();
        assertThat(all.getEnum("kind", MapObject.Shape.POINT)).isEqualTo(MapObject.Shape.POLYLINE);
        assertThat(all.get("story").asString()).isEqualTo("one\ntwo");
        assertThat(all.get("door").asObject().id()).isEqualTo(7);
        assertThat(all.get("loot").className()).isEqualTo("Loot");
        assertThat(all.get("loot").asClass().get("drops").asList().get(0).asInt())
                .isEqualTo(4);
        assertThatThrownBy(() -> all.getInt("speed", 0))
                .hasMessage(map + ":3: property \"speed\" must be a whole number, not \"1.5\"");
        assertThatThrownBy(() -> all.get("hp"))
                .hasMessageContainingAll(map + ":", "the map has no property \"hp\"", "\"Hits\"");
        assertThatThrownBy(() -> map.objectOfClass("Player")).hasMessageContaining("has no object of class \"Player\"");
    }

    @Test
    void fingerprintCoversWhatStepsReadAndNotArt() {
        String text = tmx(2, 1, "", TILESET + layer("a", "1,2") + "<objectgroup><object id='1' x='4'/></objectgroup>");
        long original = files.map(text).fingerprint();
        files.picture("taller.png", 64, 64);
        String repainted = text.replace("tiles.png", "taller.png")
                .replace("name='a'", "name='a' opacity='0.5' tintcolor='#ff0000'");
        assertThat(files.map(repainted).fingerprint()).isEqualTo(original);
        assertThat(files.map(text.replace("1,2", "2,1")).fingerprint()).isNotEqualTo(original);
        assertThat(files.map(text.replace("x='4'", "x='5'")).fingerprint()).isNotEqualTo(original);
        assertThat(files.map(text.replace("</tileset>", "<tile id='0' type='Lava'/></tileset>"))
                        .fingerprint())
                .isNotEqualTo(original);
    }

    @Test
    void transparentColourIsClearedFromTheTilesetsImage() {
        TileMap map = files.map(1, 1, TILESET.replace("<image", "<image trans='FF00FF'"));
        String name = map.parts().get(0).name();
        Pixels plain = new Pixels(2, 1);
        ByteBuffer.wrap(plain.rgba()).putInt(0xFF00FFFF).putInt(0xFF01FFFF);
        assertThat(name).endsWith("tiles.png|ff00ff");
        assertThat(new ColorKey().decode(name, file -> plain).rgba()).containsExactly(0, 0, 0, 0, -1, 1, -1, -1);
    }

    @Test
    void mapReadsTheSameFromAFolderAndFromAJarInAFolderWithASpace() throws IOException {
        String text = tmx(1, 1, "", "<tileset firstgid='1' source='../sets/cave.tsx'/>" + layer("a", "2"));
        String inFolder = files.write("maps/one.tmx", text);
        files.write("maps/lost.tmx", text.replace("cave", "lost"));
        String set = "<tileset tilewidth='16' tileheight='16'>\n<image source='../art/cave.png'/></tileset>";
        files.write("sets/cave.tsx", set);
        files.write("sets/lost.tsx", set.replace("cave", "lost"));
        files.picture("art/cave.png", 32, 16);
        Path jar = Files.createDirectory(files.folder.resolve("my games")).resolve("game.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (String name :
                    List.of("maps/one.tmx", "maps/lost.tmx", "sets/cave.tsx", "sets/lost.tsx", "art/cave.png")) {
                out.putNextEntry(new JarEntry(name));
                Files.copy(files.folder.resolve(name), out);
            }
        }
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
            Thread.currentThread().setContextClassLoader(loader);
            assertThat(TileMap.of("maps/one.tmx").fingerprint())
                    .isEqualTo(TileMap.of(inFolder).fingerprint());
            assertThat(TileMap.of("maps/one.tmx").parts()).map(Asset::name).containsExactly("art/cave.png");
            assertThatThrownBy(TileMap.of("maps/lost.tmx")::layers)
                    .hasMessage("sets/lost.tsx:2: tileset image ../art/lost.png not found (looked for art/lost.png)");
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }
}
