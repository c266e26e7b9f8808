package dev.tickwork.physics;

import static dev.tickwork.physics.Scenes.DT;
import static dev.tickwork.physics.Scenes.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PlatformTest {
    private final World world = new World().setGravity(0, 900);

    @Test
    void feetStayOnAOneWayPlatformThatRisesAndSinks() {
        Body lift = world.add(Body.kinematic(0, 300, 40, 6).setOneWay(true));
        Body box = world.add(Body.dynamic(10, 288, 12, 12));
        for (int tick = 0; tick < 120; tick++) {
            lift.setVelocityY(tick < 60 ? -180 : 180);
            world.step(DT);
            assertThat(box.bottom()).isCloseTo(lift.y(), within(1e-4f));
            assertThat(box.ground()).isSameAs(lift);
        }
        lift.setVelocityY(-60);
        Body jumper = world.add(Body.dynamic(24, 320, 12, 12).setVelocityY(-400));
        run(world, 60);
        assertThat(jumper.ground()).isSameAs(lift);
    }

    @Test
    void ridersStayOnTheirPlatformWhicheverWayItGoes() {
        Random random = new Random(1);
        for (int trial = 0; trial < 40; trial++) {
            World world = new World().setGravity(0, 900);
            Body[] riders = {
                Body.dynamic(10, -20, 10, 10).setWalker(trial % 2 == 0),
                Body.dynamic(10, -10, 10, 10),
                Body.dynamic(20, -10, 10, 10),
                Body.dynamic(40, -8, 8, 8).asCircle().setWalker(trial % 4 < 2)
            };
            for (int i = 0; i < riders.length; i++) world.add(riders[(i + trial) % riders.length]);
            Body lift = world.add(Body.kinematic(0, 0, 60, 8).setOneWay(trial % 3 == 0));
            world.step(DT);
            for (int tick = 0; tick < 300; tick++) {
                if (tick % 10 == 0) {
                    lift.setVelocity(
                            random.nextInt(3) * random.nextFloat(-900, 900),
                            random.nextInt(3) * random.nextFloat(-900, 900));
                }
                world.step(DT);
                for (int i = 0; i < riders.length; i++) {
                    assertThat(riders[i].x - lift.x).isCloseTo(Math.max(10, 10 * i + i / 3 * 10), within(1e-6));
                    assertThat(riders[i].y + riders[i].height - lift.y).isCloseTo(i == 0 ? -10 : 0, within(1e-6));
                    assertThat(riders[i].isOnGround() && !riders[i].isCrushed()).isTrue();
                }
            }
        }
    }

    @Test
    void riderDropsThroughASinkingPlatform() {
        Body lift = world.add(Body.kinematic(0, 0, 40, 6).setOneWay(true));
        Body box = world.add(Body.dynamic(10, -12, 12, 12));
        world.step(DT);
        lift.setVelocityY(180);
        run(world, 5);
        assertThat(box.dropThrough()).isTrue();
        run(world, 30);
        assertThat(box.y()).isGreaterThan(lift.bottom());
    }

    @Test
    void conveyorCarriesUntilAWallAndAgainWhenTheWallGoes() {
        world.add(Body.fixed(0, 10, 500, 10).setSurfaceSpeed(60));
        Body wall = world.add(Body.fixed(50, 0, 10, 10));
        Body box = world.add(Body.dynamic(0, 0, 10, 10));
        run(world, 21);
        assertThat(box.x()).isCloseTo(20, within(0.001f));
        run(world, 60);
        assertThat(box.x()).isEqualTo(40);
        assertThat(box.isCrushed()).isFalse();
        world.remove(wall);
        run(world, 10);
        assertThat(box.x()).isCloseTo(50, within(0.001f));
    }

    @Test
    void wallPushesARowOfCratesAtItsOwnPaceAndReportsTheCrush() {
        world.add(Body.fixed(-100, 10, 300, 10));
        world.add(Body.fixed(100, -50, 1, 60));
        Body far = world.add(Body.dynamic(30, 0, 10, 10));
        Body near = world.add(Body.dynamic(20, 0, 10, 10));
        Body pusher = world.add(Body.kinematic(-20, -40, 40, 50).setVelocityX(120));
        for (int tick = 0; tick < 29; tick++) {
            world.step(DT);
            assertThat(near.x()).isCloseTo(pusher.right(), within(0.001f));
            assertThat(far.x()).isCloseTo(near.right(), within(0.001f));
            assertThat(near.isCrushed()).isFalse();
        }
        run(world, 3);
        assertThat(near.isCrushed()).isTrue();
        assertThat(far.right()).isEqualTo(100);
        assertThat(near.right()).isEqualTo(90);
    }

    @Test
    void pressCrushesWithoutDrivingABodyThroughTheFloorAndLetsGo() {
        world.add(Body.fixed(-100, 16, 300, 1));
        Body box = world.add(Body.dynamic(0, 0, 12, 16));
        Body press = world.add(Body.kinematic(-50, -50, 100, 40).setVelocityY(60));
        run(world, 9);
        assertThat(box.isCrushed()).isFalse();
        run(world, 10);
        assertThat(box.isCrushed()).isTrue();
        assertThat(box.contactWith(press)).isNotNull();
        assertThat(box.y()).isCloseTo(0, within(1e-6f));
        press.setVelocityY(-60);
        run(world, 12);
        assertThat(box.isCrushed()).isFalse();
        assertThat(box.y()).isCloseTo(0, within(1e-6f));
    }

    @Test
    void oneWayLiftLeavesItsRiderAtACeilingUnharmed() {
        world.add(Body.fixed(0, -30, 40, 10));
        world.add(Body.kinematic(0, 0, 40, 4).setOneWay(true).setVelocityY(-60));
        Body box = world.add(Body.dynamic(10, -10, 10, 10));
        for (int tick = 0; tick < 40; tick++) {
            world.step(DT);
            assertThat(box.isCrushed()).isFalse();
            assertThat(box.y()).isGreaterThanOrEqualTo(-20);
        }
    }

    @Test
    void fastThinWallCannotJumpOverABody() {
        Body box = world.add(Body.dynamic(100, 0, 4, 4).setGravityScale(0));
        world.step(DT);
        Body wall = world.add(Body.kinematic(0, -10, 1, 30).setVelocityX(100_000));
        world.step(DT);
        assertThat(box.x()).isCloseTo(wall.right(), within(0.001f));
    }

    @Test
    void pressesNeverDriveABodyIntoOrThroughAStaticSolid() {
        Random random = new Random(2);
        int crushes = 0;
        for (int trial = 0; trial < 60; trial++) {
            World world = new World().setGravity(0, trial % 2 * 900);
            World walls = new World();
            for (World each : new World[] {world, walls}) {
                Scenes.room(each, 0, 0, 128, 96, 1);
                each.add(Body.tiles(0, 64, Scenes.grid("d      u", "#d ud u#")));
            }
            Body[] bodies = new Body[12];
            Body[] twins = new Body[12];
            for (int i = 0; i < bodies.length; i++) {
                bodies[i] = world.add(Body.dynamic(2 + i * 10, 30, 8, 8).setWalker(i % 4 == 0));
                twins[i] = walls.add(Body.dynamic(0, 0, 8, 8).setLayer(2).setMask(1));
                if (i % 3 == 0) List.of(bodies[i], twins[i]).forEach(Body::asCircle);
                bodies[i].setRestitution(random.nextInt(3) / 2f);
            }
            Body[] presses = {
                world.add(Body.kinematic(0, 0, 40, 8)),
                world.add(Body.kinematic(90, 0, 20, 20).asCircle()),
                world.add(Body.kinematic(50, 0, 30, 4).setOneWay(true))
            };
            for (int tick = 0; tick < 300; tick++) {
                if (tick % 10 == 0) {
                    for (Body press : presses)
                        press.arriveAt(random.nextInt(-20, 128), random.nextInt(-20, 96), 10 * DT);
                }
                world.step(DT);
                for (int i = 0; i < bodies.length; i++) {
                    Body body = bodies[i];
                    crushes += body.isCrushed() ? 1 : 0;
                    boolean inRoom = body.x() > -1 && body.x() < 121 && body.y() > -1 && body.y() < 89;
                    if (!inRoom || !walls.fits(twins[i], body.x(), body.y())) {
                        throw new AssertionError("trial " + trial + ", tick " + tick + ": " + body);
                    }
                }
            }
        }
        assertThat(crushes).isGreaterThan(100);
    }

    @Test
    void walkerPushesACrate() {
        world.add(Body.fixed(-100, 10, 900, 10));
        Body hero = world.add(Body.dynamic(0, 0, 10, 10).setWalker(true));
        Body crate = world.add(Body.dynamic(15, 0, 10, 10).setFriction(0.5f));
        for (int tick = 0; tick < 120; tick++) {
            hero.setVelocityX(60);
            world.step(DT);
            assertThat(hero.right()).isLessThanOrEqualTo(crate.x() + 0.001f);
        }
        assertThat(crate.x()).isBetween(80f, 130f);
        assertThat(crate.x() - hero.right()).isLessThan(1);
    }
}
