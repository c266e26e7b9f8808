package dev.tickwork.samples.tumble;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.input.Key;
import dev.tickwork.input.Pad;
import dev.tickwork.rigid.RigidBody;
import dev.tickwork.samples.tumble.Tumble.Action;
import dev.tickwork.ui.ScreenTester;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesTest {
    @ParameterizedTest
    @EnumSource(Stage.class)
    void nothingFallsOrBreaksUntilItIsHit(Stage stage) {
        Range range = new Range(stage);
        Site site = range.level.site;
        int bodies = site.world.bodyCount();
        int joints = site.world.jointCount();
        range.game.step(600);
        assertThat(site.standing()).isEqualTo(site.knights.size());
        assertThat(site.world.bodyCount()).isEqualTo(bodies);
        assertThat(site.world.jointCount()).isEqualTo(joints);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 25, 60})
    void aShotPassesThroughTheSightHoweverHighItIsLobbed(int ticksHeld) {
        Range range = new Range(Stage.KEEP);
        RigidBody shot = range.throwAt(400, 120, ticksHeld);
        double nearest = Double.MAX_VALUE;
        for (int i = 0; i < 140; i++) {
            range.game.step();
            nearest = Math.min(nearest, Math.hypot(shot.x() - 400, shot.y() - 120));
        }
        assertThat(nearest).isLessThan(6);
    }

    @Test
    void aKnightThatIsHitGoesLimpAndScoresForTheThrower() {
        Range range = new Range(Stage.KEEP);
        Knight knight = range.level.site.knights.get(1);
        float standingY = knight.head.body.y();
        range.throwAt(knight.head.body.x(), standingY, 1);
        range.game.step(150);
        assertThat(knight.isStanding).isFalse();
        assertThat(knight.head.body.y()).isGreaterThan(standingY + 20);
        assertThat(range.level.catapults[0].score).isGreaterThanOrEqualTo(Level.POINTS_PER_KNIGHT);
        assertThat(range.level.catapults[1].score).isZero();
    }

    @Test
    void aBrokenPlankLeavesTwoHalvesWhereItWasForAWhile() {
        Range range = new Range(Stage.KEEP);
        Part plank = range.parts(Kind.PLANK).get(0);
        plank.damage = Material.WOOD.toughness;
        range.game.step();
        var halves =
                range.parts(Kind.PLANK).stream().filter(part -> part.life > 0).toList();
        assertThat(plank.isInPlay()).isFalse();
        assertThat(halves).hasSize(2);
        assertThat(halves.get(0).body.x()).isCloseTo(plank.body.x() - 16, within(0.5f));
        assertThat(halves.get(1).body.x()).isCloseTo(plank.body.x() + 16, within(0.5f));
        range.game.step(300);
        assertThat(halves).noneMatch(Part::isInPlay);
    }

    @Test
    void aKegBringsItsTowerDown() {
        Range range = new Range(Stage.KEEP);
        Part roof = range.parts(Kind.ROOF).get(0);
        float roofY = roof.body.y();
        range.parts(Kind.KEG).get(0).damage = Material.POWDER.toughness;
        range.game.step(200);
        assertThat(roof.body.y()).isGreaterThan(roofY + 40);
        assertThat(range.level.site.standing()).isLessThan(range.level.site.knights.size() - 1);
    }

    @Test
    void aLobSnapsTheBridgeAndDropsItsKnights() {
        Range range = new Range(Stage.GORGE);
        range.throwAt(385, 296, 60);
        range.game.step(260);
        assertThat(range.level.site.knights.subList(0, 2)).noneMatch(knight -> knight.torso.isInPlay());
    }

    @Test
    void cuttingItsRopeSwingsTheWreckingBallIntoTheTower() {
        Range range = new Range(Stage.GORGE);
        ((Part) range.level.site.weakSpot.owner()).damage = Material.ROPE.toughness;
        range.game.step(240);
        assertThat(range.level.site.knights.subList(4, 6)).noneMatch(knight -> knight.isStanding);
    }

    @Test
    void aVehicleThatReachesTheCampEndsTheGameAndOneWithNoCrewStops() {
        Range range = new Range(Stage.CONVOY);
        Vehicle wagon = range.level.site.vehicles.get(1);
        wagon.crew.forEach(knight -> knight.isHurt = true);
        float wagonFront = wagon.front();
        range.game.step(1700);
        assertThat(range.level.isOverrun()).isTrue();
        assertThat(range.game.sceneName()).isEqualTo("GameOver");
        assertThat(wagon.front()).isCloseTo(wagonFront, within(20f));
    }

    @Test
    void wastingEveryShotLosesAndEnterTriesTheSameLevelAgain() {
        Range range = new Range(Stage.GORGE);
        for (int i = 0; i < Stage.GORGE.shots.size(); i++) range.throwAt(200, 340, 55);
        assertThat(range.level.shotsLeft()).isZero();
        range.game.step(600);
        assertThat(range.game.sceneName()).isEqualTo("GameOver");
        range.game.pilot(0).hold(Action.THROW);
        range.game.step();
        assertThat(range.game.sceneName()).isEqualTo("Level2");
    }

    @Test
    void aFriendBringsShotsAndTheirFirstPressThrowsNone() {
        Range range = new Range(Stage.KEEP);
        range.game.pilot(1).hold(Action.THROW);
        range.game.step(5);
        range.game.pilot(1).release(Action.THROW);
        range.game.step(5);
        assertThat(range.level.shotsLeft()).isEqualTo(Stage.KEEP.shots.size() + 2);
    }

    @Test
    void theKeyThatStartsTheGameThrowsNothingAndAPadThenThrows() {
        try (ScreenTester player = ScreenTester.start(Tumble.game())) {
            Level level = player.press(Key.ENTER).frames(10).simulation().scene(Level.class);
            assertThat(level.thrown).isZero();
            player.press(Pad.A).frames(5);
            assertThat(level.thrown).isOne();
        }
    }
}
