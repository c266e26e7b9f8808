package dev.tickwork.rigid;

import static dev.tickwork.rigid.Scenes.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.math.Rng;
import dev.tickwork.memory.Difference;
import dev.tickwork.memory.Pool;
import dev.tickwork.memory.Snapshot;
import dev.tickwork.memory.StateException;
import dev.tickwork.memory.States;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

class StateTest {
    private static final int TICKS = 600;

    private final States states = states();

    @Test
    void randomWorldsRolledBackOrReloadedAtRandomTicksMatchAnUnbrokenRun() {
        int sleepers = 0;
        for (int seed = 0; seed < Integer.getInteger("seeds", 8); seed++) {
            long[] hashes = new long[TICKS];
            Playground straight = new Playground(seed);
            for (int tick = 0; tick < TICKS; tick++) {
                straight.step(tick);
                hashes[tick] = states.hash(straight);
                sleepers += last(straight.world).isAwake() ? 0 : 1;
            }
            Rng random = new Rng(seed);
            Playground game = new Playground(seed);
            Snapshot snapshot = new Snapshot();
            for (int tick = 0; tick < TICKS; tick++) {
                if (random.chance(0.1f)) {
                    states.save(game, snapshot);
                    game.random.nextLong(); // The future that is thrown away is another one.
                    for (int ahead = random.nextInt(12); ahead > 0; ahead--) game.step(ahead);
                    states.restore(snapshot);
                }
                if (random.chance(0.02f)) game = states.fromBytes(states.toBytes(game), Playground.class);
                game.step(tick);
                assertThat(states.hash(game)).as("seed %d, tick %d", seed, tick).isEqualTo(hashes[tick]);
            }
        }
        assertThat(sleepers).isPositive();
    }

    /** Replays depend on this. A change that moves it breaks them. */
    @Test
    void aRunThatUsesEverythingEndsInThePinnedHash() {
        assertThat(PinnedRun.hash()).isEqualTo(PinnedRun.HASH);
    }

    @Test
    void aDesyncNamesTheBodyAndTheValue() {
        RigidWorld a = stack(3);
        RigidWorld b = stack(3);
        b.body(2).setAngularVelocity(1);
        assertThat(states.diff(a, b, 5))
                .map(Difference::toString)
                .containsExactly("bodies[2].angularVelocity: 0.0 -> 1.0");
    }

    @Test
    void aRestingBodyTakesUnderFourHundredBytes() {
        RigidWorld world = pyramid(20);
        run(world, 120);
        assertThat(last(world).isAwake()).isFalse();
        assertThat(states.toBytes(world).length / world.bodyCount()).isLessThan(400);
    }

    @Test
    void aBodyOrJointMadeAfterASnapshotIsOutOfTheWorldOnceItIsRestored() {
        RigidWorld world = stack(1);
        Snapshot snapshot = new Snapshot();
        states.save(world, snapshot);
        RigidBody late = world.add(RigidBody.dynamic(0, -2, BOX));
        Joint joint = world.add(Joint.weld(world.body(1), late, 0, 0));
        states.restore(snapshot);
        assertThat(late.world()).isNull();
        assertThat(joint.world()).isNull();
        assertThat(world.bodiesAt(0, -2, -1, new ArrayList<>())).isEmpty();
    }

    static final class Bullet {
        final RigidBody body = RigidBody.dynamic(0, -5, Shape.circle(0.2f)).setOwner(this);
    }

    @Test
    void aPooledObjectCanOwnItsBody() {
        RigidWorld world = floored();
        Pool<Bullet> pool = Pool.of(1, Bullet.class);
        Bullet bullet = pool.acquire();
        world.add(bullet.body);
        run(world, 90);
        world.remove(bullet.body);
        pool.release(bullet);
        assertThat(world.add(pool.acquire().body).y()).isEqualTo(-5);
        assertThat(bullet.body.owner()).isSameAs(bullet);
        run(world, 120);
        assertThat(bullet.body.y()).isCloseTo(-0.2f, within(0.01f));

        pool.release(bullet);
        pool.acquire();
        assertThatThrownBy(() -> world.step(STEP)).hasMessageContaining("remove the body before");
    }

    @Test
    void stepsQueriesAndRollbacksMakeNoGarbage() {
        RigidWorld world = tumbler(60);
        world.add(Joint.hinge(
                world.body(1), world.body(2), world.body(1).x(), world.body(1).y()));
        world.add(RigidBody.fixed(0, 3, Shape.circle(2)).setSensor(true));
        RigidBody bullet =
                world.add(RigidBody.dynamic(0, -3, Shape.circle(0.1f)).setRestitution(0.5f));
        Snapshot snapshot = new Snapshot();
        List<RigidBody> found = new ArrayList<>(100);
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        states.save(world, snapshot);
        long garbage = -1;
        for (int round = 0; round < 8 && garbage != 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            states.restore(snapshot);
            for (int step = 0; step < 150; step++) {
                if (step % 20 == 0 && world.remove(bullet))
                    world.add(bullet.teleport(0, -3).setVelocity(30, 90));
                world.step(STEP);
                world.firstContact();
                bullet.firstContact();
                world.raycast(0, 0, 3, 9, -1);
                world.bodiesInBox(-2, 0, 4, 4, -1, found);
            }
            garbage = threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(garbage).isZero();
    }

    @Test
    void damagedBytesAreRefusedOrGiveAWorldThatSteps() {
        Playground game = new Playground(1);
        for (int tick = 0; tick < 90; tick++) game.step(tick);
        byte[] good = states.toBytes(game.world);
        Rng random = new Rng(7);
        int refused = 0;
        for (int trial = 0; trial < 600; trial++) {
            byte[] bytes = good.clone();
            bytes[random.nextInt(8, bytes.length - 4)] ^= (byte) (1 << random.nextInt(7));
            CRC32 checksum = new CRC32();
            checksum.update(bytes, 0, bytes.length - 4);
            ByteBuffer.wrap(bytes).putInt(bytes.length - 4, (int) checksum.getValue());
            RigidWorld loaded;
            try {
                loaded = states.fromBytes(bytes, RigidWorld.class);
            } catch (StateException e) {
                refused++;
                continue;
            }
            run(loaded, 2);
            loaded.clear();
        }
        assertThat(refused).isBetween(30, 570);
    }
}
