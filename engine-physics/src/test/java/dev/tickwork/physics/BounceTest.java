package dev.tickwork.physics;

import static dev.tickwork.physics.Scenes.DT;
import static dev.tickwork.physics.Scenes.contacts;
import static dev.tickwork.physics.Scenes.room;
import static dev.tickwork.physics.Scenes.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;

class BounceTest {
    private final World world = new World();

    @Test
    void fastBoxStopsAtThinWall() {
        Body wall = world.add(Body.fixed(100, -50, 1, 100));
        Body box = world.add(Body.dynamic(0, 0, 4, 4).setVelocity(500 * 60, 0));
        world.step(DT);
        assertThat(box.x()).isEqualTo(96);
        assertThat(contacts(world)).singleElement().satisfies(contact -> {
            assertThat(contact.body()).isSameAs(box);
            assertThat(contact.other()).isSameAs(wall);
            assertThat(contact.normalX()).isEqualTo(-1);
            assertThat(contact.normalY()).isEqualTo(0);
            assertThat(contact.x()).isEqualTo(100);
            assertThat(contact.y()).isEqualTo(2);
            assertThat(contact.speed()).isEqualTo(30_000);
        });
        assertThat(contacts(wall).get(0).normalX()).isEqualTo(1);
    }

    @Test
    void nothingPassesOnePixelWallsAtAnySpeed() {
        Random random = new Random(1);
        for (int trial = 0; trial < 400; trial++) {
            World world = new World().setGravity(0, random.nextBoolean() ? 0 : 900);
            float origin = trial % 4 == 0 ? 1_000_000 : random.nextInt(2000) - 1000;
            room(world, origin, -origin, 60, 40, 1);
            float size = 0.25f * (1 + random.nextInt(60));
            Body box = world.add(Body.dynamic(origin + 10, 10 - origin, size, size));
            if (random.nextBoolean()) box.asCircle();
            box.setRestitution(random.nextInt(3) / 2f);
            for (int tick = 0; tick < 20; tick++) {
                if (tick % 5 == 0) box.setVelocity(random.nextFloat(-1e5f, 1e5f), random.nextFloat(-1e5f, 1e5f));
                world.step(DT);
                assertThat(box.x() - origin).isBetween(-0.004f, 60.004f - size);
                assertThat(box.y() + origin).isBetween(-0.004f, 40.004f - size);
            }
        }
    }

    @Test
    void elasticBoxFollowsTheExactPathThroughDozensOfBouncesATick() {
        Random random = new Random(2);
        for (int trial = 0; trial < 100; trial++) {
            World world = new World();
            if (trial % 2 == 0) room(world, 8, 8, 56, 56, 8);
            else {
                TileGrid grid = new TileGrid(9, 9, 8).fill(0, 0, 9, 9, TileShape.SOLID);
                world.add(Body.tiles(0, 0, grid.fill(1, 1, 7, 7, null)));
            }
            float speedX = random.nextFloat(-1e5f, 1e5f);
            float speedY = random.nextFloat(-1e5f, 1e5f);
            Body box = world.add(Body.dynamic(20, 30, 12, 12).setRestitution(1).setVelocity(speedX, speedY));
            run(world, 10);
            assertThat(box.x()).isCloseTo(8 + fold(12 + 10.0 * DT * speedX, 44), within(0.01f));
            assertThat(box.y()).isCloseTo(8 + fold(22 + 10.0 * DT * speedY, 44), within(0.01f));
            assertThat(Math.abs(box.velocityX())).isEqualTo(Math.abs(speedX));
        }
    }

    private static float fold(double distance, double span) {
        double phase = Math.abs(distance) % (2 * span);
        return (float) (phase > span ? 2 * span - phase : phase);
    }

    @Test
    void ballOnASeamHitsBothBricksAndBouncesOnce() {
        Body left = world.add(Body.fixed(0, 0, 20, 10));
        Body right = world.add(Body.fixed(20, 0, 20, 10));
        Body ball = world.add(Body.dynamic(17, 11, 6, 6).setRestitution(1).setVelocity(30, -120));
        world.step(DT);
        assertThat(contacts(ball)).extracting(Contact::other).containsExactly(left, right);
        assertThat(ball.velocityX()).isEqualTo(30);
        assertThat(ball.velocityY()).isEqualTo(120);
    }

    @Test
    void rowOfBricksReflectsLikeOneWallWhereverItIsHit() {
        for (int start = 0; start < 400; start++) {
            World world = new World();
            for (int i = 0; i < 6; i++) world.add(Body.fixed(i * 20, 0, 20, 10));
            Body ball = world.add(Body.dynamic(20 + start / 2 * 0.25f, 14, 6, 6));
            if (start % 2 == 0) ball.asCircle();
            ball.setRestitution(1).setVelocity(128, -128);
            for (int tick = 0; tick < 4; tick++) world.step(1 / 64f);
            assertThat(ball.velocityX()).isEqualTo(128);
            assertThat(ball.velocityY()).isEqualTo(128);
        }
    }

    @Test
    void ballComesStraightBackOutOfACorner() {
        room(world, 0, 0, 100, 100, 5);
        Body ball = world.add(Body.dynamic(1, 1, 6, 6).setRestitution(1).setVelocity(-120, -120));
        world.step(DT);
        assertThat(contacts(ball)).hasSize(2);
        assertThat(ball.velocityX()).isEqualTo(120);
        assertThat(ball.velocityY()).isEqualTo(120);
    }

