package dev.tickwork.physics;

import static dev.tickwork.physics.Scenes.grid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class QueryTest {
    private final World world = new World();
    private final List<Body> out = new ArrayList<>();

    private static float mixedSize(Random random) {
        return random.nextInt(40) == 0 ? random.nextInt(1, 5000) : random.nextInt(1, 40);
    }

    @Test
    void broadPhaseAgreesWithBruteForce() {
        Random random = new Random(1);
        BroadPhase boxes = new BroadPhase();
        for (int trial = 0; trial < 60; trial++) {
            int count = trial < 6 ? trial : random.nextInt(400);
            float[][] all = new float[count][];
            boxes.clear();
            for (int round = 0; round < 3; round++) {
                for (int id = 0; id < count; id++) {
                    if (round > 0 && random.nextBoolean()) continue;
                    all[id] = random.nextInt(8) == 0 ? null : randomBox(random, trial);
                    if (all[id] == null) boxes.remove(id);
                    else boxes.set(id, all[id][0], all[id][1], all[id][2], all[id][3]);
                }
                List<Integer> expected = new ArrayList<>();
                for (int a = 0; a < count; a++) {
                    for (int b = a + 1; b < count; b++) if (overlap(all[a], all[b])) expected.add(a * 1000 + b);
                }
                List<Integer> found = new ArrayList<>();
                for (int i = boxes.findPairs() - 1; i >= 0; i--) found.add(boxes.first(i) * 1000 + boxes.second(i));
                found.sort(null);
                assertThat(found).isEqualTo(expected);
                for (int query = 0; query < 30; query++) {
                    float[] box = randomBox(random, trial);
                    expected.clear();
                    found.clear();
                    for (int id = 0; id < count; id++) if (overlap(all[id], box)) expected.add(id);
                    for (int i = boxes.query(box[0], box[1], box[2], box[3]) - 1; i >= 0; i--)
                        found.add(boxes.found(i));
                    found.sort(null);
                    assertThat(found).isEqualTo(expected);
                }
            }
        }
    }

    // By trial: one clump, an even spread, or clusters a million pixels apart. Some boxes are flat.
    private static float[] randomBox(Random random, int trial) {
        int spread = trial % 3 == 0 ? 20 : 400;
        float x = random.nextInt(-spread, spread) + (trial % 3 == 2 ? random.nextInt(-1, 2) * 1e6f : 0);
        float y = random.nextInt(-spread, spread) / 2f + (trial % 3 == 2 ? random.nextInt(-1, 2) * 1e6f : 0);
        return new float[] {x, y, mixedSize(random) - 1, mixedSize(random) - 1};
    }

    private static boolean overlap(float @Nullable [] a, float @Nullable [] b) {
        return a != null && b != null && Geometry.boxesOverlap(a[0], a[1], a[2], a[3], b[0], b[1], b[2], b[3]);
    }

    @Test
    void queriesAgreeWithBruteForce() {
        Random random = new Random(2);
        List<Body> bodies = new ArrayList<>();
        Sweep sweep = new Sweep();
        for (int round = 0; round < 1500; round++) {
            float size = mixedSize(random);
            Body added = round % 2 == 0 ? Body.fixed(0, 0, size, size) : Body.dynamic(0, 0, size, size);
            if (random.nextBoolean()) added.asCircle();
            bodies.add(world.add(added.setLayer(1 << random.nextInt(3))));
            added.moveTo(random.nextInt(-500, 500), random.nextInt(-500, 500));
            if (bodies.size() > 200) world.remove(bodies.remove(random.nextInt(200)));
            int mask = random.nextInt(1, 8);
            List<Body> masked =
                    bodies.stream().filter(body -> (body.layer() & mask) != 0).toList();
            float x = random.nextInt(-500, 500) + 0.25f;
            float y = random.nextInt(-500, 500) + 0.25f;
            float reach = mixedSize(random);

            // Overlaps of under 1/256 px do not count, so the truth lies between a smaller and a larger shape.
            world.bodiesInBox(x, y, reach, 9, mask, out);
            assertBetween(masked, (b, m) -> touchesBox(b, x - m, y - m, reach + 2 * m, 9 + 2 * m));
            world.bodiesInCircle(x, y, reach, mask, out);
            assertBetween(masked, (b, m) -> touchesCircle(b, x, y, reach + m));
            world.bodiesAt(x, y, mask, out);
            assertThat(out)
                    .isEqualTo(masked.stream()
                            .filter(b -> touchesCircle(b, x, y, 1e-6f))
                            .toList());

            float dx = random.nextInt(-400, 400);
            float dy = random.nextInt(3) == 0 ? 0 : random.nextInt(-400, 400);
            assertThat(fraction(world.raycast(x, y, x + dx, y + dy, mask)))
                    .isEqualTo(firstHit(sweep.point(x, y).by(dx, dy), masked));
            assertThat(fraction(world.sweepBox(x, y, reach, 9, dx, dy, mask)))
                    .isEqualTo(firstHit(sweep.box(x, y, reach, 9).by(dx, dy), masked));
        }
    }

    private void assertBetween(List<Body> bodies, BiPredicate<Body, Float> touches) {
        assertThat(out)
                .isEqualTo(bodies.stream()
                        .filter(b -> touches.test(b, -0.005f) || (touches.test(b, 0f) && out.contains(b)))
                        .toList());
    }

    private static boolean touchesBox(Body b, float x, float y, float width, float height) {
        return b.isCircle()
                ? Geometry.circleOverlapsBox(b.centerX(), b.centerY(), b.width() / 2, x, y, width, height)
                : Geometry.boxesOverlap(b.x(), b.y(), b.width(), b.height(), x, y, width, height);
    }

    private static boolean touchesCircle(Body b, float x, float y, float radius) {
        return b.isCircle()
                ? Geometry.circlesOverlap(b.centerX(), b.centerY(), b.width() / 2, x, y, radius)
                : Geometry.circleOverlapsBox(x, y, radius, b.x(), b.y(), b.width(), b.height());
    }

    private static boolean hits(Sweep sweep, Body b) {
        return b.isCircle()
                ? sweep.hitsCircle(b.centerX(), b.centerY(), b.width() / 2)
                : sweep.hitsBox(b.x(), b.y(), b.width(), b.height());
    }

    private static float firstHit(Sweep sweep, List<Body> bodies) {
        float first = 2;
        for (Body body : bodies) if (hits(sweep, body) && sweep.depth() == 0) first = Math.min(first, sweep.fraction());
        return first;
    }

    private static float fraction(@Nullable Hit hit) {
        return hit == null ? 2 : hit.fraction();
    }

    @Test
    void sweepsAgreeWithTakingSmallSteps() {
        Random random = new Random(3);
        Sweep sweep = new Sweep();
        int hits = 0;
        for (int trial = 0; trial < 2000; trial++) {
            Body still = Body.fixed(0, 0, 20, 20);
            if (trial % 2 == 0) still.asCircle();
            boolean round = trial % 4 < 2;
            float x = random.nextFloat(-40, 60);
            float y = random.nextFloat(-40, 60);
            float dx = random.nextFloat(-30, 50) - x;
            float dy = random.nextFloat(-30, 50) - y;
            boolean hit = hits((round ? sweep.circle(x, y, 5) : sweep.box(x - 5, y - 5, 10, 10)).by(dx, dy), still);
            for (float time = 0; time < sweep.fraction(); time += 0.002f) {
                assertThat(touches(still, round, x + dx * time, y + dy * time, 4.99f))
                        .isFalse();
            }
            if (!hit) continue;
            hits++;
            float atX = x + dx * sweep.fraction() + sweep.normalX() * sweep.depth();
            float atY = y + dy * sweep.fraction() + sweep.normalY() * sweep.depth();
            assertThat(touches(still, round, atX, atY, 5.01f)).isTrue();
            assertThat(touches(still, round, atX + sweep.normalX() / 50, atY + sweep.normalY() / 50, 5.01f))
                    .isFalse();
        }
        assertThat(hits).isBetween(400, 1600);
    }

    private static boolean touches(Body still, boolean round, float x, float y, float half) {
        return round ? touchesCircle(still, x, y, half) : touchesBox(still, x - half, y - half, 2 * half, 2 * half);
    }

    @Test
    void castsOverAGridAgreeWithTheSameCellsAsBodies() {
        Random random = new Random(4);
        TileGrid grid = new TileGrid(70, 50, 8, 6);
        World blocks = new World();
        for (int i = 0; i < 150; i++) {
            int column = random.nextInt(70);
            int row = random.nextInt(50);
            grid.set(column, row, TileShape.SOLID);
            blocks.add(Body.fixed(column * 8 - 100, row * 6 + 30, 8, 6));
        }
        world.add(Body.tiles(-100, 30, grid));
        for (int trial = 0; trial < 3000; trial++) {
            float x = random.nextFloat(-400, 800);
            float y = random.nextFloat(-300, 600);
            float dx = trial % 7 == 0 ? 0 : random.nextFloat(-1, 1) * (trial % 2 == 0 ? 20 : 2000);
            float dy = random.nextFloat(-1, 1) * (trial % 2 == 0 ? 20 : 2000);
            float size = random.nextInt(1, 40);
            assertThat(fraction(world.raycast(x, y, x + dx, y + dy, 1)))
                    .isEqualTo(fraction(blocks.raycast(x, y, x + dx, y + dy, 1)));
            assertThat(fraction(world.sweepBox(x, y, size, size, dx, dy, 1)))
                    .isEqualTo(fraction(blocks.sweepBox(x, y, size, size, dx, dy, 1)));
        }
    }

    @Test
    void rayCannotSlipDownASeamAndPassesItsShooterAndSensors() {
        Body tiles = world.add(Body.tiles(0, 32, grid("##u")));
        world.add(Body.dynamic(10, 0, 12, 12));
        world.add(Body.fixed(0, 20, 50, 4).setSensor(true));
        assertThat(world.raycast(16, 6, 16, 100, World.ALL_LAYERS)).satisfies(hit -> {
            assertThat(hit.body()).isSameAs(tiles);
            assertThat(hit.y()).isEqualTo(32);
            assertThat(hit.normalY()).isEqualTo(-1);
        });
        assertThat(world.raycast(44, 0, 44, 100, World.ALL_LAYERS)).satisfies(hit -> {
            assertThat(hit.y()).isEqualTo(36);
            assertThat(hit.column()).isEqualTo(2);
            assertThat(hit.normalX()).isCloseTo(-0.7071f, within(0.001f));
        });
    }

    @Test
    void boxesThatShareAnEdgeAtMinusZeroAreNoPair() {
        BroadPhase boxes = new BroadPhase();
        boxes.set(0, -4, -4, 4, 8);
        boxes.set(1, -0f, -4, 4, 4);
        boxes.set(2, 1, -0f, 4, 4);
        assertThat(boxes.findPairs()).isZero();
    }
}
