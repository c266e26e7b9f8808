package dev.tickwork.physics;

import static dev.tickwork.physics.Scenes.DT;
import static dev.tickwork.physics.Scenes.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

/** Ground from Tiled is walked in {@code MapJoinsTest}, in engine-assets. */
class LipTest {
    private static World floorWithStep(float height) {
        World world = new World().setGravity(0, 900);
        world.add(Body.fixed(0, 100, 50, 10));
        world.add(Body.fixed(50, 100 - height, 200, 10));
        return world;
    }

    @Test
    void boxSlidesOverALipAndIsStoppedByAStep() {
        for (float height : new float[] {0.005f, 0.02f, 0.06f, 0.1f, 0.25f, 1}) {
            World world = floorWithStep(height);
            Body box = world.add(Body.dynamic(10, 90, 10, 10).setVelocityX(60));
            run(world, 60);
            boolean lip = height < 0.1f;
            assertThat(box.x()).as("height %s", height).isCloseTo(lip ? 70 : 40, within(0.02f));
            assertThat(box.velocityX()).isEqualTo(lip ? 60 : 0);
            assertThat(world.correctionsMet()).hasSize(lip ? 1 : 0);
        }
    }

    @Test
    void ballKeepsItsSpeedOverALip() {
        World world = floorWithStep(0.06f);
        Body ball = world.add(Body.dynamic(10, 96, 4, 4).asCircle().setVelocityX(200));
        run(world, 30);
        assertThat(ball.velocityX()).isEqualTo(200);
    }

    @Test
    void boxInTheAirStillCatchesACornerByAHair() {
        World world = new World();
        world.add(Body.fixed(50, 99.98f, 10, 10));
        Body box = world.add(Body.dynamic(10, 90, 10, 10).setVelocityX(60));
        run(world, 60);
        assertThat(box.right()).isEqualTo(50);
    }

    @Test
    void crateIsPushedAndCarriedOverALip() {
        World pushed = floorWithStep(0.02f);
        pushed.add(Body.kinematic(0, 88, 10, 10).setVelocityX(60));
        Body crate = pushed.add(Body.dynamic(10, 90, 10, 10).setFriction(1));
        for (int tick = 0; tick < 60; tick++) {
            pushed.step(DT);
            assertThat(crate.isCrushed()).isFalse();
        }
        assertThat(crate.x()).isCloseTo(70, within(0.5f));

        World carried = floorWithStep(0.02f);
        carried.body(0).setSurfaceSpeed(60);
        Body parcel = carried.add(Body.dynamic(10, 90, 10, 10));
        run(carried, 60);
        assertThat(parcel.right()).isGreaterThan(50);
    }

    @Test
    void walkerBoardsAOneWayFloorThatIsAHairHigher() {
        World world = floorWithStep(0.02f);
        world.body(1).setOneWay(true);
        Body walker = world.add(Body.dynamic(10, 90, 10, 10).setWalker(true).setVelocityX(60));
        run(world, 90);
        assertThat(walker.ground()).isSameAs(world.body(1));
    }

    @Test
    void slowWalkerKeepsTheGroundDownALip() {
        World world = floorWithStep(-0.05f);
        Body walker = world.add(Body.dynamic(49.9f, 90, 10, 10).setWalker(true).setVelocityX(0.6f));
        for (int tick = 0; tick < 30; tick++) {
            world.step(DT);
            assertThat(walker.isOnGround()).isTrue();
        }
        assertThat(walker.ground()).isSameAs(world.body(1));
    }

    @Test
    void walkerPassesTheFalseShelfThatRoundingLeavesBetweenRows() {
        float hair = 1 / 4096f;
        TileGrid grid = new TileGrid(1, 2, 256, 128);
        grid.set(
                0,
                0,
                new TileShape(0, 0.5f, 0.5f, 1, 1, 1, false, null)
                        .and(new TileShape(0.5f, 1, 1 - hair, 1, 1, 1, false, null)));
        grid.set(0, 1, TileShape.box(0, 0, 0.5f, 1).and(new TileShape(0.5f, 1, 0, 0.5f, 1, 1, false, null)));
        World world = new World().setGravity(0, 900);
        world.add(Body.tiles(0, 0, grid));
        Body walker = world.add(Body.dynamic(240, 170, 10, 14).setWalker(true).setVelocityX(-120));
        run(world, 100);
        assertThat(walker.x()).isCloseTo(40, within(0.2f));
        walker.setVelocityX(120);
        run(world, 100);
        assertThat(walker.bottom()).isCloseTo(184, within(0.2f));
    }
}
