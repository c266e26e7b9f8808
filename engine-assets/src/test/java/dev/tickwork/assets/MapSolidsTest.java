package dev.tickwork.assets;

import static dev.tickwork.assets.MapFiles.TILESET;
import static dev.tickwork.assets.MapFiles.layer;
import static dev.tickwork.assets.MapFiles.tileset;
import static dev.tickwork.assets.MapFiles.tmx;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.memory.Snapshot;
import dev.tickwork.memory.StateTypes;
import dev.tickwork.memory.States;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.TileGrid;
import dev.tickwork.physics.TileShape;
import dev.tickwork.physics.World;
import dev.tickwork.rigid.RigidBody;
import dev.tickwork.rigid.RigidWorld;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapSolidsTest {
    private MapFiles files;

    @BeforeEach
    void makeFolder(@TempDir Path folder) {
        files = new MapFiles(folder);
    }

    private static final String SHAPED = tileset("""
            <tile id='1'><objectgroup><object y='16'><polygon points='0,0 16,0 16,-16'/></object></objectgroup></tile>
            <tile id='2'><objectgroup><object y='8' width='16' height='8'/></objectgroup></tile>
            <tile id='3' type='one-way'/>
            <tile id='4'><properties><property name='solid' type='bool' value='false'/></properties></tile>
            <tile id='5'><objectgroup><object><polygon points='0,8 16,0 16,16 0,16'/></object></objectgroup></tile>
            <tile id='6'><objectgroup><object x='-20' y='4' width='40' height='4'/></objectgroup></tile>""");

    static final class Level {
        final World world = new World();
        LiveMap map;
        List<Object> kept = new ArrayList<>();
    }

    private static List<TileShape> cellsOf(Body body) {
        TileGrid grid = body.tileGrid();
        return IntStream.range(0, grid.columns() * grid.rows())
                .mapToObj(i -> grid.get(i % grid.columns(), i / grid.columns()))
                .toList();
    }

    @Test
    void tilesBecomeCellsBoxesSlopesAndPlatforms() {
        MapLayer layer = files.map(7, 1, SHAPED + layer("a", "1,2,3,4,5,6,0")).layer("a");
        List<TileShape> marked = new ArrayList<>(cellsOf(layer.solids()));
        assertThat(marked)
                .containsExactly(
                        TileShape.SOLID,
                        TileShape.SLOPE_UP,
                        TileShape.box(0, 0.5f, 1, 0.5f),
                        TileShape.ONE_WAY,
                        null,
                        TileShape.slope(0.5f, 1),
                        null);
        marked.set(0, null);
        assertThat(cellsOf(layer.markedSolids())).isEqualTo(marked);
    }

    @Test
    void oneCallMakesRigidSolidsOfTilesAndObjects() {
        TileMap map = files.map(8, 1, SHAPED + layer("a", "1,1,2,3,4,5,6,0") + """
                <objectgroup name='b'>
                  <object id='1' x='200' y='0' width='20' height='20'><ellipse/></object>
                  <object id='2' x='300' y='40'><polygon points='0,0 40,-40 40,0'/></object>
                </objectgroup>""");
        RigidWorld world = new RigidWorld();
        map.layer("a").addRigidSolids(world);
        assertThat(map.layer("b").addRigidSolids(world)).map(RigidBody::owner).isEqualTo(List.copyOf(map.objects()));
        float[][] surfaces = {{3, 0}, {30, 0}, {36, 12}, {56, 8}, {70, 0}, {104, 4}, {210, 0}, {310, 30}};
        for (float[] surface : surfaces) {
            assertThat(world.raycast(surface[0], -10, 0, 60, -1).y()).isBetween(surface[1] - 0.01f, surface[1] + 0.01f);
        }
        assertThat(world.raycast(88, -10, 0, 60, -1))
                .as("a tile that is not solid")
                .isNull();
        assertThat(world.raycast(70, 50, 0, -60, -1))
                .as("a one-way tile from below")
                .isNull();
    }

    @Test
    void shapesFlipAndTurnWithTheirTile() {
        String gids = IntStream.of(
                        2 | Tile.FLIP_X, 2 | Tile.FLIP_Y, 3 | Tile.FLIP_DIAGONAL, 3 | Tile.FLIP_DIAGONAL | Tile.FLIP_X)
                .mapToObj(Integer::toUnsignedString)
                .collect(Collectors.joining(","));
        assertThat(cellsOf(files.map(4, 1, SHAPED + layer("a", gids)).layer("a").solids()))
                .containsExactly(
                        TileShape.SLOPE_DOWN,
                        TileShape.ceiling(0, 1),
                        TileShape.box(0.5f, 0, 0.5f, 1),
                        TileShape.box(0, 0, 0.5f, 1));
    }

    @Test
    void wholeCellsAreSolidExactlyWhereTilesAreInEveryOrientation() {
        Random random = new Random(2);
        for (String header : List.of(
                "",
                "orientation='isometric'",
                "orientation='staggered' staggerindex='even'",
                "orientation='hexagonal' hexsidelength='8' staggeraxis='x'")) {
            String gids = random.ints(36, 0, 2).mapToObj(String::valueOf).collect(Collectors.joining(","));
            MapLayer layer = files.map(
                            tmx(6, 6, header, TILESET + "<group offsetx='5'>" + layer("a", gids) + "</group>"))
                    .layer("a");
            World world = new World();
            layer.addSolids(world);
            for (int i = 0; i < 1000; i++) {
                float x = random.nextInt(-10, 120) + 0.3125f;
                float y = random.nextInt(-10, 120) + 0.125f;
                assertThat(isSolid(world, x, y))
                        .as("%s at %s, %s", header, x, y)
                        .isEqualTo(layer.tileAt(x, y) != null);
            }
        }
    }

    private static boolean isSolid(World world, float x, float y) {
        return !world.bodiesAt(x, y, -1, new ArrayList<>()).isEmpty();
    }

    @Test
    void objectsBecomeBodiesOfTheirShape() {
        TileMap map = files.map(1, 1, SHAPED + """
                <objectgroup name='a'>
                <object name='box' x='100' width='30' height='4' type='OneWay'/>
                <object name='ball' x='200' width='10' height='10'><ellipse/></object>
                <object name='cup'><polygon points='0,0 16,32 48,32 64,0 64,64 0,48'/></object>
                <object name='half' gid='3' x='300' y='32' width='32' height='32'/>
                <object><point/></object></objectgroup>""");
        World world = new World();
        List<Body> bodies = map.layer("a").addSolids(world);
        assertThat(bodies).extracting(Body::owner).isEqualTo(map.objects().subList(0, 4));
        assertThat(bodies.get(0).isOneWay()).isTrue();
        assertThat(bodies.get(1).isCircle()).isTrue();
        assertThat(List.of(bodies.get(3).y(), bodies.get(3).height())).containsExactly(16f, 16f);
        for (float x = -1.7f; x < 66; x++) {
            for (float y = -1.8f; y < 66; y++)
                assertThat(isSolid(world, x, y))
                        .as("%s, %s", x, y)
                        .isEqualTo(map.object("cup").contains(x, y));
        }
    }

    @Test
    void liveSolidsAlwaysEqualFreshOnes() {
        Random random = new Random(3);
        for (String header : List.of("", "orientation='isometric'")) {
            TileMap map = files.map(tmx(6, 6, header, SHAPED + layer("a", "1,".repeat(36))));
            MapLayer layer = map.layer("a");
            LiveMap live = map.live();
            Body body = live.solids(layer);
            for (int i = 0; i < 200; i++) {
                Tile tile = random.nextInt(4) == 0 ? null : map.tile("set", random.nextInt(7));
                live.set(layer, random.nextInt(6), random.nextInt(6), tile, random.nextInt(8) << 29);
                assertThat(cellsOf(body)).isEqualTo(cellsOf(TileSolids.bodyOf(layer, false, live)));
            }
        }
    }

    @Test
    void changesAndPartsOfAMapSurviveSnapshotsAndSaves() {
        TileMap map =
                files.map(2, 1, SHAPED + layer("a", "1,1") + "<objectgroup><object id='4' name='door'/></objectgroup>");
        MapLayer layer = map.layer("a");
        Level level = new Level();
        level.map = map.live();
        level.world.add(level.map.solids(layer));
        level.kept.addAll(List.of(
                map,
                layer,
                map.object("door"),
                map.tile("set", 1),
                map.tile("set", 1).shapes().get(0)));
        level.map.remove(layer, 0, 0);
        States states = new States(StateTypes.of(Level.class));
        long hash = states.hash(level);
        Snapshot snapshot = new Snapshot();
        states.save(level, snapshot);

        Level loaded = states.fromBytes(states.toBytes(level), Level.class);
        assertThat(states.hash(loaded)).isEqualTo(hash);
        assertThat(loaded.kept).isEqualTo(level.kept);
        loaded.map.remove(layer, 1, 0);
        level.map.remove(layer, 1, 0);
        assertThat(isSolid(loaded.world, 20, 4)).isFalse();
        assertThat(states.hash(loaded)).isEqualTo(states.hash(level)).isNotEqualTo(hash);

        states.restore(snapshot);
        assertThat(states.hash(level)).isEqualTo(hash);
        assertThat(level.map.tile(layer, 0, 0)).isNull();
        assertThat(isSolid(level.world, 20, 4)).isTrue();
    }
}
