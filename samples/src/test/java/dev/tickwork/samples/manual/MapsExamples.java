package dev.tickwork.samples.manual;

import dev.tickwork.assets.AsciiGrid;
import dev.tickwork.assets.AsciiMap;
import dev.tickwork.assets.Legend;
import dev.tickwork.assets.LiveMap;
import dev.tickwork.assets.MapLayer;
import dev.tickwork.assets.MapObject;
import dev.tickwork.assets.Tile;
import dev.tickwork.assets.TileMap;
import dev.tickwork.core.Asset;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Image;
import dev.tickwork.core.Sprite;
import dev.tickwork.memory.Pool;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.World;
import java.util.function.Consumer;

/** The examples in docs/maps.md, which are compiled and not run. */
abstract class MapsExamples {
    static final class Bat {
        void place(float x, float y) {}

        void place(float x, float y, int hits) {}
    }

    static final class Level {
        static final Sprite HERO = Image.of("hero.png").whole();
        private final Pool<Bat> bats = Pool.of(8, Bat.class);

        static final TileMap CAVE = TileMap.of("maps/cave.tmx"); // or .tmj; read on first use

        private final World world = new World();
        private final LiveMap map = CAVE.live();
        private final Body hero;

        Level() {
            world.add(map.solids(CAVE.layer("Walls")));
            MapObject start = CAVE.objectOfClass("Player"); // an error if there is none
            hero = world.add(Body.dynamic(start.x(), start.y(), 12, 14));
            map.spawn(
                    "Bat",
                    at -> bats.acquire().place(at.x(), at.y(), at.properties().getInt("hits", 3)));
        }

        public void draw(Canvas canvas) {
            canvas.camera().follow(hero.position(), 0.15f).within(CAVE.left(), CAVE.top(), CAVE.width(), CAVE.height());
            map.drawAround(canvas, "Things");
            canvas.sprite(HERO, hero.position()).depth(hero.bottom());
        }

        public void assets(Consumer<Asset> needed) {
            needed.accept(CAVE); // with its images
        }

        void change(MapLayer items, MapLayer walls, int column, int row) {
            Tile tile = map.tile(items, column, row);
            if (tile != null && tile.is("Coin")) map.remove(items, column, row);
            map.set(walls, column, row, CAVE.tileOfClass("OpenDoor")); // map.solids(walls) follows
            map.setVisible(CAVE.layer("Roof"), false);
        }
    }

    static final class Maze {
        static final Sprite FLOOR = Image.of("tiles.png").region(0, 0, 16, 16);
        static final Sprite WALL = FLOOR.cell(1, 0);
        static final Sprite COIN = FLOOR.cell(2, 0);
        private final World world = new World();
        private final Pool<Bat> enemies = Pool.of(8, Bat.class);

        static final Legend LEGEND = Legend.of(16) // pixels a cell
                .floor(FLOOR)
                .tile('#', WALL)
                .solid('#')
                .tile('.', COIN)
                .allow('E')
                .require('P', "player start");

        private final AsciiGrid grid = AsciiMap.of("maze/one.txt").load(LEGEND);

        Maze() {
            world.add(grid.solids());
            grid.spawn('E', (column, row) -> enemies.acquire().place(grid.cellX(column), grid.cellY(row)));
        }

        void eat(int column, int row) {
            if (grid.get(column, row) == '.') grid.set(column, row, ' ');
        }

        public void draw(Canvas canvas) {
            grid.draw(canvas, LEGEND);
        }
    }
}
