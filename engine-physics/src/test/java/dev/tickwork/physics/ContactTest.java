package dev.tickwork.physics;

import static dev.tickwork.physics.Scenes.DT;
import static dev.tickwork.physics.Scenes.contacts;
import static dev.tickwork.physics.Scenes.grid;
import static dev.tickwork.physics.Scenes.room;
import static dev.tickwork.physics.Scenes.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.memory.StateTypes;
import dev.tickwork.memory.States;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ContactTest {
    private final World world = new World();
    private final States states = new States(StateTypes.of(ContactTest.class));

    private List<String> phasesOver(int ticks) {
        List<String> seen = new ArrayList<>();
        for (int tick = 0; tick < ticks; tick++) {
            world.step(DT);
            for (Contact contact : contacts(world)) seen.add(tick + " " + contact.phase());
        }
        return seen;
    }

    @Test
    void bulletSetsOffATriggerThatNoTickEndsIn() {
        world.add(Body.fixed(90, -10, 2, 20).setSensor(true));
        Body bullet = world.add(Body.dynamic(0, 0, 2, 2).setVelocity(3600, 0));
        assertThat(phasesOver(5)).containsExactly("1 BEGIN", "2 END");
        assertThat(bullet.x()).isCloseTo(300, within(0.001f));
    }

    @Test
    void slowVisitorBeginsStaysAndEnds() {
        Body zone = world.add(Body.fixed(12, 0, 10, 10).setSensor(true));
        Body box = world.add(Body.kinematic(0, 0, 5, 5).setVelocity(300, 0));
        assertThat(phasesOver(6)).containsExactly("1 BEGIN", "2 STAY", "3 STAY", "4 STAY", "5 END");
        assertThat(zone.firstContact()).isNull();
        assertThat(zone.firstEndedContact()).extracting(Contact::other).isSameAs(box);
    }

    @Test
    void sensorFollowsTheBentPathOfABounce() {
        world.add(Body.fixed(100, -500, 5, 1000));
        Body nearWall = world.add(Body.fixed(90, 88, 8, 8).setSensor(true));
        world.add(Body.fixed(0, 88, 8, 8).setSensor(true)); // On the straight line from start to end.
        world.add(Body.fixed(100, 0, 5, 200).setSensor(true)); // Flush with the wall.
        Body ball = world.add(Body.dynamic(0, 0, 4, 4).setRestitution(1).setVelocity(192 * 60, 192 * 60));
        world.step(DT);
        assertThat(contacts(ball).stream().filter(contact -> !contact.isSolid()).map(Contact::other))
                .containsExactly(nearWall);
    }

    @Test
    void sensorMeetsAFastBodyOnlyIfBothAreThereAtOnce() {
        Body shot = world.add(Body.dynamic(-100, 0, 2, 2).setSensor(true).setVelocity(200 * 60, 0));
        Body onTime = world.add(Body.dynamic(0, -100, 2, 2).setVelocity(0, 200 * 60));
        world.add(Body.dynamic(50, -20, 2, 2).setVelocity(0, 200 * 60));
        Body tiles = world.add(Body.tiles(70, -8, grid("#")));
        world.step(DT);
        assertThat(contacts(shot)).extracting(Contact::other).containsExactlyInAnyOrder(onTime, tiles);
    }

    @Test
    void masksChooseWhatMeetsAndPassThroughWhatBlocks() {
        world.setGravity(0, 900);
        Body floor = world.add(Body.fixed(-100, 10, 400, 10));
        Body coin = world.add(Body.dynamic(20, 0, 10, 10).setLayer(2).setPassThrough(4));
        Body ghost = world.add(Body.dynamic(22, 0, 10, 10).setLayer(8).setMask(1));
        Body hero = world.add(Body.dynamic(0, 0, 10, 10).setLayer(4).setVelocityX(60));
        run(world, 20);
        assertThat(hero.x()).isCloseTo(20, within(0.001f));
        assertThat(contacts(hero)).extracting(Contact::other).containsExactly(floor, coin);
        assertThat(contacts(hero)).extracting(Contact::isSolid).containsExactly(true, false);
        assertThat(coin.ground()).isSameAs(floor);
        assertThat(contacts(ghost)).hasSize(1);
    }

    @Test
    void gridReportsItsFloorAndWallApart() {
        world.setGravity(0, 900).add(Body.tiles(0, 0, grid(" #", "##")));
        Body box = world.add(Body.dynamic(6, 6, 10, 10).setVelocityX(60));
        world.step(DT);
        assertThat(contacts(box)).hasSize(2);
        assertThat(List.of(box.isBlocked(1, 0), box.isBlocked(0, 1), box.isBlocked(-1, 0), box.isBlocked(0, -1)))
                .containsExactly(true, true, false, false);
    }

    @Test
    void brickRemovedByOneBallIsNotShownToTheNext() {
        Body brick = world.add(Body.fixed(0, 0, 40, 10).setOwner("brick"));
        Body one = world.add(Body.dynamic(0, 11, 6, 6).setVelocityY(-120).setRestitution(1));
        Body two = world.add(Body.dynamic(20, 11, 6, 6).setVelocityY(-120).setRestitution(1));
        world.step(DT);
        int handled = 0;
        for (Contact contact = world.firstContact(); contact != null; contact = contact.next()) {
            assertThat(world.remove(contact.other())).isTrue();
            assertThat(contact.otherOwner()).isEqualTo("brick");
            handled++;
        }
        assertThat(handled).isEqualTo(1);
        assertThat(two.firstContact()).isNull();
        assertThat(world.remove(brick)).isFalse();
        world.step(DT);
        assertThat(contacts(world)).extracting(Contact::body).containsExactly(one, two);
        assertThat(contacts(world)).allMatch(c -> c.phase() == Contact.Phase.END && c.otherOwner() == null);
    }

    @Test
    void bodyAddedAgainStartsANewLife() {
        Body plate = world.add(Body.fixed(0, 0, 20, 20).setSensor(true));
        Body box = world.add(Body.dynamic(5, 5, 5, 5));
        world.step(DT);
        world.remove(box);
        world.add(box);
        assertThat(box.firstContact()).isNull();
        assertThat(phasesOver(2)).containsExactly("0 END", "0 BEGIN", "1 STAY");
        world.clear();
        assertThat(plate.world()).isNull();
        assertThat(phasesOver(1)).isEmpty();
    }

    @Test
    void detectionChangesNothingUntilItIsResolved() {
        Body wall = world.add(Body.fixed(100, -50, 1, 100));
        Body box = world.add(Body.dynamic(0, 0, 4, 4).setVelocity(30_000, 0));
        assertThat(world.detect(DT)).extracting(Contact::other).isSameAs(wall);
        assertThat(box.x()).isZero();
        assertThat(box.velocityX()).isEqualTo(30_000);
        assertThat(box.firstContact()).isNull();
        assertThat(world.bodiesAt(2, 2, World.ALL_LAYERS, new ArrayList<>())).containsExactly(box);
        world.resolve();
        assertThat(box.x()).isEqualTo(96);
        assertThat(world.bodiesAt(98, 2, World.ALL_LAYERS, new ArrayList<>())).containsExactly(box);
        assertThatThrownBy(world::resolve).hasMessageContaining("Call detect before resolve");
        assertThatThrownBy(() -> contacts(box).get(0).ignore()).hasMessageContaining("World.detect");
    }

    @Test
    void stepGivesTheSameBitsAsDetectThenResolve() {
        for (int seed = 0; seed < 12; seed++) {
            World stepped = flyers(seed);
            World detected = flyers(seed);
            for (int tick = 0; tick < 300; tick++) {
                stepped.step(DT);
                detected.detect(DT);
                detected.resolve();
                assertThat(states.hash(stepped))
                        .as("seed %d, tick %d", seed, tick)
                        .isEqualTo(states.hash(detected));
            }
        }
    }

    /** Bodies that ignore each other, so that those in free flight take the short path. */
    private static World flyers(int seed) {
        Random random = new Random(seed);
        World world = new World().setGravity(0, seed % 3 * 233.3f);
        world.add(Body.tiles(0, 0, grid("########", "#      #", "#  --  #", "#      #", "#d  # u#", "########")));
        if (seed % 2 == 0) world.add(Body.fixed(30, 50, 9, 9).asCircle());
        for (int i = 0; i < 30; i++) {
            Body body =
                    Body.dynamic(20 + i * 2, 20, 5, 5).setLayer(2).setMask(1).setWalker(i % 5 == 0);
            body.setRestitution(random.nextInt(3) / 2f)
                    .setMaxSpeed(100 + 10 * i)
                    .setGravityScale(i % 4 * 0.7f);
            if (i % 2 == 0) body.asCircle();
            world.add(body.setVelocity(random.nextFloat(-200, 200), random.nextFloat(-200, 200)));
        }
        return world;
    }

    @Test
    void bulletFliesAlongOneWayCellsAndReportsTheWallBehind() {
        world.add(Body.tiles(0, 0, grid("---#")));
        Body bullet = world.add(Body.dynamic(4, 4, 2, 2).setSensor(true).setVelocityX(6000));
        world.step(DT);
        assertThat(contacts(bullet)).extracting(Contact::column).containsExactly(3);
    }

    @Test
    void clearingTheWorldEndsALoopOverContacts() {
        room(world, 0, 0, 10, 10, 5);
        world.add(Body.dynamic(1, 1, 8, 8).setVelocity(600, 600));
        int handled = 0;
        for (Contact contact = world.detect(DT); contact != null; contact = contact.next()) {
            world.clear();
            handled++;
        }
        world.resolve();
        assertThat(handled).isEqualTo(1);
        assertThat(world.firstContact()).isNull();
    }

    @Test
    void resolutionHonoursWhatTheGameDidAfterDetection() {
        for (boolean removes : new boolean[] {true, false}) {
            World world = new World();
            Body glass = world.add(Body.fixed(100, -50, 1, 100));
            world.add(Body.fixed(200, -50, 1, 100));
            Body box = world.add(Body.dynamic(0, 0, 4, 4).setVelocity(30_000, 0));
            for (Contact contact = world.detect(DT); contact != null; contact = contact.next()) {
                if (removes) world.remove(glass);
                else contact.ignore();
            }
            world.resolve();
            assertThat(box.x()).isEqualTo(196);
            assertThat(contacts(box).stream().map(Contact::isSolid).toList())
                    .isEqualTo(removes ? List.of(true) : List.of(false, true));
        }
    }
}
