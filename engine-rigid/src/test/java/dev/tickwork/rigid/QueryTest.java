package dev.tickwork.rigid;

import static dev.tickwork.rigid.Scenes.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.math.Rng;
import dev.tickwork.math.Trig;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class QueryTest {
    private static final int ALL = RigidWorld.ALL_LAYERS;

    private final RigidWorld world = new RigidWorld();
    private final List<RigidBody> found = new ArrayList<>();

    @Test
    void aRayStopsWhereSteppingAlongItFirstFindsABody() {
        Rng random = new Rng(6);
        for (int i = 0; i < 40; i++) {
            world.add(RigidBody.dynamic(random.nextFloat(-8, 8), random.nextFloat(-8, 8), randomShape(random))
                    .setAngle(random.nextFloat(0, 6)));
        }
        int hits = 0;
        for (int ray = 0; ray < 150; ray++) {
            float y = random.nextFloat(-8, 8);
            float dy = random.nextFloat(-8, 8);
            float radius = ray % 2 * 0.3f;
            RigidHit hit = radius == 0
                    ? world.raycast(-10, y, 20, dy, ALL)
                    : world.sweep(Shape.circle(radius), -10, y, 0, 20, dy, ALL);
            float end = hit == null ? 1 : hit.fraction();
            for (float t = 0; t < end - 1e-3f; t += 0.004f)
                assertThat(world.bodiesInCircle(-10 + 20 * t, y + dy * t, radius, ALL, found))
                        .isEmpty();
            if (hit == null) continue;
            hits++;
            assertThat(hit.x() + radius * hit.normalX()).isCloseTo(-10 + 20 * end, within(0.002f));
            assertThat(world.bodiesInCircle(hit.x(), hit.y(), 0.002f, ALL, found))
                    .contains(hit.body());
        }
        assertThat(hits).isBetween(80, 149);
    }

    @Test
    void aRayHitsEitherSideOfAChainAndPassesWhatItShould() {
        RigidBody line =
                world.add(RigidBody.fixed(0, 0, Shape.chain(-5, 0, 0, 0, 5, 0)).setLayer(2));
        assertThat(world.raycast(0, -3, 0, 6, ALL).normalY()).isEqualTo(-1);
        assertThat(world.raycast(1, 3, 0.3f, -6, ALL).normalY()).isEqualTo(1);
        assertThat(world.raycast(1, 3, 0, -6, 1)).isNull();
        line.setOneWay(true);
        assertThat(world.raycast(1, 3, 0, -6, ALL)).isNull();
        world.add(RigidBody.fixed(1, -3, BOX));
        world.add(RigidBody.fixed(1, -1, BOX).setSensor(true));
        assertThat(world.raycast(1, -3, 0, 6, ALL).body()).isSameAs(line);
    }

    @Test
    void aTurnedBoxIsSweptAndFoundByItsTrueOutline() {
        RigidBody diamond = world.add(RigidBody.fixed(5, 0, BOX).setAngle(Trig.PI / 4));
        assertThat(world.sweep(BOX, 0, 0, 0, 10, 0, ALL).fraction()).isCloseTo(0.3793f, within(1e-4f));
        assertThat(world.bodiesInBox(4, -1, 0.6f, 0.6f, ALL, found)).isEmpty();
        assertThat(world.bodiesInBox(4, -1, 0.7f, 0.7f, ALL, found)).containsExactly(diamond);
    }

    @Test
    void anExplosionFadesWithDistance() {
        RigidBody near = world.add(RigidBody.dynamic(3, 0, BALL).setMass(2));
        RigidBody far = world.add(RigidBody.dynamic(0, -8, BOX));
        RigidBody beyond = world.add(RigidBody.dynamic(-11, 0, BOX));
        run(world, 60);
        world.explode(0, 0, 10, 8, ALL);
        assertThat(near.velocityX()).isCloseTo(3, within(1e-4f));
        assertThat(far.velocityY()).isCloseTo(-2, within(1e-4f));
        assertThat(near.isAwake()).isTrue();
        assertThat(beyond.isAwake()).isFalse();
    }

    @Test
    void aBlastThrowsLightAndHeavyBodiesEquallyFast() {
        RigidBody light = world.add(RigidBody.dynamic(3, 0, BALL).setMass(0.01f));
        RigidBody heavy = world.add(RigidBody.dynamic(-3, 0, BALL).setMass(100));
        world.blast(0, 0, 10, 8, ALL);
        assertThat(light.velocityX()).isCloseTo(6, within(1e-4f));
        assertThat(heavy.velocityX()).isCloseTo(-6, within(1e-4f));
    }
}
