package dev.tickwork.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.tickwork.math.Blend;
import dev.tickwork.math.Rng;
import dev.tickwork.memory.Snapshot;
import dev.tickwork.memory.StateTypes;
import dev.tickwork.memory.States;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CrowdTest {
    private static final float TICK = 1 / 60f;

    private final Crowd<String> crowd = new Crowd<>();
    private final States states = new States(StateTypes.of(CrowdTest.class));

    /** Enemies chase a hero who wanders, among walls that change. */
    static final class Siege {
        static final int ENEMY = 1;
        static final int HERO = 2;

        final TileGrid walls = new TileGrid(40, 30, 16);
        final Crowd<Enemy> crowd = new Crowd<Enemy>().setWalls(walls);
        final FlowField toHero = new FlowField(walls);
        final CrowdQuery hits = new CrowdQuery();
        final long hero = crowd.add(320, 240, 6);
        final Rng random;
        int kills;

        static final class Enemy {
            int health = 3;
        }

        Siege(long seed) {
            random = new Rng(seed);
            crowd.setLayer(hero, HERO).setMass(hero, 10_000);
        }

        void spawn(float x, float y) {
            long id = crowd.add(x, y, 4);
            crowd.setOwner(id, new Enemy());
        }

        void chase(float seconds) {
            toHero.clear().addGoal(crowd.x(hero), crowd.y(hero));
            for (long id = crowd.first(); id != Crowd.NONE; id = crowd.next(id)) {
                if (id != hero) crowd.steer(id, toHero, 60);
            }
            crowd.step(seconds);
        }

        void blast(float x, float y) {
            hits.circle(crowd, x, y, 24, ENEMY);
            for (int i = 0; i < hits.size(); i++) {
                long id = hits.get(i);
                crowd.shove(id, 8 * (crowd.x(id) - x), 8 * (crowd.y(id) - y));
                if (--crowd.owner(id).health == 0) crowd.remove(id);
            }
        }

        void step() {
            for (int i = 0; i < 3; i++) spawn(random.nextFloat() * 640, random.nextFloat() * 480);
            if (random.nextInt(5) == 0) walls.set(random.nextInt(40), random.nextInt(30), TileShape.SOLID);
            if (random.nextInt(20) == 0) crowd.setVelocity(hero, random.nextInt(201) - 100, random.nextInt(201) - 100);
            long target = crowd.nearest(crowd.x(hero), crowd.y(hero), 80, ENEMY);
            if (target != Crowd.NONE && random.nextInt(4) == 0) blast(crowd.x(target), crowd.y(target));
            kills += hits.size();
            chase(TICK);
        }
    }

    private void run(int ticks) {
        for (int i = 0; i < ticks; i++) crowd.step(TICK);
    }

    private List<Long> ids() {
        List<Long> ids = new ArrayList<>();
        for (long id = crowd.first(); id != Crowd.NONE; id = crowd.next(id)) ids.add(id);
        return ids;
    }

    private double distance(long id, float x, float y) {
        return Math.hypot(crowd.x(id) - x, crowd.y(id) - y);
    }

    private double meanSpacing() {
        CrowdQuery near = new CrowdQuery();
        double sum = 0;
        for (long id : ids()) {
            double nearest = 12;
            for (int i = near.circle(crowd, crowd.x(id), crowd.y(id), 8, 1) - 1; i >= 0; i--) {
                if (near.get(i) != id) nearest = Math.min(nearest, distance(near.get(i), crowd.x(id), crowd.y(id)));
            }
            sum += nearest;
        }
        return sum / crowd.size();
    }

    private double depthInWall(TileGrid grid, long id) {
        double depth = 0;
        for (int row = -1; row <= grid.rows(); row++) {
            for (int column = -1; column <= grid.columns(); column++) {
                if (grid.isOpen(column, row)) continue;
                double half = grid.cellWidth() / 2;
                double dx = Math.max(0, Math.abs(crowd.x(id) - grid.cellX(column) - half) - half);
                double dy = Math.max(0, Math.abs(crowd.y(id) - grid.cellY(row) - half) - half);
                depth = Math.max(depth, crowd.radius(id) - Math.sqrt(dx * dx + dy * dy));
            }
        }
        return depth;
    }

    @Test
    void aMemberAloneKeepsItsSpeedAndStopsAtItsPoint() {
        long id = crowd.add(0, 0, 4);
        for (int tick = 1; tick <= 600; tick++) {
            crowd.steer(id, 300, 400, 60).step(TICK);
            if (tick == 100) assertThat(distance(id, 60, 80)).isLessThan(0.01);
        }
        assertThat(distance(id, 300, 400)).isLessThan(0.01);
    }

    @Test
    void aShoveCarriesAnEighthOfItsSpeedAndEnds() {
        long id = crowd.add(0, 0, 4);
        crowd.shove(id, 400, 0);
        run(60);
        float end = crowd.x(id);
        run(1);
        assertThat(crowd.x(id)).isEqualTo(end).isCloseTo(50, within(0.5f));
    }

    @Test
    void aThrongThatChasesOnePointStaysApartAndComesToRest() {
        for (int i = 0; i < 1600; i++) crowd.add(i % 40 * 12 - 240 + i % 7 * 0.3f, (int) (i / 40f) * 12 - 240, 4);
        for (int tick = 0; tick < 400; tick++) {
            for (long id = crowd.first(); id != Crowd.NONE; id = crowd.next(id)) crowd.steer(id, 0, 0, 60);
            crowd.step(TICK);
        }
        assertThat(meanSpacing()).isBetween(7.0, 8.0);
        List<Float> before = ids().stream().map(crowd::x).toList();
        run(1);
        double moved = 0;
        for (int i = 0; i < before.size(); i++) moved += Math.abs(before.get(i) - crowd.x(crowd.first() + i));
        assertThat(moved / before.size()).isLessThan(0.1);
    }

    @Test
    void thousandsOnOneSpotSpreadOut() {
        for (int i = 0; i < 2000; i++) crowd.add(100, 100, 4);
        run(240);
        assertThat(meanSpacing()).isGreaterThan(6.5);
    }

    @Test
    void aHeavyMemberWadesThroughLightOnes() {
        for (int i = 0; i < 400; i++) crowd.add(30 + i % 20 * 8, (int) (i / 20f) * 8 - 80, 4);
        long boss = crowd.add(0, 0, 20);
        crowd.setMass(boss, 100_000).setVelocity(boss, 60, 0);
        run(120);
        assertThat(crowd.x(boss)).isGreaterThan(105);
        assertThat(new CrowdQuery().circle(crowd, crowd.x(boss), crowd.y(boss), 4, 1))
                .isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void noMemberEntersOrCrossesAWallAtAnySpeed(long seed) {
        Random random = new Random(seed);
        TileGrid grid = new TileGrid(16, 16, 10).fill(12, 0, 1, 16, TileShape.SOLID);
        Body.tiles(-77, 1000.5f, grid);
        for (int i = 0; i < 20; i++) grid.set(random.nextInt(12), random.nextInt(16), TileShape.SOLID);
        crowd.setWalls(grid);
        while (crowd.size() < 60) {
            long id = crowd.add(
                    -77 + random.nextFloat(120), 1000.5f + random.nextFloat(160), 0.5f + random.nextFloat(12));
            if (depthInWall(grid, id) > 0) crowd.remove(id);
        }
        for (int tick = 0; tick < 100; tick++) {
            for (long id : ids()) {
                float speed = random.nextInt(4) == 0 ? Crowd.MAX_SPEED : 200;
                crowd.setVelocity(id, random.nextFloat(-speed, speed), random.nextFloat(-speed, speed));
            }
            crowd.step(TICK);
            for (long id : ids()) {
                assertThat(depthInWall(grid, id)).isLessThan(0.02);
                assertThat(crowd.x(id)).isLessThan(grid.cellX(12));
            }
        }
    }

    @Test
    void aMemberSlidesAlongAWallAtFullSpeedOverItsSeams() {
        crowd.setWalls(new TileGrid(40, 4, 16).fill(0, 3, 40, 1, TileShape.SOLID));
        long id = crowd.add(20, 44, 4);
        crowd.setVelocity(id, 60, 60);
        run(300);
        assertThat(distance(id, 320, 44)).isLessThan(0.05);
    }

    @Test
    void aMemberThatIsBuriedOrOutsideOrOnAnEdgeComesOut() {
        TileGrid grid = new TileGrid(10, 10, 16).fill(2, 2, 4, 4, TileShape.SOLID);
        crowd.setWalls(grid);
        List<Long> stuck =
                List.of(crowd.add(60, 60, 4), crowd.add(-500, 900, 4), crowd.add(96, 40, 4), crowd.add(50, 96, 4));
        run(3);
        assertThat(stuck).allMatch(id -> depthInWall(grid, id) < 0.02);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void aFieldLeadsEveryoneThatItReachesToAGoal(long seed) {
        Random random = new Random(seed);
        TileGrid grid = new TileGrid(24, 18, 16);
        for (int i = 0; i < 130; i++) grid.set(random.nextInt(24), random.nextInt(18), TileShape.SOLID);
        grid.fill(10, 7, 3, 3, null).fill(1, 1, 2, 2, null);
        FlowField field = new FlowField(grid).addGoal(185, 130).addGoal(25, 27);
        crowd.setWalls(grid);
        int led = 0;
        for (int i = 0; i < 60; i++) {
            float x = random.nextInt(24) * 16 + 6;
            float y = random.nextInt(18) * 16 + 9;
            if (!field.reaches(x, y)) continue;
            long id = crowd.add(x, y, 5);
            for (int tick = 0; tick < 700; tick++) crowd.steer(id, field, 90).step(TICK);
            assertThat(Math.min(distance(id, 185, 130), distance(id, 25, 27)))
                    .as("from %s, %s", x, y)
                    .isLessThan(1.5);
            crowd.remove(id);
            led++;
        }
        assertThat(led).isGreaterThan(10);
    }

    @Test
    void aFieldHeadsStraightInTheOpenAndFollowsItsWallsAndItsRange() {
        TileGrid grid = new TileGrid(30, 30, 16);
        FlowField field = new FlowField(grid).addGoal(403, 304);
        long id = crowd.add(3 + 40, 4 + 30, 4);
        assertThat(crowd.steer(id, field, 50).velocityX(id)).isCloseTo(40, within(0.01f));
        grid.fill(3, 0, 1, 29, TileShape.SOLID);
        assertThat(crowd.steer(id, field, 50).velocityY(id)).isGreaterThan(45);
        assertThat(field.setRange(300).reaches(43, 34)).isFalse();
        assertThat(crowd.steer(id, field, 50).velocityX(id)).isCloseTo(40, within(0.01f));
        assertThat(crowd.steer(id, field.clear(), 50).velocityX(id)).isZero();
    }

    @Test
    void queriesFindWhatLookingAtEveryMemberFindsWhileTheCrowdChanges() {
        Random random = new Random(5);
        CrowdQuery hits = new CrowdQuery();
        for (int round = 0; round < 1500; round++) {
            float x = random.nextFloat(-300, 300);
            float y = random.nextFloat(-300, 300);
            float size = random.nextInt(20) == 0 ? 5000 : random.nextFloat(1, 90);
            long any = crowd.size() == 0 ? crowd.add(x, y, 3) : ids().get(random.nextInt(crowd.size()));
            switch (random.nextInt(8)) {
                case 0 -> crowd.remove(any);
                case 1 -> crowd.teleport(any, y, x);
                case 2 -> crowd.setRadius(any, random.nextFloat(1, 60));
                case 3 -> crowd.step(TICK);
                default -> crowd.setLayer(crowd.add(y, x, random.nextFloat(1, 9)), 1 << random.nextInt(2));
            }
            List<Long> onLayer =
                    ids().stream().filter(id -> crowd.layer(id) == 2).toList();
            hits.circle(crowd, x, y, size, 2);
            assertThat(found(hits))
                    .isEqualTo(onLayer.stream()
                            .filter(id -> distance(id, x, y) < size + crowd.radius(id))
                            .toList());
            hits.box(crowd, x, y, size, 20, 2);
            assertThat(found(hits))
                    .isEqualTo(onLayer.stream()
                            .filter(id -> Geometry.circleOverlapsBox(
                                    crowd.x(id), crowd.y(id), crowd.radius(id), x, y, size, 20))
                            .toList());
            assertThat(crowd.nearest(x, y, size, 2))
                    .isEqualTo(onLayer.stream()
                            .filter(id -> distance(id, x, y) <= size)
                            .min((a, b) -> Double.compare(distance(a, x, y), distance(b, x, y)))
                            .orElse(Crowd.NONE));
        }
    }

    private static List<Long> found(CrowdQuery hits) {
        List<Long> ids = new ArrayList<>();
        for (int i = 0; i < hits.size(); i++) ids.add(hits.get(i));
        return ids;
    }

    @Test
    void aStaleIdIsCaughtAfterItsSlotIsTakenAgain() {
        long old = crowd.add(0, 0, 4);
        crowd.setOwner(old, "bat").setTag(old, 7).remove(old);
        long young = crowd.add(0, 0, 4);
        assertThat(crowd.contains(old)).isFalse();
        assertThat(crowd.remove(old)).isFalse();
        assertThatThrownBy(() -> crowd.x(old)).hasMessageContaining("names no member");
        assertThat(crowd.owner(young)).isNull();
        assertThat(crowd.tag(young)).isZero();
    }

    @Test
    void badNumbersAreRefusedWhereTheyEnter() {
        long id = crowd.add(0, 0, 4);
        long before = states.hash(crowd);
        assertThatThrownBy(() -> crowd.add(Float.NaN, 0, 4)).hasMessageContaining("x is NaN");
        assertThatThrownBy(() -> crowd.add(0, 0, 0)).hasMessageContaining("radius is 0");
        assertThatThrownBy(() -> crowd.setVelocity(id, 1, Float.NaN)).hasMessageContaining("y is NaN");
        assertThatThrownBy(() -> crowd.steer(id, 1, 1, 1e9f)).hasMessageContaining("speed is");
        assertThatThrownBy(() -> crowd.setMass(id, 0)).hasMessageContaining("mass is 0");
        assertThatThrownBy(() -> crowd.step(-1)).hasMessageContaining("seconds is -1");
        assertThat(states.hash(crowd)).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void aGameThatIsRolledBackOrLoadedAtRandomEndsAsAnUnbrokenOne(long seed) {
        Siege straight = new Siege(seed);
        Siege broken = new Siege(seed);
        Random random = new Random(seed);
        Snapshot snapshot = new Snapshot();
        for (int tick = 0; tick < 250; tick++) {
            if (random.nextInt(10) == 0) {
                states.save(broken, snapshot);
                broken.spawn(50, 50);
                for (int i = random.nextInt(8); i >= 0; i--) broken.step();
                states.restore(snapshot);
            }
            if (random.nextInt(40) == 0) broken = states.fromBytes(states.toBytes(broken), Siege.class);
            straight.step();
            broken.step();
        }
        assertThat(straight.kills).isPositive();
        assertThat(states.diff(straight, broken, 3)).isEmpty();
    }

    /** Replays of games with crowds depend on every bit of this, down to the order in which pairs are found. */
    @Test
    void theResultIsPinned() {
        Siege game = new Siege(1);
        for (int i = 0; i < 300; i++) game.spawn(100, 100);
        for (int tick = 0; tick < 300; tick++) game.step();
        assertThat(Long.toHexString(states.hash(game.crowd))).isEqualTo("9bbabc487beb82e1");
    }

    @Test
    void chasingAndRollingBackMakeNoGarbage() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Siege game = new Siege(1);
        for (int tick = 0; tick < 100; tick++) game.step();
        Snapshot snapshot = new Snapshot();
        states.save(game, snapshot);
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 12 && least > 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            states.restore(snapshot);
            for (int tick = 0; tick < 30; tick++) {
                game.blast(game.crowd.x(game.hero), game.crowd.y(game.hero));
                game.chase(TICK);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    @Test
    void aReservedCrowdFillsUpWithNoGarbage() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 6 && least > 0; round++) {
            Crowd<Void> throng = new Crowd<Void>().reserve(1024);
            CrowdQuery all = new CrowdQuery();
            long before = 0;
            for (int row = 0; row < 32; row++) {
                for (int column = 0; column < 32; column++) throng.add(7 * column, 7 * row, 4);
                throng.step(TICK);
                all.circle(throng, 0, 0, 1000, 1);
                if (row == 0) before = threads.getCurrentThreadAllocatedBytes();
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    @Test
    void aMemberGlidesBetweenTicksButNotAfterATeleportOrWhileTheCrowdIsPaused() {
        Blend blend = new Blend();
        long id = crowd.add(0, 0, 4);
        crowd.setVelocity(id, 600, 0);
        List<Float> drawn = new ArrayList<>();
        for (int tick = 0; tick < 4; tick++) {
            if (tick == 1) crowd.step(TICK);
            if (tick == 3) crowd.teleport(id, 40, 0);
            blend.beginFrame(tick, 0.5f);
            drawn.add((float) Math.round(blend.x(crowd.drawnAt(id))));
        }
        assertThat(drawn).containsExactly(0f, 5f, 10f, 40f);
    }
}
