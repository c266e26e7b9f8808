package dev.tickwork.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class PoolTest {
    private static final Vector2f SHARED = new Vector2f();

    static final class Trail {
        float x = 1;
        transient int stamp = -1;
        final Shot owner;

        Trail(Shot owner) {
            this.owner = owner;
        }
    }

    static final class Shot {
        int damage = 1;
        Object target;
        final Trail trail = new Trail(this);
        final Vector2f home = SHARED;
        Vector2f aim = new Vector2f(1, 0);
        final List<Object> hits = new ArrayList<>();
        final Vector2f[] corners = {new Vector2f(2, 2)};
        transient int[] cache = {7};

        private Shot() {}
    }

    static final class Dot {
        int id = 5;
    }

    private final States states = Zoo.states();

    @SuppressWarnings("unchecked")
    private <T> T copy(T root) {
        return (T) states.fromBytes(states.toBytes(root), Object.class);
    }

    @Test
    void forEachVisitsEachSurvivorOnceWhileOthersAreReleased() {
        Pool<StringBuilder> names = Pool.of(6, StringBuilder.class);
        StringBuilder[] all = new StringBuilder[6];
        for (int i = 0; i < all.length; i++) all[i] = names.acquire().append(i);
        names.release(all[1]);
        StringBuilder visited = new StringBuilder();
        names.forEach(name -> {
            visited.append(name);
            if (name == all[2]) for (int i : new int[] {0, 2, 4}) names.release(all[i]);
        });
        assertThat(visited.toString()).isEqualTo("0235");
    }

    @Test
    void secondReleaseIsRejectedAndObjectsComeBackDistinctAndNew() {
        Pool<Shot> pool = Pool.of(4, Shot.class);
        Shot shot = pool.acquire();
        shot.damage = 9;
        pool.release(shot);
        assertThatThrownBy(() -> pool.release(shot)).hasMessageContaining("already released");
        assertThat(List.of(pool.acquire(), pool.acquire(), pool.acquire(), pool.acquire()))
                .doesNotHaveDuplicates()
                .allMatch(taken -> taken.damage == 1);
        assertThat(pool.tryAcquire()).isNull();
        assertThatThrownBy(pool::acquire).hasMessageContaining("pool of 4 Shot is full");
        assertThatThrownBy(() -> pool.release(new Shot())).hasMessageContaining("not acquired from this pool");
    }

    @Test
    void resetReachesOwnedObjectsInPlaceAndSparesSharedOnes() {
        Pool<Shot> pool = Pool.of(1, Shot.class);
        Shot shot = pool.acquire();
        Vector2f ownAim = shot.aim.set(8, 8);
        Vector2f borrowed = new Vector2f(3, 4);
        shot.aim = borrowed;
        shot.target = borrowed;
        shot.corners[0] = borrowed;
        shot.hits.add(borrowed);
        shot.trail.x = 50;
        shot.trail.stamp = 50;
        shot.cache[0] = 50;
        SHARED.set(6, 6);
        pool.release(shot);

        assertThat(pool.acquire()).isSameAs(shot).usingRecursiveComparison().isEqualTo(new Shot());
        assertThat(shot.aim).isSameAs(ownAim);
        assertThat(shot.trail.owner).isSameAs(shot);
        assertThat(borrowed).isEqualTo(new Vector2f(3, 4));
        assertThat(SHARED).isEqualTo(new Vector2f(6, 6));
    }

    @Test
    void churnMakesNoGarbage() {
        Pool<Shot> pool = Pool.of(8, Shot.class);
        assertThat(Garbage.of(() -> {
                    while (!pool.isFull()) pool.acquire().aim = SHARED;
                    for (Shot shot = pool.first(); shot != null; shot = pool.next(shot)) pool.release(shot);
                }))
                .isZero();
    }

    @Test
    void agreesWithAListUnderRandomUse() {
        Random random = new Random(1);
        Pool<Dot> pool = Pool.of(50, Dot.class);
        List<Dot> model = new ArrayList<>();
        int peak = 0;
        for (int i = 0; i < 5_000; i++) {
            if (random.nextInt(500) == 0) {
                pool.clear();
                model.clear();
            } else if (random.nextInt(100) < 55 && !pool.isFull()) {
                model.add(pool.acquire());
            } else if (!model.isEmpty()) {
                int index = random.nextInt(model.size());
                Dot dot = model.get(index);
                long handle = pool.handle(dot);
                if (random.nextBoolean()) pool.release(dot);
                else assertThat(pool.releaseHandle(handle)).isTrue();
                assertThat(pool.isLive(dot) || pool.releaseHandle(handle)).isFalse();
                Collections.swap(model, index, model.size() - 1);
                model.remove(model.size() - 1);
            }
            peak = Math.max(peak, model.size());
            List<Dot> live = new ArrayList<>();
            for (int k = 0; k < pool.size(); k++) live.add(pool.get(k));
            assertThat(live).isEqualTo(model);
        }
        assertThat(pool.peak()).isEqualTo(peak);
        assertThatThrownBy(() -> pool.get(pool.size())).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void loopVisitsEachSurvivorOnceWhateverIsReleased() {
        Pool<Dot> pool = Pool.of(12, Dot.class);
        List<Dot> dots = new ArrayList<>();
        for (int id = 1; id <= 10; id++) {
            dots.add(pool.acquire());
            dots.get(id - 1).id = id;
        }
        List<Integer> visited = new ArrayList<>();
        for (Dot dot = pool.first(); dot != null; dot = pool.next(dot)) {
            visited.add(dot.id);
            if (dot.id != 3) continue;
            for (int id : new int[] {8, 3, 1}) pool.release(dots.get(id - 1));
            pool.acquire().id = 11;
            pool.acquire().id = 12;
        }
        assertThat(visited).containsExactly(1, 2, 3, 4, 5, 6, 7, 9, 10);
        assertThat(pool.size()).isEqualTo(9);
    }

    @Test
    void staleHandleStaysDeadWhileItsSlotIsReused() {
        Pool<Dot> pool = Pool.of(1, Dot.class);
        Dot dot = pool.acquire();
        long handle = pool.handle(dot);
        assertThat(pool.resolve(handle)).isSameAs(dot);
        for (int i = 0; i < 70_000; i++) {
            pool.release(dot);
            pool.acquire();
            assertThat(pool.resolve(handle)).isNull();
        }
        assertThat(pool.resolve(0)).isNull();
        assertThat(pool.resolve(-1)).isNull();
    }

    @Test
    void undoneSpawnLeavesNoTraceInHandlesOrHash() {
        Pool<Shot> predicted = Pool.of(4, Shot.class);
        Pool<Shot> plain = Pool.of(4, Shot.class);
        Shot enemy = predicted.acquire();
        plain.acquire();
        Snapshot snapshot = new Snapshot();
        states.save(predicted, snapshot);
        Shot bullet = predicted.acquire();
        bullet.aim = enemy.aim;
        predicted.release(enemy);
        states.restore(snapshot);

        assertThat(predicted.isLive(enemy)).isTrue();
        assertThat(predicted.isLive(bullet)).isFalse();
        assertThat(predicted.handle(predicted.acquire())).isEqualTo(plain.handle(plain.acquire()));
        assertThat(states.hash(predicted)).isEqualTo(states.hash(plain));
    }

    static final class World {
        final Pool<Shot> shots = Pool.of(40, Shot.class);
        Vector2f watched;
    }

    @Test
    void partOfAReleasedObjectIsReusedAfterLoadingToo() {
        World world = new World();
        Shot shot = world.shots.acquire();
        world.watched = shot.aim.set(9, 9);
        shot.aim = new Vector2f();
        world.shots.release(shot);

        World loaded = copy(world);

        assertThat(loaded.shots.acquire().aim).isSameAs(loaded.watched).isEqualTo(new Vector2f(1, 0));
        while (!loaded.shots.isFull()) assertThat(loaded.shots.acquire().cache).containsExactly(7);
        assertThat(loaded.shots.size()).isEqualTo(40);
    }

    @Test
    void snapshotDoesNotGrowWithCapacity() {
        Pool<Dot> pool = Pool.of(100_000, Dot.class);
        pool.acquire();
        Snapshot snapshot = new Snapshot();
        states.save(pool, snapshot);
        assertThat(snapshot.sizeInBytes()).isEqualTo(new Snapshot().sizeInBytes());
    }

    static final class Dice {
        final Random random = new Random();
    }

    @Test
    void classesThatCannotBeResetAreRefused() {
        assertThatThrownBy(() -> Pool.of(1, Trail.class)).hasMessageContaining("no-argument constructor");
        assertThatThrownBy(() -> Pool.of(1, Dice.class)).hasMessageStartingWith("Dice.random: ");
        assertThatThrownBy(() -> Pool.of(-1, Dot.class)).hasMessageContaining("not -1");
    }
}
