package dev.tickwork.rigid;

import static dev.tickwork.rigid.Scenes.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.memory.Pool;
import dev.tickwork.memory.Snapshot;
import dev.tickwork.memory.StateException;
import dev.tickwork.memory.States;
import dev.tickwork.rigid.internal.geometry.Checks;
import dev.tickwork.rigid.internal.model.Constraint;
import dev.tickwork.rigid.internal.model.SlotTable;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** What keeps stale caches, pools, damaged saves and crowds from breaking a world. */
class GuardTest {
    private final States states = states();

    @Test
    void aWedgedSleeperThatIsStruckMovesTheSameAfterALoad() {
        for (int trial = 0; trial < 30; trial++) {
            RigidWorld world = new RigidWorld();
            world.add(RigidBody.fixed(-0.4f, 0, Shape.box(0.1f, 4)));
            world.add(RigidBody.fixed(0.4f, 0, Shape.box(0.1f, 4)));
            RigidBody ball = world.add(RigidBody.dynamic(0, 0, BALL));
            RigidBody ram = world.add(RigidBody.kinematic(-2, 0, BOX));
            run(world, 90);
            assertThat(ball.isAwake()).isFalse();
            ram.setVelocity(66 + trial / 2f, 0);
            RigidWorld loaded = states.fromBytes(states.toBytes(world), RigidWorld.class);
            run(world, 1);
            run(loaded, 1);
            assertThat(states.hash(loaded)).as("trial %d", trial).isEqualTo(states.hash(world));
        }
    }

    static final class Flail {
        final RigidBody ball = RigidBody.dynamic(0, -5, BALL);
    }

    @Test
    void aBodyThatAPoolResetInTheWorldIsRefusedByClearAndAdd() {
        RigidWorld world = floored();
        Pool<Flail> pool = Pool.of(1, Flail.class);
        Flail flail = pool.acquire();
        world.add(flail.ball);
        pool.release(flail);
        pool.acquire();
        assertThatThrownBy(() -> world.add(flail.ball)).hasMessageContaining("A pool has reset");
        assertThatThrownBy(world::clear).hasMessageContaining("A pool has reset");
        assertThat(world.bodyCount()).isEqualTo(2);
    }

    @Test
    void aJointThatIsResetInTheWorldIsRefusedByClear() {
        RigidWorld world = empty();
        RigidBody body = RigidBody.dynamic(0, 0, BALL);
        Joint joint = Joint.drag(body, 0, 0, 1);
        Snapshot fresh = new Snapshot();
        states.save(joint, fresh);
        world.add(body);
        world.add(joint);
        states.restore(fresh);
        assertThatThrownBy(world::clear).hasMessageContaining("A pool has reset");
        assertThat(joint.world()).isNull();
    }

    @Test
    void aStoredJointIsHeldToTheRulesOfItsSetters() {
        assertRefused(true, joint -> joint.hertz = 0, "frequency");
        assertRefused(true, joint -> joint.limited = true, "limits or a motor");
        assertRefused(true, joint -> joint.anchorAx = 1e7f, "anchor");
        assertRefused(false, joint -> joint.hertz = 1e-30f, "frequency");
        assertRefused(false, joint -> joint.lower = 1, "upper limit");
        assertRefused(false, joint -> joint.motorSpeed = 1e20f, "speed");
        assertRefused(false, joint -> joint.length = -1, "rest");
        assertRefused(false, joint -> joint.axisX = 0, "axis");
    }

    private void assertRefused(boolean drag, Consumer<Constraint> damage, String cause) {
        RigidWorld world = stack(2);
        Joint joint = drag ? Joint.drag(last(world), 0, 0, 1) : Joint.rope(world.body(1), 0, 0, last(world), 0, 1);
        damage.accept(world.add(joint).core);
        assertRefused(world, cause);
    }

