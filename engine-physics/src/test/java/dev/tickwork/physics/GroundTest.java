package dev.tickwork.physics;

import static dev.tickwork.physics.Scenes.DT;
import static dev.tickwork.physics.Scenes.contacts;
import static dev.tickwork.physics.Scenes.grid;
import static dev.tickwork.physics.Scenes.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GroundTest {
    private final World world = new World().setGravity(0, 900);

    @Test
    void boxCrossesAFloorOfSeparateTilesWithoutSnagging() {
        for (int variant = 0; variant < 24; variant++) {
            World world = new World().setGravity(0, 900);
            int way = variant % 2 == 0 ? 1 : -1;
            int floor = variant / 2 % 3;
            if (floor == 2) world.add(Body.tiles(0, 100, grid("#".repeat(100))));
            for (int i = 0; floor < 2 && i < 100; i++)
                world.add(Body.fixed((floor == 0 ? i : 99 - i) * 16, 100, 16, 16));
            float start = way > 0 ? 100 : 1400;
            Body box = world.add(Body.dynamic(start, 88, 12, 12).setVelocity(way * 90, 0));
            if (variant / 6 % 2 == 1) box.asCircle();
            box.setWalker(variant >= 12);
            for (int tick = 0; tick < 600; tick++) {
                world.step(DT);
                assertThat(box.isOnGround()).isTrue();
                for (Contact contact : contacts(box))
                    assertThat(contact.normalX()).isZero();
                if (floor == 2) assertThat(contacts(box).get(0).began()).isEqualTo(tick == 0);
            }
            assertThat(box.x()).isCloseTo(start + way * 900, within(0.001f));
        }
    }

    @Test
    void boxSlidesDownAWallOfSeparateTilesWhilePressedOnIt() {
        for (int i = 0; i < 40; i++) world.add(Body.fixed(12, i * 16, 16, 16));
        Body box = world.add(Body.dynamic(0, 4, 12, 12).setGravityScale(0));
        for (int tick = 0; tick < 200; tick++) {
            box.setVelocity(128, 128);
            world.step(1 / 64f);
        }
        assertThat(box.y()).isEqualTo(404);
    }

    @Test
    void restingBodiesStayExactlyStillForTenThousandTicks() {
        world.add(Body.tiles(0, 0, grid("          ", "  u#d     ", "##########")));
        Body[] bodies = {
            Body.dynamic(4, 10, 8, 8).setRestitution(0.5f),
            Body.dynamic(14, 10, 8, 8).asCircle().setRestitution(0.7f),
            Body.dynamic(34, 0, 6, 6).setWalker(true),
            Body.dynamic(70, 0, 6, 6).setFriction(1),
            Body.dynamic(120, -40, 10, 10),
            Body.dynamic(122, -20, 10, 10).setMass(100),
            Body.dynamic(120, 0, 10, 10).setRestitution(0.3f),
            Body.dynamic(124, -60, 6, 6).asCircle()
        };
        for (Body body : bodies) world.add(body);
        run(world, 300);
        List<String> places = new ArrayList<>();
        for (Body body : bodies) places.add(body.x + " " + body.y);
        for (int tick = 0; tick < 10_000; tick++) {
            // Half the time they are kept awake, so that stillness is not just sleep.
            if (tick < 5000) for (Body body : bodies) body.setMass(body.mass());
            world.step(DT);
        }
        for (int i = 0; i < bodies.length; i++) {
            assertThat(bodies[i].x + " " + bodies[i].y).isEqualTo(places.get(i));
            assertThat(bodies[i].speed()).isZero();
            assertThat(bodies[i].isOnGround()).as("%s", bodies[i]).isTrue();
        }
        assertThat(contacts(world)).isNotEmpty().allMatch(contact -> contact.phase() == Contact.Phase.STAY);
    }

    @Test
    void ballRestsInAWedge() {
        world.add(Body.tiles(0, 0, grid("du")));
        Body ball = world.add(Body.dynamic(9, -20, 10, 10).asCircle().setRestitution(0.4f));
        run(world, 900);
        assertThat(ball.centerX()).isCloseTo(16, within(0.01f));
        assertThat(ball.speed()).isZero();
    }

    @Test
    void stackFallsAsOneWhenItsFloorGoes() {
        TileGrid grid = grid("#");
        world.add(Body.tiles(0, 100, grid));
        Body top = world.add(Body.dynamic(0, 70, 10, 10));
        world.add(Body.dynamic(0, 80, 10, 10));
        Body bottom = world.add(Body.dynamic(0, 90, 10, 10));
        run(world, 30);
        grid.set(0, 0, null);
        run(world, 30);
        assertThat(bottom.y()).isCloseTo(90 + 112.5f, within(0.01f));
        assertThat(top.y()).isCloseTo(bottom.y() - 20, within(0.01f));
    }

    @Test
    void restingBodyFallsWhenItsFloorIsRemovedOrMovedOrGravityTurns() {
        for (int change = 0; change < 4; change++) {
            World world = new World().setGravity(0, 900);
            Body floor = world.add(Body.fixed(0, 10, 50, 10));
            Body box = world.add(Body.dynamic(0, 0, 10, 10));
            run(world, 10);
            switch (change) {
                case 0 -> world.remove(floor);
                case 1 -> floor.moveTo(100, 10);
                case 2 -> floor.position().moveTo(100, 10);
                default -> world.setGravity(0, -900);
            }
            run(world, 10);
            assertThat(Math.abs(box.y())).isCloseTo(12.5f, within(0.01f));
            assertThat(box.ground()).isNull();
        }
    }

    @Test
    void walkerKeepsItsPaceAndTheGroundOverHills() {
        for (int variant = 0; variant < 40; variant++) {
            World world = new World().setGravity(0, 900);
            world.add(Body.tiles(
                    0,
                    0,
                    grid("    u#d                  ", "   u###d  ud ab#ce  u##d ", "#########################")
                            .fill(24, 1, 1, 1, null)));
            int way = variant % 2 == 0 ? 1 : -1;
            float speed = 30 + variant / 4 * 30;
            float start = way > 0 ? 4 : 386;
            Body walker = world.add(Body.dynamic(start, 20, 12, 12).setWalker(true));
            if (variant / 2 % 2 == 1) walker.asCircle();
            walker.setVelocityX(way * speed);
            int ticks = (int) (370 / speed * 60);
            for (int tick = 0; tick < ticks; tick++) {
                world.step(DT);
                assertThat(walker.isOnGround())
                        .as("variant %d: %s", variant, walker)
                        .isTrue();
                assertThat(walker.velocityX())
                        .as("variant %d: %s", variant, walker)
                        .isEqualTo(way * speed);
            }
            assertThat(walker.x()).isCloseTo(start + way * speed * ticks / 60, within(0.01f));
        }
    }

    @Test
    void smoothBoxSlidesDownASlope() {
        world.add(Body.tiles(0, 0, grid("d     ", "#d    ", "##d   ", "######")));
        Body box = world.add(Body.dynamic(2, -6, 8, 8));
        run(world, 20);
        assertThat(box.x()).isCloseTo(2 + 25, within(0.01f));
        assertThat(box.bottom()).isCloseTo(box.x(), within(0.01f));
    }

    @Test
    void frictionStopsACrateWhereCoulombSays() {
        Body floor = world.add(Body.fixed(0, 10, 1000, 10));
        Body crate = world.add(Body.dynamic(0, 0, 10, 10).setFriction(0.5f).setVelocity(150, 0));
        run(world, 60);
        assertThat(crate.x()).isCloseTo(25, within(0.05f));
        assertThat(crate.speed()).isZero();
        floor.setFriction(0.1f);
        crate.setVelocity(150, 0);
        run(world, 120);
        assertThat(crate.x()).isCloseTo(150, within(0.05f));
    }

    @Test
    void gravityScaleAccelerationAndTopSpeedShapeAFall() {
        Body half = world.add(Body.dynamic(0, 0, 1, 1).setGravityScale(0.5f).setAcceleration(100, 0));
        Body capped = world.add(Body.dynamic(-9, 0, 1, 1).setMaxSpeed(120));
        run(world, 60);
        assertThat(half.x()).isCloseTo(50, within(0.001f));
        assertThat(half.y()).isCloseTo(225, within(0.001f));
        assertThat(capped.speed()).isEqualTo(120);
        assertThat(capped.y()).isCloseTo(112, within(0.01f));
    }

    @Test
    void oneWayGroundIsJumpedThroughStoodOnAndDroppedThrough() {
        for (boolean tiles : new boolean[] {true, false}) {
            World world = new World().setGravity(0, 900);
            world.add(
                    tiles
                            ? Body.tiles(0, 0, grid("---"))
                            : Body.fixed(0, 0, 48, 4).setOneWay(true));
            world.add(Body.fixed(0, 40, 48, 4));
            Body box = world.add(Body.dynamic(10, 30, 10, 10).setVelocityY(-300));
            run(world, 60);
            assertThat(box.bottom()).isCloseTo(0, within(1e-6f));
            assertThat(box.dropThrough()).isTrue();
            run(world, 60);
            assertThat(box.bottom()).isEqualTo(40);
            assertThat(box.dropThrough()).isFalse();
        }
    }

    @Test
    void cellsCanHoldBoxesAndCeilingsAndNameThemselvesWhenHit() {
        TileShape steps = TileShape.box(0, 0.75f, 0.5f, 0.25f).and(TileShape.box(0.5f, 0.5f, 0.5f, 0.5f));
        TileGrid grid = new TileGrid(4, 4, 16).set(1, 3, steps).set(3, 0, TileShape.ceiling(0, 1));
        world.add(Body.tiles(0, 0, grid));
        Body low = world.add(Body.dynamic(17, 0, 4, 4));
        Body high = world.add(Body.dynamic(26, 0, 4, 4));
        Body balloon = world.add(Body.dynamic(56, 30, 4, 4).setGravityScale(-1).setFriction(1));
        run(world, 60);
        assertThat(low.bottom()).isEqualTo(60);
        assertThat(high.bottom()).isEqualTo(56);
        assertThat(balloon.y()).isCloseTo(12, within(0.2f));
        assertThat(contacts(low).get(0).column()).isEqualTo(1);
        assertThat(contacts(low).get(0).row()).isEqualTo(3);
    }

    @Test
    void gridKeepsEveryCellAsItGainsShapes() {
        Random random = new Random(1);
        TileGrid grid = new TileGrid(37, 11, 8);
        TileShape[] expected = new TileShape[37 * 11];
        for (int shapes = 1; shapes < 300; shapes++) {
            int cell = random.nextInt(expected.length);
            expected[cell] = TileShape.slope(shapes / 300f, 1);
            grid.set(cell % 37, cell / 37, expected[cell]);
        }
        for (int cell = 0; cell < expected.length; cell++) {
            assertThat(grid.get(cell % 37, cell / 37)).isEqualTo(expected[cell]);
        }
    }
}
