package dev.tickwork.physics;

import static dev.tickwork.physics.Scenes.DT;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tickwork.memory.Snapshot;
import dev.tickwork.memory.StateTypes;
import dev.tickwork.memory.States;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** {@code step} takes short cuts for bodies in free flight, and {@code detect} with {@code resolve} takes none. */
class ShortPathTest {
    private static final int WALLS = 1;
    private static final int BOXES = 2;
    private static final int SENSED = 4;

    private final States states = new States(StateTypes.of(ShortPathTest.class));

    @Test
    void shortCutsChangeNoStateAndNoAnswerToAQuery() {
        for (int seed = 0; seed < 6; seed++) assertBothPathsAgree(room(seed), room(seed), seed);
    }

    @Test
    void shortCutsChangeNothingInACrowdWithLiftsSensorsAndSleepers() {
        for (int seed = 0; seed < 16; seed++) assertBothPathsAgree(crowd(seed), crowd(seed), seed);
    }

    private void assertBothPathsAgree(World quick, World plain, int seed) {
        for (int tick = 0; tick < 300; tick++) {
            float seconds = tick % 50 == 49 ? 5 * DT : DT;
            quick.step(seconds);
            plain.detect(seconds);
            plain.resolve();
            assertEquals(meddle(plain, seed * 1000 + tick), meddle(quick, seed * 1000 + tick));
            assertEquals(states.hash(plain), states.hash(quick), "seed " + seed + ", tick " + tick);
        }
    }

    @Test
    void aWallThatARestoreBringsBackBlocksAgain() {
        World world = new World();
        TileGrid grid = new TileGrid(20, 20, 8).fill(8, 0, 1, 20, TileShape.SOLID);
        world.add(Body.tiles(0, 0, grid).setLayer(WALLS));
        Body box = world.add(
                Body.dynamic(20, 60, 6, 6).setVelocity(120, 0).setLayer(BOXES).setMask(WALLS));
        Snapshot walled = new Snapshot();
        states.save(world, walled);
        grid.fill(8, 0, 1, 20, null);
        Scenes.run(world, 10);
        states.restore(walled);
        Scenes.run(world, 30);
        assertEquals(64, box.right(), 0.01);
    }

    private static World crowd(int seed) {
        Random random = new Random(seed);
        World world = room(seed);
        for (int i = 0; i < 60; i++) {
            float side = random.nextInt(20) == 0 ? 40 : random.nextFloat(2, 14);
            Body body = Body.dynamic(random.nextFloat(10, 500), random.nextFloat(10, 110), side, side)
                    .setRestitution(random.nextInt(3) / 2f)
                    .setFriction(random.nextInt(2))
                    .setMass(random.nextFloat(0.2f, 5))
                    .setOneWay(random.nextInt(10) == 0)
                    .setWalker(random.nextInt(10) == 0)
                    .setMaxSpeed(random.nextInt(10) == 0 ? 100 : 5000)
                    .setLayer(random.nextInt(4) == 0 ? SENSED : BOXES);
            if (random.nextInt(4) > 0) body.setVelocity(random.nextFloat(-300, 300), random.nextFloat(-300, 300));
            world.add(random.nextInt(3) == 0 ? body.asCircle() : body);
        }
        if ((seed & 2) != 0) {
            world.add(Body.kinematic(100, 150, 60, 6).setVelocity(20, -30).setOneWay(seed > 8));
            world.add(Body.kinematic(500, 30, 8, 60).setVelocity(-90, 0).setLayer(BOXES));
        }
        if ((seed & 4) != 0)
            world.add(Body.fixed(200, 20, 60, 100).setSensor(true).setMask(SENSED));
        return world;
    }

    private static World room(int seed) {
        Random random = new Random(seed);
        World world = new World().setGravity(0, seed % 2 * 300f);
        TileGrid grid = new TileGrid(70, 20, 8).fill(0, 0, 70, 20, TileShape.SOLID);
        grid.fill(1, 1, 68, 18, null).fill(30, 8, 36, 1, seed % 3 == 0 ? TileShape.ONE_WAY : TileShape.SOLID);
        world.add(Body.tiles(0, 0, grid).setLayer(WALLS));
        for (int i = 0; i < 40; i++) add(world, random);
        return world;
    }

    private static void add(World world, Random random) {
        world.add(Body.dynamic(random.nextFloat(10, 500), random.nextFloat(10, 50), 6, 6)
                .setVelocity(random.nextFloat(-200, 200), random.nextFloat(-200, 200))
                .setRestitution(random.nextInt(3) / 2f)
                .setFriction(random.nextInt(2))
                .setLayer(BOXES)
                .setMask(WALLS));
    }

    /** Changes or asks one thing, and returns the answer. */
    private static Object meddle(World world, long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        Body body = world.body(1 + random.nextInt(world.bodyCount() - 1));
        switch (random.nextInt(12)) {
            case 0 -> body.setMask(body.mask() ^ BOXES);
            case 1 -> {
                if (body.kind() != Body.Kind.STATIC) body.setVelocity(90, -90);
            }
            case 2 -> {
                world.remove(body);
                add(world, random);
            }
            case 3 -> {
                List<Body> found = world.bodiesInBox(body.x(), body.y(), 40, 40, BOXES, new ArrayList<>());
                return found.toString();
            }
            case 4 -> {
                Hit hit = world.raycast(body.x() - 5, body.centerY(), 600, body.centerY(), BOXES);
                return hit == null ? -1f : hit.fraction();
            }
            case 5 -> {
                Hit hit = world.sweep(body, 0, 200);
                return hit == null ? -1f : hit.fraction();
            }
            case 6 -> {
                TileGrid grid = world.body(0).tileGrid();
                if (random.nextInt(3) == 0)
                    grid.fill(random.nextInt(1, 68), 1, 1, 18, random.nextBoolean() ? TileShape.SOLID : null);
            }
            default -> {}
        }
        return 0;
    }
}