    private void assertRefused(Object state, String cause) {
        byte[] bytes = states.toBytes(state);
        assertThatThrownBy(() -> states.fromBytes(bytes, state.getClass()))
                .isInstanceOf(StateException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aJointThatIsListedTwiceIsRefused() {
        RigidWorld world = chain(2, 1);
        world.space.table.add(world.joint(0).core);
        assertRefused(world, "listed twice");
    }

    @Test
    void aStoredJointIsInNoWorldThatDoesNotListIt() {
        RigidWorld saved = stack(1);
        Joint claimant = Joint.drag(last(saved), 0, 0, 1);
        claimant.world = saved;
        Joint joint = states.fromBytes(states.toBytes(claimant), Joint.class);
        RigidWorld world = joint.first().world();
        assertThat(joint.world()).isNull();
        assertThat(world.remove(joint)).isFalse();
        assertThat(world.add(joint).world()).isSameAs(world);
    }

    @Test
    void everyStoredNumberOfACharacterIsChecked() throws ReflectiveOperationException {
        for (String name : List.of("runSpeed", "acceleration", "jumpHeight", "coyoteTime", "coyoteLeft", "carriedX")) {
            RigidCharacter character = new RigidCharacter(last(stack(1)));
            field(character, name).setFloat(character, 1e30f);
            assertRefused(character, "must be from");
        }
    }

    private static Field field(Object of, String name) throws ReflectiveOperationException {
        Field field = of.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    private static Shape balls(int count) {
        Shape[] shapes = new Shape[count];
        Arrays.fill(shapes, BALL);
        return Shape.of(shapes);
    }

    @Test
    void aBodyWithTooManyPairsIsRefusedAndTheWorldGoesOnWithoutIt() {
        RigidWorld world = floored();
        RigidBody kept = world.add(RigidBody.dynamic(0, -0.5f, balls(2000)));
        world.add(RigidBody.dynamic(0, -0.5f, balls(2000)));
        long hash = states.hash(world);
        assertThatThrownBy(() -> world.step(STEP)).hasMessageContaining("More than 16384 pairs");
        assertThat(states.hash(world)).isEqualTo(hash);
        world.remove(last(world));
        run(world, 1);
        assertThat(kept.contactWith(world.body(0))).isNotNull();
    }

    @Test
    void aStepWhosePathsPassTheLimitMovesNothingAndLeavesAWholeWorld() {
        RigidWorld world = floored();
        RigidBody thicket = world.add(RigidBody.fixed(0, -9, balls(200)));
        RigidBody flyer = world.add(RigidBody.dynamic(-5, -9, balls(200)).setVelocity(600, 0));
        RigidBody bullet = world.add(RigidBody.dynamic(30, -2, BALL).setVelocity(0, 600));
        Joint joint = world.add(Joint.drag(bullet, 30, -2, 1).setBreakForce(0));

        assertThatThrownBy(() -> world.step(STEP)).hasMessageContaining("More than 16384 pairs");
        assertThat(flyer.position().x()).isEqualTo(-5);
        assertThat(world.bodiesAt(30, -2, -1, new ArrayList<>())).containsExactly(bullet);
        assertThat(world.brokenJoint(0)).isSameAs(joint);

        RigidWorld loaded = states.fromBytes(states.toBytes(world), RigidWorld.class);
        world.remove(thicket);
        loaded.remove(loaded.body(1));
        run(world, 5);
        run(loaded, 5);
        assertThat(flyer.x()).isGreaterThan(40);
        assertThat(bullet.y()).isCloseTo(-0.5f, within(0.1f));
        assertThat(states.hash(loaded)).isEqualTo(states.hash(world));
    }

    @Test
    void aBodyWithThousandsOfContactsLoadsAndGoesOnAsItWouldHave() {
        RigidWorld world = empty();
        Shape[] teeth = new Shape[4000];
        for (int i = 0; i < teeth.length; i++) teeth[i] = BALL.at(2 * (i * 7 % teeth.length), 0);
        world.add(RigidBody.fixed(4000, 1, Shape.box(9000, 2)));
        RigidBody comb = world.add(RigidBody.dynamic(0, -0.5f, Shape.of(teeth)));
        run(world, 1);
        assertThat(comb.core.ownedPairs).isEqualTo(teeth.length);
        RigidWorld loaded = states.fromBytes(states.toBytes(world), RigidWorld.class);
        run(world, 1);
        run(loaded, 1);
        assertThat(states.hash(loaded)).isEqualTo(states.hash(world));
    }

    @Test
    void aWorldWithTooManyPairsIsRefused() {
        RigidWorld world = empty();
        for (int i = 0; i < 1500; i++) world.add(RigidBody.dynamic(0, 0, BALL));
        assertThatThrownBy(() -> world.step(STEP)).hasMessageContaining("overlap in the world");
    }

    @Test
    void pairsThatAreOnlyCachedDoNotCountTowardTheLimit() {
        RigidWorld world = new RigidWorld();
        world.add(RigidBody.fixed(0, 0, balls(129)));
        RigidBody near = world.add(RigidBody.dynamic(1.7f, 0, balls(129)));
        run(world, 1);
        assertThat(near.core.ownedPairs).isGreaterThan(Checks.MAX_BODY_PAIRS);
        near.moveTo(1, 0);
        RigidWorld loaded = states.fromBytes(states.toBytes(world), RigidWorld.class);
        assertThatThrownBy(() -> world.step(STEP)).hasMessageContaining("More than 16384 pairs");
        assertThatThrownBy(() -> loaded.step(STEP)).hasMessageContaining("More than 16384 pairs");
    }

    @Test
    void identicalBoxesMakeAShallowTree() throws ReflectiveOperationException {
        RigidWorld world = empty();
        RigidBody body = world.add(RigidBody.fixed(0, 0, balls(1024)));
        Object tree = field(world.space.broadPhase, "tree").get(world.space.broadPhase);
        int[] parents = (int[]) field(tree, "parents").get(tree);
        for (int i = 0; i < 1024; i++) {
            int depth = 0;
            for (int node = body.core.proxies[i].leaf; node >= 0; node = parents[node]) depth++;
            assertThat(depth).isLessThan(16);
        }
    }

    @Test
    void theHighestSlotCostsLittleMemory() {
        RigidBody body = RigidBody.dynamic(0, 0, BALL);
        body.core.slot = Checks.MAX_BODIES - 1;
        SlotTable table = new SlotTable();
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        table.add(body.core);
        long cost = threads.getCurrentThreadAllocatedBytes() - before;
        assertThat(cost).isLessThan(200_000);
        assertThat(table.at(body.core.slot)).isSameAs(body.core);
    }
}
