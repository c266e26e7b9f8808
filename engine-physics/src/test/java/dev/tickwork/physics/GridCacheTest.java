package dev.tickwork.physics;

import static dev.tickwork.physics.Scenes.DT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tickwork.memory.Snapshot;
import dev.tickwork.memory.StateTypes;
import dev.tickwork.memory.States;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** What crowds, fields and coasting bodies remember of a grid never shows in a result. */
class GridCacheTest {
    private final States states = new States(StateTypes.of(GridCacheTest.class));

    /** Scattered blocks in cells of any proportion and any number of bits, near the origin or far from it. */
    private record Level(TileGrid grid, Body body, Random random) {
        static Level of(int seed) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            TileGrid grid = new TileGrid(
                    random.nextInt(5, 80), random.nextInt(5, 40), random.nextFloat(2, 20), random.nextFloat(2, 20));
            int shapes = new int[] {0, 2, 14, 100, 300}[seed % 5];
            for (int i = 1; i <= shapes; i++) grid.set(0, 0, TileShape.box(0, 0, 1, 0.25f + i / 512f));
            for (int i = random.nextInt(60); i > 0; i--) {
                grid.set(random.nextInt(grid.columns()), random.nextInt(grid.rows()), TileShape.SOLID);
            }
            float far = seed % 3 == 0 ? 1_900_000 : 100;
            return new Level(grid, Body.tiles(random.nextFloat(-far, far), random.nextFloat(-far, far), grid), random);
        }

        float anyX() {
            return body.x() + random.nextFloat(-0.1f, 1.1f) * body.width();
        }

        float anyY() {
            return body.y() + random.nextFloat(-0.1f, 1.1f) * body.height();
        }

        float anySpeed() {
            return random.nextInt(6) == 0 ? 0 : random.nextFloat(-1, 1) * (1 << random.nextInt(4, 11));
        }

        void changeAtTimes() {
            if (random.nextInt(40) == 0) body.moveTo(body.x() + 3.3f, body.y() - 7);
            if (random.nextInt(40) > 0) return;
            grid.fill(random.nextInt(grid.columns()), 0, 1, grid.rows(), random.nextBoolean() ? TileShape.SOLID : null);
        }
    }

    @Test
    void aCrowdMovesAsOneThatLooksAtTheGridForEveryMove() {
        for (int seed = 0; seed < 30; seed++) {
            assertEquals(hashOfCrowd(seed, true), hashOfCrowd(seed, false), "seed " + seed);
        }
    }

    private long hashOfCrowd(int seed, boolean forgets) {
        Level level = Level.of(seed);
        Crowd<Void> crowd = new Crowd<Void>().setWalls(level.grid);
        for (int i = 0; i < 40; i++) crowd.add(level.anyX(), level.anyY(), level.random.nextFloat(0.5f, 9));
        for (int tick = 0; tick < 100; tick++) {
            for (long id = crowd.first(); id != Crowd.NONE; id = crowd.next(id)) {
                if (level.random.nextInt(15) == 0) crowd.setVelocity(id, level.anySpeed(), level.anySpeed());
            }
            level.changeAtTimes();
            if (forgets) level.grid.fill(0, 0, 0, 0, null);
            crowd.step(DT);
        }
        return states.hash(crowd);
    }

    @Test
    void bodiesThatCoastThroughOpenCellsMoveAsOnTheLongPath() {
        for (int seed = 0; seed < 30; seed++) {
            assertEquals(hashOfWorld(seed, false), hashOfWorld(seed, true), "seed " + seed);
        }
    }

    private long hashOfWorld(int seed, boolean coasts) {
        Level level = Level.of(seed);
        World world = new World();
        world.add(level.body);
        for (int i = 0; i < 30; i++) {
            world.add(Body.dynamic(level.anyX(), level.anyY(), level.random.nextFloat(1, 14), 5)
                    .setVelocity(level.anySpeed(), level.anySpeed())
                    .setRestitution(1)
                    .setLayer(2)
                    .setMask(1));
        }
        for (int tick = 0; tick < 100; tick++) {
            level.changeAtTimes();
            if (coasts) {
                world.step(DT);
            } else {
                world.detect(DT);
                world.resolve();
            }
        }
        return states.hash(world);
    }

    @Test
    void aRollbackLeavesAnUnchangedGridUnread() {
        TileGrid grid = new TileGrid(9, 9, 8);
        Snapshot snapshot = new Snapshot();
        states.save(grid, snapshot);
        long revision = grid.stateRevision();
        states.restore(snapshot);
        assertThat(grid.stateRevision()).isEqualTo(revision);
    }

    @Test
    void aRollbackTakesBackAGridsBodyAndAFieldsWallsAndGoals() {
        TileGrid grid = new TileGrid(9, 9, 8).fill(6, 0, 1, 9, TileShape.SOLID);
        FlowField field = new FlowField(grid).addGoal(4, 4);
        Snapshot snapshot = new Snapshot();
        states.save(field, snapshot);

        Body.tiles(500, 0, grid);
        states.restore(snapshot);
        assertThat(grid.cellX(0)).isZero();

        grid.fill(3, 0, 1, 9, TileShape.SOLID);
        assertThat(field.reaches(36, 4)).isFalse();
        states.restore(snapshot);
        assertThat(field.reaches(36, 4)).isTrue();

        assertThat(field.clear().addGoal(68, 4).reaches(36, 4)).isFalse();
        states.restore(snapshot);
        assertThat(field.reaches(36, 4)).isTrue();
    }
}
