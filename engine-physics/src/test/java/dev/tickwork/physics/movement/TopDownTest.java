package dev.tickwork.physics.movement;

import static dev.tickwork.physics.Scenes.DT;
import static dev.tickwork.physics.Scenes.grid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.physics.Body;
import dev.tickwork.physics.World;
import org.junit.jupiter.api.Test;

class TopDownTest {
    private final World world = new World();
    private final Body body = world.add(Body.dynamic(0, 0, 16, 16));
    private final TopDown hero = new TopDown(body).setWalk(60, 0, 0);

    private void walk(int ticks, float x, float y) {
        for (int i = 0; i < ticks; i++) {
            hero.update(x, y, DT);
            world.step(DT);
        }
    }

    @Test
    void diagonalIsNoFasterAndKeepsTheFacing() {
        walk(1, 0, -1);
        walk(1, 1, -1);
        assertThat(body.speed()).isCloseTo(60, within(0.001f));
        assertThat(hero.facing()).isEqualTo(Direction.UP);
        walk(1, 0.5f, 0);
        assertThat(body.speed()).isEqualTo(30);
        assertThat(hero.facing()).isEqualTo(Direction.RIGHT);
    }

    @Test
    void slidesAlongAWall() {
        world.add(Body.tiles(0, -16, grid("########")));
        walk(60, 1, -1);
        assertThat(body.x()).isCloseTo(42.426f, within(0.01f));
        assertThat(body.y()).isZero();
    }

    @Test
    void slipsIntoADoorwayOfItsOwnWidthOnlyWhenNearlyInLine() {
        world.add(Body.tiles(-32, -32, grid("## ##")));
        hero.setWalk(60, 0.06f, 0.05f);
        for (float miss = -7.3f; miss < 8; miss += 1) {
            body.teleport(miss, 0).setVelocity(0, 0);
            walk(70, 0, -1);
            assertThat(body.y() < -32).as("off by %s", miss).isEqualTo(Math.abs(miss) <= 5);
        }
    }
}
