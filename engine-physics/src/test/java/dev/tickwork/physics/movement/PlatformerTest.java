package dev.tickwork.physics.movement;

import static dev.tickwork.physics.Scenes.DT;
import static dev.tickwork.physics.Scenes.grid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.physics.Body;
import dev.tickwork.physics.World;
import org.junit.jupiter.api.Test;

class PlatformerTest {
    private final World world = new World();
    private final Body floor = world.add(Body.fixed(-200, 0, 300, 10));
    private final Body body = world.add(Body.dynamic(0, -14, 10, 14));
    private final Platformer hero = new Platformer(body).setJump(48, 0.4f).setRun(120, 0.1f, 0.05f);

    private void tick(float run, boolean press, boolean hold) {
        hero.update(run, press, hold, DT);
        world.step(DT);
    }

    private void ticks(int count, float run) {
        for (int i = 0; i < count; i++) tick(run, false, true);
    }

    private float jumpHeight(int ticksHeld) {
        ticks(2, 0);
        float top = 0;
        for (int i = 0; i < 90; i++) {
            tick(0, i == 0, i < ticksHeld);
            top = Math.max(top, -body.bottom());
        }
        return top;
    }

    @Test
    void jumpReachesItsHeightAtItsTime() {
        ticks(1, 0);
        tick(0, true, true);
        assertThat(hero.jumped()).isTrue();
        ticks(23, 0);
        assertThat(body.bottom()).isCloseTo(-48, within(0.001f));
        assertThat(body.velocityY()).isCloseTo(0, within(0.001f));
    }

    @Test
    void holdingLongerJumpsHigher() {
        float last = jumpHeight(0);
        assertThat(last).isCloseTo(0.3f * 48, within(0.3f));
        for (int held = 3; held <= 21; held += 3) {
            float height = jumpHeight(held);
            assertThat(height).isGreaterThan(last).isLessThanOrEqualTo(48);
            last = height;
        }
    }

    @Test
    void highJumpAndSpringReachTheirOwnHeights() {
        ticks(1, 0);
        hero.queueJump(80);
        assertThat(jumpHeight(90)).isCloseTo(80, within(0.1f));
        hero.launch(100);
        assertThat(jumpHeight(0)).isCloseTo(100, within(0.1f));
    }

    @Test
    void runTakesItsTimesToStartAndStop() {
        ticks(1, 0);
        ticks(3, -1);
        assertThat(body.velocityX()).isCloseTo(-60, within(0.01f));
        ticks(9, -1);
        assertThat(body.velocityX()).isEqualTo(-120);
        assertThat(hero.facing()).isEqualTo(-1);
        ticks(3, 0);
        assertThat(body.velocityX()).isCloseTo(0, within(0.01f));
    }

    @Test
    void jumpWorksForSixTicksPastALedgeAndOnlyOnce() {
        for (int late = 0; late < 9; late++) {
            hero.respawn(90, -14);
            ticks(1, 0);
            while (body.isOnGround()) ticks(1, 1);
            ticks(late, 1);
            tick(1, true, true);
            assertThat(hero.jumped()).as("%d ticks late", late).isEqualTo(late < 6);
            tick(1, true, true);
            assertThat(hero.jumped()).isFalse();
        }
    }

    @Test
    void pressUpToSixTicksBeforeLandingStillJumps() {
        hero.respawn(0, -80);
        int fall = 0;
        for (; !body.isOnGround(); fall++) ticks(1, 0);
        for (int early = 0; early < 9; early++) {
            hero.respawn(0, -80);
            for (int i = 0; i <= fall; i++) tick(0, i == fall - early, true);
            assertThat(hero.landed()).isTrue();
            assertThat(hero.jumped()).as("%d ticks early", early).isEqualTo(early <= 6);
        }
    }

    @Test
    void headSlipsRoundACornerThatItBarelyCatches() {
        Body ceiling = world.add(Body.tiles(7, -46, grid("##")));
        assertThat(jumpHeight(90)).isCloseTo(48, within(0.01f));
        assertThat(body.x()).isEqualTo(-3);
        ceiling.moveTo(2, -46);
        assertThat(jumpHeight(90)).isLessThanOrEqualTo(16);
        assertThat(body.x()).isEqualTo(-3);
    }

    @Test
    void feetStepOntoALowLedgeButNotAHighOne() {
        world.add(Body.fixed(20, -3, 80, 3));
        world.add(Body.fixed(60, -9, 40, 6));
        ticks(60, 1);
        assertThat(body.bottom()).isEqualTo(-3);
        assertThat(body.right()).isEqualTo(60);
    }

    @Test
    void runsOverAHillWithoutLeavingTheGroundAndJumpsFromItsSide() {
        world.add(Body.tiles(-180, -32, grid(" u#d ", "u###d")));
        ticks(1, 0);
        for (int i = 0; i < 100; i++) {
            ticks(1, -1);
            assertThat(body.isOnGround()).isTrue();
        }
        assertThat(body.right()).isLessThan(-180);
        ticks(15, 1);
        float y = body.y();
        tick(1, true, true);
        ticks(23, 1);
        assertThat(y - body.y()).isCloseTo(48, within(0.1f));
    }

    @Test
    void slidesDownAWallAndJumpsAwayFromIt() {
        world.add(Body.fixed(10, -500, 10, 500));
        hero.setWallJump(30, 140).respawn(0, -300);
        ticks(30, 1);
        assertThat(hero.isWallSliding()).isTrue();
        assertThat(body.velocityY()).isCloseTo(30, within(0.001f));
        float y = body.y();
        tick(1, true, true);
        ticks(8, 1);
        assertThat(body.x()).isCloseTo(-21, within(0.01f));
        assertThat(body.y()).isLessThan(y - 20);
        assertThat(hero.facing()).isEqualTo(-1);
    }

    @Test
    void fallIsCapped() {
        hero.setFall(2, 200).respawn(500, 0);
        ticks(60, 0);
        assertThat(body.velocityY()).isCloseTo(200, within(0.001f));
    }

    @Test
    void jumpFromAMovingPlatformLandsOnTheSameSpot() {
        world.remove(floor);
        Body lift = world.add(Body.kinematic(-10, 0, 30, 5).setVelocity(90, -20));
        ticks(5, 0);
        float spot = body.x() - lift.x();
        tick(0, true, true);
        ticks(70, 0);
        assertThat(body.ground()).isSameAs(lift);
        assertThat(body.x() - lift.x()).isCloseTo(spot, within(0.01f));
    }

    @Test
    void droppingThroughLeavesNoCoyoteJump() {
        floor.setOneWay(true);
        ticks(2, 0);
        assertThat(hero.dropThrough()).isTrue();
        tick(0, true, true);
        assertThat(hero.jumped()).isFalse();
        ticks(30, 0);
        assertThat(body.y()).isGreaterThan(10);
    }

    @Test
    void nonsenseIsRefusedByName() {
        assertThatThrownBy(() -> hero.setJump(-1, 1)).hasMessageStartingWith("jump height is -1.0");
        assertThatThrownBy(() -> hero.update(Float.NaN, false, false, DT)).hasMessageStartingWith("run is NaN");
        assertThatThrownBy(() -> new Platformer(floor)).hasMessageContaining("not dynamic");
    }
}
