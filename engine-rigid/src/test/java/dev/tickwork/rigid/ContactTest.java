package dev.tickwork.rigid;

import static dev.tickwork.rigid.Scenes.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tickwork.math.Rng;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ContactTest {
    private final RigidWorld world = floored();
    private final RigidBody floor = world.body(0);

    private static List<RigidContact> list(RigidContact first) {
        List<RigidContact> all = new ArrayList<>();
        for (RigidContact contact = first; contact != null; contact = contact.next()) all.add(contact);
        return all;
    }

    @Test
    void aContactBeginsWithAHitStaysUnderItsLoadAndEnds() {
        RigidBody box = world.add(RigidBody.dynamic(3, -5.5f, BOX).setMass(2).setOwner("crate"));
        while (box.firstContact() == null) world.step(STEP);
        RigidContact hit = box.firstContact();
        assertThat(hit.began() && hit.isHit() && hit.isSolid()).isTrue();
        assertThat(hit.other()).isSameAs(floor);
        assertThat(hit.normalY()).isEqualTo(-1);
        assertThat(hit.x()).isCloseTo(3, within(0.05f));
        assertThat(hit.speed()).isCloseTo(10, within(0.2f));
        assertThat(hit.impulse()).isCloseTo(20, within(1f));
        assertThat(floor.firstContact().normalY()).isEqualTo(1);
        assertThat(floor.firstContact().otherOwner()).isEqualTo("crate");

        run(world, 120);
        assertThat(box.isAwake()).isFalse();
        assertThat(world.firstContact().phase()).isEqualTo(RigidContact.Phase.STAY);
        assertThat(world.firstContact().isHit()).isFalse();
        assertThat(world.firstContact().impulse()).isCloseTo(20 * STEP, withinPercentage(1));

        box.setVelocity(0, -5);
        world.step(STEP);
        assertThat(box.firstContact()).isNull();
        assertThat(box.firstEndedContact().other()).isSameAs(floor);
        world.step(STEP);
        assertThat(world.firstEndedContact()).isNull();
    }

    @Test
    void everyBeginningHasOneEndEvenWhenBodiesAreRemovedInTheLoop() {
        Rng random = new Rng(4);
        int open = 0;
        int ended = 0;
        for (int step = 0; step < 400; step++) {
            if (step % 3 == 0)
                world.add(RigidBody.dynamic(random.nextFloat(-2, 2), -6, randomShape(random))
                        .setSensor(step % 30 == 0));
            world.step(STEP);
            ended += list(world.firstEndedContact()).size();
            for (RigidContact contact : list(world.firstContact())) open += contact.began() ? 1 : 0;
            assertThat(list(world.firstContact())).hasSize(open - ended);
            for (RigidContact contact = world.firstContact(); contact != null; contact = contact.next()) {
                assertThat(contact.body().world()).isSameAs(world);
                assertThat(contact.other().world()).isSameAs(world);
                if (random.chance(0.003f)) world.remove(contact.body());
                assertThat(contact.other().firstContact() == null
                                || contact.other().firstContact().other().world() == world)
                        .isTrue();
            }
        }
        assertThat(ended).isGreaterThan(200);
    }

    @Test
    void aSensorReportsEvenWhatCrossesItWithinAStep() {
        RigidBody gate = world.add(RigidBody.fixed(10, -10, Shape.box(0.1f, 4)).setSensor(true));
        RigidBody bullet =
                world.add(RigidBody.dynamic(0, -10, Shape.circle(0.1f)).setVelocity(1000, 0));
        world.step(STEP);
        assertThat(gate.contactWith(bullet).isSolid()).isFalse();
        assertThat(bullet.x()).isGreaterThan(16);
        world.step(STEP);
        assertThat(gate.firstContact()).isNull();
        assertThat(gate.firstEndedContact().other()).isSameAs(bullet);
    }

    @Test
    void aSensorShapeIsNamedByItsNumberAndFindsASleeper() {
        RigidBody box = world.add(RigidBody.dynamic(0, -0.5f, BOX));
        RigidBody scanner = world.add(
                RigidBody.kinematic(-5, -3, BOX).addShape(BALL.at(0, 2).asSensor()));
        run(world, 60);
        scanner.setVelocity(5, 0);
        run(world, 60);
        assertThat(box.isAwake()).isFalse();
        assertThat(box.contactWith(scanner).otherShape()).isOne();
    }

    @Test
    void layersAndMasksDecideWhatMeets() {
        RigidBody ghost = world.add(RigidBody.dynamic(0, -0.5f, BOX).setLayer(2));
        run(world, 60);
        assertThat(ghost.y()).isCloseTo(-0.5f, within(0.01f));
        floor.setMask(~2);
        run(world, 60);
        assertThat(ghost.y()).isGreaterThan(4);
    }

    @ParameterizedTest
    @ValueSource(floats = {10, 40})
    void aOneWaySurfaceIsPassedFromBelowHoldsFromAboveAndCanBeLeft(float speed) {
        world.add(RigidBody.fixed(0, -3, Shape.chain(-2, 0, 0.2f, 0, 2, 0)).setOneWay(true));
        RigidBody box = world.add(RigidBody.dynamic(0, -0.5f, BOX).setVelocity(0, -speed));
        run(world, 600);
        assertThat(box.y()).isCloseTo(-3.5f, within(0.01f));
        assertThat(box.dropThrough()).isTrue();
        run(world, 120);
        assertThat(box.y()).isCloseTo(-0.5f, within(0.01f));
        assertThat(box.dropThrough()).isFalse();
    }

    @Test
    void aConveyorCarriesWhatLiesOnIt() {
        RigidBody box = world.add(RigidBody.dynamic(0, -0.5f, BOX));
        run(world, 60);
        floor.setSurfaceSpeed(2);
        run(world, 60);
        assertThat(box.velocityX()).isCloseTo(2, within(0.01f));
    }

    @Test
    void anIslandSleepsAndWakesAsOne() {
        RigidWorld stacks = stack(4);
        RigidBody top = last(stacks);
        RigidBody apart = stacks.add(RigidBody.dynamic(5, -0.5f, BOX));
        run(stacks, 180);
        assertThat(top.isAwake() || apart.isAwake()).isFalse();
        stacks.remove(stacks.body(1));
        stacks.step(STEP);
        assertThat(top.isAwake()).isTrue();
        assertThat(apart.isAwake()).isFalse();
        run(stacks, 240);
        assertThat(top.y()).isCloseTo(-2.5f, within(0.02f));
        stacks.body(0).moveTo(0, 3);
        run(stacks, 120);
        assertThat(apart.y()).isCloseTo(1.5f, within(0.02f));
    }

    @Test
    void aPlankCarriesMoreBodiesThanThereAreColours() {
        world.add(RigidBody.dynamic(0, -0.5f, Shape.box(200, 1)));
        for (int i = 0; i < 100; i++) world.add(RigidBody.dynamic(1.5f * i - 75, -1.5f, BOX));
        run(world, 90);
        for (int i = 2; i < world.bodyCount(); i++)
            assertThat(world.body(i).y()).isCloseTo(-1.5f, within(0.01f));
    }
}
