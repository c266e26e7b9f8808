package dev.tickwork.physics;

import static dev.tickwork.physics.Scenes.DT;
import static dev.tickwork.physics.Scenes.grid;
import static dev.tickwork.physics.Scenes.room;
import static dev.tickwork.physics.Scenes.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class EscapeTest {
    private final World world = new World();

    private void assertEscapes(float x, float y, float toX, float toY) {
        Body box = world.add(Body.dynamic(x, y, 10, 10));
        world.step(DT);
        assertThat(box.x()).isCloseTo(toX, within(0.001f));
        assertThat(box.y()).isCloseTo(toY, within(0.001f));
        assertThat(box.speed()).isZero();
        world.remove(box);
    }

    @Test
    void bodyInAWallLeavesByTheNearestSide() {
        world.add(Body.fixed(0, 0, 100, 60));
        assertEscapes(5, 25, -10, 25);
        assertEscapes(80, 25, 100, 25);
        assertEscapes(45, 5, 45, -10);
        assertEscapes(45, 40, 45, 60);
    }

    @Test
    void bodyDeepInTilesOrBlocksLeavesTheWholeWallByTheNearestSide() {
        Body tiles = world.add(Body.tiles(0, 0, new TileGrid(9, 9, 16).fill(0, 0, 9, 9, TileShape.SOLID)));
        assertEscapes(35, 67, -10, 67);
        world.remove(tiles);
        for (int i = 0; i < 81; i++) world.add(Body.fixed(i % 9 * 16, i / 9 * 16, 16, 16));
        assertEscapes(67, 100, 67, 144);
    }

    @Test
    void bodyInACornerLeavesDiagonally() {
        world.add(Body.tiles(0, 0, grid("#   ", "#   ", "####")));
        assertEscapes(14, 25, 16, 22);
    }

    @Test
    void bodyInASlopeLeavesAlongItsNormal() {
        world.add(Body.tiles(0, 0, grid("d ", "##")));
        assertEscapes(6, 0, 8, -2);
    }

    @Test
    void wayOutNeverLeadsThroughAThinNeighbour() {
        world.add(Body.fixed(0, -100, 1, 200));
        world.add(Body.fixed(8, -20, 100, 100));
        assertEscapes(1, 0, 1, -30);
    }

    @Test
    void wallPutOnARestingBodyPushesItOut() {
        Body box = world.add(Body.dynamic(0, 0, 10, 10));
        run(world, 5);
        world.add(Body.fixed(7, -50, 100, 100));
        world.step(DT);
        assertThat(box.x()).isCloseTo(-3, within(0.001f));
    }

    @Test
    void bodiesSpawnedOnOneSpotSeparate() {
        room(world, -100, -100, 200, 200, 5);
        for (int i = 0; i < 30; i++) world.add(Body.dynamic(0, 0, 10, 10));
        run(world, 120);
        for (int i = 4; i < 34; i++) {
            Body body = world.body(i);
            assertThat(world.fits(body, body.x(), body.y())).as("%s", body).isTrue();
        }
    }

    @Test
    void aThrongOfBouncingBodiesSpreadsOutInsideItsRoom() {
        room(world, 0, 0, 300, 300, 1);
        Random random = new Random(1);
        List<Body> bodies = new ArrayList<>();
        for (int i = 0; i < 150; i++) {
            bodies.add(world.add(Body.dynamic(random.nextFloat(20), random.nextFloat(20), 10, 10)
                    .setVelocity(random.nextFloat(-200, 200), random.nextFloat(-200, 200))
                    .setRestitution(1)));
        }
        run(world, 180);
        for (Body body : bodies) {
            assertThat(world.fits(body, body.x(), body.y())).as("%s", body).isTrue();
            assertThat(List.of(body.x(), body.y())).allMatch(corner -> corner > -0.01f && corner < 290.01f);
        }
    }

    @Test
    void nothingEndsInsideASolidOrAnotherBody() {
        Random random = new Random(5);
        for (int trial = 0; trial < 40; trial++) {
            World world = new World().setGravity(0, trial % 3 * 600);
            String[] rows = new String[10];
            for (int row = 0; row < 10; row++) {
                StringBuilder cells = new StringBuilder();
                for (int column = 0; column < 14; column++) {
                    boolean edge = row % 9 == 0 || column % 13 == 0;
                    cells.append(edge ? '#' : random.nextInt(5) > 0 ? ' ' : "##-udabce".charAt(random.nextInt(9)));
                }
                rows[row] = cells.toString();
            }
            TileGrid grid = grid(rows);
            world.add(Body.tiles(0, 0, grid));
            world.add(Body.fixed(100, 70, 20, 20).asCircle());
            List<Body> bodies = new ArrayList<>();
            while (bodies.size() < 25) {
                float size = random.nextFloat(1, 14);
                Body body = world.add(Body.dynamic(random.nextInt(16, 190), random.nextInt(16, 128), size, size));
                if (random.nextBoolean()) body.asCircle();
                body.setRestitution(random.nextInt(3) / 2f).setFriction(random.nextInt(2));
                body.setWalker(random.nextInt(4) == 0).setMass(random.nextFloat(0.1f, 10));
                if (world.fits(body, body.x(), body.y())) bodies.add(body);
                else world.remove(body);
            }
            for (int tick = 0; tick < 200; tick++) {
                float top = tick % 10 == 0 ? 20_000 : 300;
                bodies.get(tick % 25).setVelocity(random.nextFloat(-top, top), random.nextFloat(-top, top));
                world.step(DT);
                for (Body body : bodies) {
                    boolean inside = !world.fits(body, body.x(), body.y()) || isInFullCell(body, grid);
                    boolean escaped = body.x() < 15.99f || body.y() < 15.99f || body.x() > 208 || body.y() > 144;
                    if (inside || escaped) throw new AssertionError("trial " + trial + ", tick " + tick + ": " + body);
                }
            }
        }
    }

    private static boolean isInFullCell(Body body, TileGrid grid) {
        return TileShape.SOLID.equals(grid.get(grid.columnAt(body.centerX()), grid.rowAt(body.centerY())));
    }
}