    @Test
    void movingPaddleDoesNotDragOrSpeedUpABallOnItsTop() {
        Body paddle = world.add(Body.kinematic(0, 100, 40, 8).setVelocity(300, 0));
        Body ball = world.add(Body.dynamic(20, 93, 6, 6).setRestitution(1).setVelocity(0, 180));
        world.step(DT);
        assertThat(ball.contactWith(paddle)).isNotNull();
        run(world, 1);
        assertThat(ball.x()).isEqualTo(20);
        assertThat(ball.velocityY()).isEqualTo(-180);
        assertThat(ball.contactWith(paddle)).isNull();
    }

    @Test
    void ballNeverSticksOrEscapesAmongBricksAndAWildPaddle() {
        Random random = new Random(3);
        for (int trial = 0; trial < 20; trial++) {
            World world = new World();
            room(world, 0, 0, 160, 120, 4);
            for (int i = 0; i < 24; i++)
                world.add(Body.fixed(i % 8 * 20, 20 + i / 8 * 8, 20, 8).setOwner("brick"));
            Body paddle = world.add(Body.kinematic(60, 100, 40, 6));
            Body ball = world.add(Body.dynamic(80, 70, 6, 6).setRestitution(1).setVelocity(130, 170));
            if (trial % 2 == 0) ball.asCircle();
            int ticksInPaddle = 0;
            for (int tick = 0; tick < 3000; tick++) {
                float target = random.nextInt(8) == 0 ? random.nextInt(3) * 60 : paddle.x();
                paddle.arriveAt(target, 100, DT);
                world.step(DT);
                assertThat(paddle.x()).isEqualTo(target);
                assertThat(ball.x()).isBetween(-0.004f, 154.004f);
                assertThat(ball.y()).isBetween(-0.004f, 114.004f);
                ticksInPaddle = world.fits(ball, ball.x(), ball.y()) ? 0 : ticksInPaddle + 1;
                assertThat(ticksInPaddle == 0 || ball.isCrushed()).isTrue();
                assertThat(ticksInPaddle).isLessThan(6);
                for (Contact hit = ball.firstContact(); hit != null; hit = hit.next()) {
                    if (hit.otherOwner() != null) world.remove(hit.other());
                }
                if (ball.contactWith(paddle) != null) {
                    ball.setVelocity(Math.copySign(130, ball.velocityX()), Math.copySign(170, ball.velocityY()));
                }
                assertThat(ball.speed()).isCloseTo(214.009f, within(0.01f));
            }
            assertThat(world.bodyCount()).isLessThan(12);
        }
    }

    @Test
    void ballRunsFreelyDownAGapOfExactlyItsWidth() {
        world.add(Body.fixed(-10, 0, 10, 500));
        world.add(Body.fixed(6, 0, 10, 500));
        Body ball = world.add(Body.dynamic(0, 0, 6, 6).setRestitution(1).setVelocity(100, 120));
        run(world, 60);
        assertThat(ball.y()).isCloseTo(120, within(0.01f));
        assertThat(Math.abs(ball.velocityX())).isEqualTo(100);
    }

    @Test
    void bounceNeverGainsEnergy() {
        Random random = new Random(4);
        for (int trial = 0; trial < 400; trial++) {
            World world = new World().setGravity(0, trial % 3 * 500);
            world.add(Body.tiles(
                    0,
                    0,
                    Scenes.grid("########", "#      #", "#      #", "#      #", "#d    u#", "##eab###", "########")));
            world.add(Body.fixed(56, 50, 12, 12).asCircle());
            Body[] balls = new Body[1 + trial % 5];
            for (int i = 0; i < balls.length; i++) {
                balls[i] = world.add(Body.dynamic(18 + i * 16, 20, 8, 8).setMass(1 + random.nextInt(4)));
                balls[i].setRestitution(trial % 2 == 0 ? 1 : random.nextFloat());
                balls[i].setVelocity(random.nextFloat(-300, 300), random.nextFloat(-300, 300));
                if (random.nextBoolean()) balls[i].asCircle();
            }
            double before = energy(world, balls);
            for (int tick = 0; tick < 600; tick++) {
                world.step(DT);
                double now = energy(world, balls);
                if (now > before + 1e-3) fail("trial %d gained %s in tick %d", trial, now - before, tick);
                before = now;
            }
        }
    }

    private static double energy(World world, Body[] bodies) {
        double sum = 0;
        for (Body body : bodies) {
            double squared = body.velocityX * body.velocityX + body.velocityY * body.velocityY;
            sum += body.mass() * (squared / 2 - world.gravityY() * body.y);
        }
        return sum;
    }

    @Test
    void restitutionSetsTheHeightOfTheNextBounceAndTheBallComesToRest() {
        world.setGravity(0, 900).add(Body.fixed(-50, 108, 100, 10));
        Body ball = world.add(Body.dynamic(0, 0, 8, 8).asCircle().setRestitution(0.8f));
        while (ball.velocityY() >= 0) world.step(DT);
        while (ball.velocityY() < 0) world.step(DT);
        assertThat(100 - ball.y()).isCloseTo(64, within(0.25f));
        run(world, 600);
        assertThat(ball.y()).isEqualTo(100);
        assertThat(ball.speed()).isZero();
    }

    @Test
    void dynamicBodiesShareMomentumByMass() {
        Body light = world.add(Body.dynamic(0, 0, 10, 10).setRestitution(1).setVelocity(200, 0));
        Body heavy = world.add(Body.dynamic(30, 0, 10, 10).setMass(3));
        run(world, 20);
        assertThat(light.velocityX()).isEqualTo(-100);
        assertThat(heavy.velocityX()).isEqualTo(100);
    }
}
