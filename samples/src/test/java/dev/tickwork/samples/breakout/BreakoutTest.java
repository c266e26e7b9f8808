package dev.tickwork.samples.breakout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Simulation;
import dev.tickwork.samples.breakout.Breakout.Action;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BreakoutTest {
    private Simulation game = Breakout.game().simulate(1);

    private Level level() {
        return game.scene(Level.class);
    }

    private void fire() {
        game.pilot(0).hold(Action.FIRE);
        game.step();
        game.pilot(0).release(Action.FIRE);
        game.step();
    }

    private void stepUntil(BooleanSupplier done) {
        for (int i = 0; i < 2000 && !done.getAsBoolean(); i++) game.step();
        assertThat(done.getAsBoolean()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void autopilotWinsAndNoBallEverLeavesThroughAWall(long seed) {
        game = Breakout.game().simulate(seed);
        Set<String> scenes = new LinkedHashSet<>();
        while (game.tick() < 60_000) {
            game.autoplay(1);
            scenes.add(game.sceneName());
            if (game.scene(Object.class) instanceof Level level) {
                for (Ball ball = level.balls.first(); ball != null; ball = level.balls.next(ball)) {
                    assertThat(ball.body.centerX()).isBetween(Field.LEFT, Field.RIGHT);
                    assertThat(ball.body.centerY()).isGreaterThan(Field.TOP);
                }
            }
        }
        assertThat(scenes).containsExactly("Menu", "Level1", "Level2", "Level3", "Won");
        assertThat(game.sceneName()).isEqualTo("Won");
    }

    @Test
    void twoPlayersPassTheSyncTest() {
        game.withSyncTest().pilot(1);
        game.autoplay(1500);
        assertThat(level().score.points).isPositive();
        assertThat(level().paddles).filteredOn(Paddle::isInPlay).hasSize(2);
    }

    @Test
    void missingEveryBallEndsTheGame() {
        fire();
        for (int life = 3; life > 0; life--) {
            assertThat(level().score.lives).isEqualTo(life);
            fire();
            while (level().phase == Level.Phase.PLAYING) {
                boolean ballIsLeft =
                        level().balls.size() > 0 && level().balls.get(0).body.x() < Field.MIDDLE;
                game.pilot(0).point(ballIsLeft ? Field.RIGHT : Field.LEFT, 0);
                level().powerUps.clear();
                game.step();
            }
            stepUntil(() -> !game.sceneName().equals("Level1") || level().phase == Level.Phase.SERVING);
        }
        assertThat(game.sceneName()).isEqualTo("GameOver");
    }

    @Test
    void paddleFollowsKeysAndThePointerAndStaysInTheField() {
        fire();
        game.pilot(0).hold(Action.LEFT);
        game.step(60);
        assertThat(level().paddles.get(0).body.x()).isEqualTo(Field.LEFT);
        game.pilot(0).release(Action.LEFT).point(300, 0);
        game.step(5);
        assertThat(level().paddles.get(0).body.centerX()).isEqualTo(300);
    }

    @Test
    void multiBallTriplesTheBallsUntilThePoolIsFull() {
        fire();
        fire();
        for (int expected : new int[] {3, 9, 24, 24}) {
            level().powerUps.drop(Power.SPLIT, Field.MIDDLE, Paddle.Y - 4);
            game.step(2);
            assertThat(level().balls.size()).isEqualTo(expected);
        }
    }

    @Test
    void bombTakesItsEightNeighboursWithIt() {
        fire();
        fire();
        Brick bomb = level().bricks.all.stream()
                .filter(brick -> brick.kind == Brick.Kind.BOMB)
                .findFirst()
                .orElseThrow();
        int before = level().bricks.targets;
        level().balls.get(0).body.teleport(bomb.body.centerX(), bomb.body.y() + 2);
        stepUntil(() -> !bomb.isStanding());
        game.step(6);
        assertThat(level().bricks.all).filteredOn(bomb::isBeside).hasSize(9).noneMatch(Brick::isStanding);
        assertThat(level().bricks.targets).isLessThanOrEqualTo(before - 9);
    }
}
