package dev.tickwork.rigid;

import static dev.tickwork.rigid.Scenes.BALL;
import static dev.tickwork.rigid.Scenes.BOX;
import static dev.tickwork.rigid.Scenes.last;
import static dev.tickwork.rigid.Scenes.pyramid;
import static dev.tickwork.rigid.Scenes.run;
import static dev.tickwork.rigid.Scenes.stack;
import static dev.tickwork.rigid.Scenes.states;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.math.Rng;
import dev.tickwork.memory.Snapshot;
import dev.tickwork.memory.States;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Snapshots skip what sleeps, and must miss no change by that. A hash reads everything, and so is the judge. */
class SleeperTest {
    private final States states = states();

    @Test
    void stepsAndRollbacksLeaveSleepersUnread() {
        RigidWorld world = pyramid(5);
        RigidBody sleeper = last(world);
        Joint joint = world.add(Joint.weld(world.body(1), world.body(2), -1.5f, -0.5f));
        run(world, 120);
        RigidBody mover = world.add(RigidBody.dynamic(50, -0.5f, BALL).setVelocity(3, 0));
        Snapshot snapshot = new Snapshot();
        states.save(world, snapshot);
        long revisions = sleeper.stateRevision() + joint.stateRevision();

        run(world, 5);
        states.restore(snapshot);
        world.add(RigidBody.dynamic(-50, -0.5f, BALL));
        run(world, 5);
        states.restore(snapshot);

        assertThat(sleeper.stateRevision() + joint.stateRevision()).isEqualTo(revisions);
        assertThat(sleeper.firstContact()).isNotNull();
        assertThat(mover.x()).isEqualTo(50);
    }

    @Test
    void everyChangeToASleeperOrItsContactsIsCheckedAndRolledBack() {
        List<Consumer<RigidWorld>> changes = List.of(
                world -> last(world).setRestitution(0.5f),
                world -> last(world).setDamping(1, 1),
                world -> last(world).setOwner("crate"),
                world -> last(world).setMask(0),
                world -> last(world).addShape(BOX.at(1, 0)),
                world -> world.joint(0).setOwner("pin"),
                world -> world.joint(0).setBreakForce(0),
                world -> world.remove(world.joint(0)),
                world -> world.remove(world.body(0)),
                world -> world.remove(world.body(3)),
                world -> world.body(3).setLayer(2),
                world -> world.body(3).moveTo(0.2f, -1),
                world -> world.body(3).moveTo(9, -9),
                world -> world.add(RigidBody.fixed(0, -1, BALL).setSensor(true)),
                world -> world.explode(1, -1, 3, 2, -1));
        for (int i = 0; i < changes.size(); i++) {
            RigidWorld world = stack(2);
            world.add(RigidBody.fixed(0, -1, BALL).setSensor(true));
            world.add(Joint.drag(world.add(RigidBody.dynamic(0, -2.5f, BOX)), 0, -2.5f, 1));
            run(world, 120);
            assertThat(last(world).isAwake()).isFalse();
            long hash = states.hash(world);
            Snapshot snapshot = new Snapshot();
            for (int steps = 0; steps < 4; steps++) {
                states.save(world, snapshot);
                changes.get(i).accept(world);
                for (int step = 0; step <= steps; step++) {
                    if (step > 0) run(world, 1);
                    assertThat(states.check(world)).as("change %d", i).isEqualTo(states().check(world));
                }
                states.restore(snapshot);
                assertThat(states.hash(world)).as("change %d", i).isEqualTo(hash);
            }
        }
    }

    @Test
    void aBodyThatChangedWorldsGoesBackToTheSleepersThatItTouched() {
        for (int from = 0; from < 2; from++) {
            for (int index = 0; index < 4; index++) {
                RigidWorld[] worlds = {stack(3), stack(3)};
                for (RigidWorld world : worlds) run(world, 120);
                long hash = states.hash(worlds);
                Snapshot snapshot = new Snapshot();
                states.save(worlds, snapshot);
                RigidBody body = worlds[from].body(index);
                worlds[from].remove(body);
                worlds[1 - from].add(body.teleport(0, -3.5f));
                for (RigidWorld world : worlds) run(world, 5);
                assertThat(states.check(worlds)).isEqualTo(states().check(worlds));

                states.restore(snapshot);

                assertThat(body.world()).isSameAs(worlds[from]);
                assertThat(states.hash(worlds)).isEqualTo(hash);
                RigidWorld[] untouched = {stack(3), stack(3)};
                for (int i = 0; i < 2; i++) {
                    run(untouched[i], 120);
                    untouched[i].blast(1, -2, 3, 4, -1);
                    worlds[i].blast(1, -2, 3, 4, -1);
                    run(untouched[i], 20);
                    run(worlds[i], 20);
                }
                assertThat(states.hash(worlds)).isEqualTo(states.hash(untouched));
            }
        }
    }

    private record Moment(Snapshot snapshot, int tick, long hash, long nextHash) {}

    @Test
    void anySnapshotOfAnyTimelineComesBackExactly() {
        for (int seed = 0; seed < Integer.getInteger("seeds", 4); seed++) {
            Rng random = new Rng(seed);
            Playground game = new Playground(seed);
            States judge = states();
            List<Moment> moments = new ArrayList<>();
            for (int round = 0, tick = 0; round < 900; round++, tick++) {
                Snapshot snapshot = new Snapshot();
                states.save(game, snapshot);
                judge.check(new int[0]); // Another root makes it read everything afresh.
                assertThat(states.check(game))
                        .as("seed %d, round %d", seed, round)
                        .isEqualTo(judge.check(game));
                long hash = judge.hash(game);
                game.step(tick);
                moments.add(new Moment(snapshot, tick, hash, judge.hash(game)));
                if (!random.chance(0.05f)) continue;

                Moment moment = moments.get(Math.max(0, round - random.nextInt(random.chance(0.1f) ? 200 : 20)));
                states.restore(moment.snapshot());
                assertThat(judge.hash(game))
                        .as("seed %d, round %d", seed, round)
                        .isEqualTo(moment.hash());
                tick = moment.tick();
                game.step(tick);
                assertThat(judge.hash(game))
                        .as("seed %d, round %d", seed, round)
                        .isEqualTo(moment.nextHash());
                game.random.nextLong(); // A new timeline starts here.
            }
        }
    }
}
