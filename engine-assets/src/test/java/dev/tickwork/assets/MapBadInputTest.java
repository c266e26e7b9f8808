package dev.tickwork.assets;

import static dev.tickwork.assets.MapFiles.TILESET;
import static dev.tickwork.assets.MapFiles.layer;
import static dev.tickwork.assets.MapFiles.tileset;
import static dev.tickwork.assets.MapFiles.tmx;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import dev.tickwork.core.TickworkException;
import dev.tickwork.physics.World;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapBadInputTest {
    private MapFiles files;

    @BeforeEach
    void makeFolder(@TempDir Path folder) {
        files = new MapFiles(folder);
    }

    private void refuses(String text, String... parts) {
        TileMap map = files.map(text);
        assertThatThrownBy(map::layers).isInstanceOf(TickworkException.class).hasMessageContainingAll(parts);
    }

    @Test
    void filesAsPeopleSaveThemReadLikeCleanOnes() {
        files.picture("My Art/tiles.png", 64, 32);
        String clean =
                "<?xml version='1.0' encoding='UTF-8'?>\n" + tmx(2, 2, "", TILESET + layer("Caf\u00e9", "1,2,\n3,4"));
        long expected = files.map(clean).fingerprint();
        for (String text : List.of(
                "\uFEFF" + clean.replace("\n", "\r\n"),
                "\n\n" + clean,
                clean.replace(TILESET, TILESET + "<tileset firstgid='9' source=':/automap-tiles.tsx'/>"),
                clean.replace("?>", "?><!DOCTYPE map SYSTEM 'map.dtd'>"),
                clean.replace("1,2,\n3,4", "1; 2\n\n3; 4,\n"),
                clean.replace("csv", "CSV"),
                clean.replace("\u00e9", "e\u0301 "),
                clean.replace("tiles.png", "My Art\\tiles.png"),
                clean.replace("tiles.png", "my art/TILES.PNG"),
                clean.replace("tiles.png", "C:\\Users\\me\\My Art\\tiles.png"))) {
            assertThat(files.map(text).fingerprint()).as(text).isEqualTo(expected);
        }
        assertThat(TileMap.of(files.write("wide.tmx", clean.getBytes(StandardCharsets.UTF_16)))
                        .fingerprint())
                .isEqualTo(expected);
    }

    @Test
    void faultsAreNamedByFileLineAndCause() {
        refuses("", ".tmx: is empty");
        refuses("hello", ".tmx:1: is not a Tiled map");
        refuses(TILESET, "is not a Tiled map but a \"tileset\"");
        refuses("{\"frames\":[]}", "is not a Tiled map");
        refuses("{\n\"layers\":[", ".tmx:2: the file ends in the middle");
        refuses("{\n\"layers\" []}", ".tmx:2: is not valid JSON");
        refuses(tmx(1, 1, "", "\n<layer>"), ".tmx:3: is not valid XML");
        refuses(tmx(1, 1, "orientation='round'", ""), ".tmx:1: \"orientation\" must be", "\"round\"");
        refuses(tmx(2, 2, "", TILESET + layer("a", "1,1,\n1,x")), ".tmx:3: \"x\" is not a tile number");
        refuses(tmx(2, 2, "", TILESET + layer("a", "1,1,1")), ".tmx:2: the data holds 3 tiles, but 2x2 cells need 4");
        refuses(tmx(2, 1, "", TILESET + layer("a", "1,9")), ".tmx:2: layer \"a\" has tile 9 at column 1, row 0");
        refuses(tmx(1, 1, "", "<objectgroup><object x='NaN'/></objectgroup>"), ".tmx:2: \"x\" must be a number");
        refuses(tmx(1, 1, "", "<layer>" + TileMapTest.base64("zlib", new byte[9]) + "</layer>"), ".tmx:2:", "damaged");
        refuses(tmx(1, 1, "", "<layer>" + TileMapTest.base64("zstd", new byte[9]) + "</layer>"), ".tmx:2:", "damaged");
    }

    @Test
    void entitiesAreNeverResolved() {
        Path secret = Path.of(files.write("secret.txt", "hidden words"));
        String body = tmx(1, 1, "", "<properties><property name='a'>&e;</property></properties>");
        refuses("<!DOCTYPE map [<!ENTITY e SYSTEM '" + secret.toUri() + "'>]>" + body, "never read");
        refuses("<!DOCTYPE map [<!ENTITY d 'ha'><!ENTITY e '&d;&d;'>]>" + body, "never read");
        Path dtd = Path.of(files.write("map.dtd", "<!ENTITY e 'hidden words'>"));
        TileMap map = files.map("<!DOCTYPE map SYSTEM '" + dtd.toUri() + "'>" + body);
        assertThatThrownBy(map::layers).hasMessageContaining("never read");
    }

    @Test
    void bombsHugeSizesDeepNestingAndCyclesAreRefused() {
        refuses(
                tmx(1, 1, "", "<layer>" + TileMapTest.base64("zstd", Zstd.compress(new byte[1 << 22])) + "</layer>"),
                "more than 1 tiles");
        refuses(tmx(100_000, 100_000, "", ""), "limit of 33554432 cells");
        refuses(
                tmx(1, 1, "infinite='1'", "<layer><data><chunk width='99999' height='99999'/></data></layer>"),
                "limit");
        refuses(tmx(1, 1, "", "<group>".repeat(100) + "</group>".repeat(100)), "limit of 64");
        refuses(tmx(1, 1, "", "<a>".repeat(100_000)), "limit of 200");
        refuses("{\"a\":".repeat(100_000), "limit of 200");
        files.picture("huge.png", 16_384, 16_384);
        refuses(tmx(1, 1, "", TILESET.replace("tiles.png", "huge.png").replace("16", "1")), "limit of 262144 tiles");
        files.write("loop.tsx", "<tileset source='loop.tsx'/>");
        refuses(tmx(1, 1, "", "<tileset firstgid='1' source='loop.tsx'/>"), "loop.tsx:1:", "cycle");
        files.write("loop.tx", "<template><object template='loop.tx'/></template>");
        refuses(tmx(1, 1, "", "<objectgroup><object template='loop.tx'/></objectgroup>"), "loop.tx:1:", "cycle");
    }

    @Test
    void damagedMapsLoadOrAreRefusedButNeverCrash() {
        String text = tmx(
                2,
                1,
                "orientation='hexagonal' hexsidelength='8' staggeraxis='x'",
                tileset("""
                <tileoffset x='1' y='2'/><tile id='1'><objectgroup><object x='1' y='1'><polygon points='0,0 9,2 4,8'/></object>
                </objectgroup><animation><frame tileid='2' duration='10'/></animation></tile>""") + layer("a", "1,2") + """
                <objectgroup parallaxx='2'><object id='1' gid='2' width='5' height='5' rotation='3'/>
                <object width='4' height='4'><text pixelsize='5'>a b</text></object></objectgroup>
                <imagelayer repeatx='1' offsetx='3'><image source='tiles.png'/></imagelayer>""");
        List<String> junk =
                List.of("", "0", "-1", "99999", "1e30", "1e-30", "2147483647", "4294967295", "0.5", "x", "<", "'");
        int[] digits = IntStream.range(0, text.length())
                .filter(i -> Character.isDigit(text.charAt(i)))
                .toArray();
        int loaded = 0;
        for (int at : digits) {
            for (String piece : junk) {
                TileMap map = files.map(text.substring(0, at) + piece + text.substring(at + 1));
                try {
                    map.draw(new MapCanvas(32, 32).canvas);
                    if (map.columns() * map.rows() < 100) map.layers().forEach(layer -> layer.addSolids(new World()));
                    loaded++;
                } catch (TickworkException e) {
                    assertThat(e).hasMessageStartingWith(map.name());
                }
            }
        }
        assertThat(loaded).isGreaterThan(100);
    }
}
