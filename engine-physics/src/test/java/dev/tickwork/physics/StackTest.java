package dev.tickwork.physics;

import static dev.tickwork.physics.Scenes.DT;
import static dev.tickwork.physics.Scenes.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class StackTest {
    private static final int IN_ORDER = 0;
    private static final int REVERSED = 1;

    /** Adds bodies in order, in reverse or shuffled by a higher seed, and returns them in order. */
    private static List<Body> add(World world, int count, int seed, IntFunction<Body> make) {
        List<Body> bodies = new ArrayList<>();
        for (int i = 0; i < count; i++) bodies.add(make.apply(i));
        List<Body> added = new ArrayList<>(bodies);
        if (seed == REVERSED) Collections.reverse(added);
        else if (seed != IN_ORDER) Collections.shuffle(added, new Random(seed));
        added.forEach(world::add);
        return bodies;
    }

    private static Body piece(float x, float y, boolean round) {
        Body body = Body.dynamic(x, y, 8, 8);
        return round ? body.asCircle() : body;
    }

    private static void assertMoveAsOne(World world, List<Body> bodies, int ticks, float dx, float dy) {
        List<float[]> starts =
                bodies.stream().map(body -> new float[] {body.x(), body.y()}).toList();
        run(world, ticks);
        for (int i = 0; i < bodies.size(); i++) {
            assertThat(bodies.get(i).x() - starts.get(i)[0]).as("body %d", i).isCloseTo(dx, within(0.02f));
            assertThat(bodies.get(i).y() - starts.get(i)[1]).as("body %d", i).isCloseTo(dy, within(0.02f));
        }
    }

    @Test
    void droppedStackLandsAtOnceInAnyOrder() {
        for (int seed = 0; seed < 8; seed++) {
            boolean round = seed > 4;
            World world = new World().setGravity(0, 900);
            world.add(Body.fixed(-50, 100, 100, 10));
            List<Body> stack = add(world, 100, seed, i -> piece(0, -8 - 8 * i, round));
            assertMoveAsOne(world, stack, 29, 0, 100);
            assertThat(stack).allMatch(body -> body.speed() == 0);
        }
    }

    @Test
    void sleepingStackFallsAsOneInAnyOrderWhenItsFloorGoes() {
        for (int seed = 0; seed < 8; seed++) {
            boolean round = seed > 4;
            World world = new World().setGravity(0, 900);
            world.add(Body.fixed(-50, 100, 100, 10));
            Body shelf = world.add(Body.fixed(-50, 0, 100, 10));
            List<Body> stack = add(world, seed == 2 ? 6 : 100, seed, i -> piece(0, -8 - 8 * i, round));
            run(world, 10);
            assertThat(stack).allMatch(body -> body.settled);
            world.remove(shelf);
            assertMoveAsOne(world, stack, 29, 0, 100);
            if (seed == IN_ORDER) assertThat(world.correctionsMet()).isEmpty();
        }
    }

    @Test
    void sleepingBrickWallFallsAsOneInAnyOrder() {
        for (int seed = 0; seed < 6; seed++) {
            World world = new World().setGravity(0, 900);
            Body shelf = world.add(Body.fixed(-50, 0, 200, 10));
            List<Body> wall = add(world, 120, seed, i -> piece(i % 4 * 8 + i / 4 % 2 * 4, -8 - 8 * (i / 4), false));
            run(world, 10);
            world.remove(shelf);
            assertMoveAsOne(world, wall, 20, 0, 50);
        }
    }

    @Test
    void trainOfThousandsKeepsItsSpeedInAnyOrder() {
        for (int seed = 0; seed < 4; seed++) {
            boolean round = seed == 3;
            World world = new World();
            int count = seed == IN_ORDER ? 20_000 : 300;
            assertMoveAsOne(
                    world, add(world, count, seed, i -> piece(8 * i, 0, round).setVelocityX(60)), 3, 3, 0);
        }
    }

    @Test
    void trainHeldByAGateSetsOffAsOneInAnyOrder() {
        for (int seed = 0; seed < 4; seed++) {
            World world = new World().setGravity(900, 0);
            Body gate = world.add(Body.fixed(0, 0, 8, 8));
            List<Body> train = add(world, 100, seed, i -> piece(-8 - 8 * i, 0, false));
            run(world, 10);
            world.remove(gate);
            assertMoveAsOne(world, train, 20, 50, 0);
        }
    }

    @Test
    void tallStackRidesASinkingLiftInAnyOrder() {
        for (int seed = 0; seed < 4; seed++) {
            World world = new World().setGravity(0, 900);
            Body lift = world.add(Body.kinematic(-20, 0, 48, 8));
            List<Body> stack = add(world, 200, seed, i -> piece(0, -8 - 8 * i, false));
            world.step(DT);
            lift.setVelocity(30, 120);
            assertMoveAsOne(world, stack, 20, 10, 40);
        }
    }
}
