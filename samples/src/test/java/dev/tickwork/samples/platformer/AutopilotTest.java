package dev.tickwork.samples.platformer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Pilot;
import dev.tickwork.core.Simulation;
import dev.tickwork.input.InputFrame;
import dev.tickwork.math.Rng;
import dev.tickwork.samples.platformer.WindUp.Action;
import java.util.LinkedHashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AutopilotTest {
    private static final int LIMIT = 60_000;

    private final Simulation game = WindUp.game().simulate(1);

    private void autoplayToTheEnd() {
        while (game.tick() < LIMIT && !game.sceneName().equals("Won")) game.autoplay(1);
        assertThat(game.sceneName()).isEqualTo("Won");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void teamWinsAndStaysOnTheLastScreen(int players) {
        for (int seat = 0; seat < players; seat++) game.pilot(seat);
        Set<String> scenes = new LinkedHashSet<>();
        while (game.tick() < 14_000) {
            game.autoplay(1);
            scenes.add(game.sceneName());
        }
        assertThat(scenes).containsExactly("Menu", "Level1", "Level2", "Level3", "Won");
        assertThat(game.sceneName()).isEqualTo("Won");
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 12})
    void winsWhenItsInputArrivesLate(int delay) {
        InputFrame[] sent = new InputFrame[delay + 1];
        for (int i = 0; i <= delay; i++) sent[i] = new InputFrame();
        for (int tick = 0; tick < LIMIT && !game.sceneName().equals("Won"); tick++) {
            game.autopilot(0, sent[tick % sent.length]);
            InputFrame arrived = sent[(tick + 1) % sent.length];
            Pilot pilot = game.pilot(0);
            for (Action action : Action.values()) set(pilot, action, arrived.isDown(action.ordinal()));
            float stick = arrived.strength(Action.RIGHT.ordinal()) - arrived.strength(Action.LEFT.ordinal());
            pilot.axis(Action.LEFT, Action.RIGHT, stick);
            game.step();
        }
        assertThat(game.sceneName()).isEqualTo("Won");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void recoversFromMashedButtonsAndNobodyEndsInsideAWall(long seed) {
        Rng random = new Rng(seed);
        while (game.tick() < LIMIT && !game.sceneName().equals("Won")) {
            game.autoplay(random.nextInt(500));
            for (int burst = 0; burst < 6 && game.scene(Object.class) instanceof Level level; burst++) {
                for (Action action : Action.values()) set(game.pilot(0), action, random.nextInt(3) == 0);
                game.step(random.nextInt(25));
                Hero hero = level.heroes.get(0);
                if (!hero.isAlive()) continue;
                assertThat(level.course.world.fits(hero.body, hero.body.x(), hero.body.y()))
                        .as("%s fits at tick %d", hero.body, game.tick())
                        .isTrue();
            }
        }
        assertThat(game.sceneName()).isEqualTo("Won");
    }

    @Test
    void lateJoinersPassTheSyncTestAndWin() {
        game.autoplay(1200);
        game.pilot(2);
        game.autoplay(4400);
        game.pilot(3);
        Simulation checked = game.copy().withSyncTest();
        for (int seat : new int[] {0, 2, 3}) checked.pilot(seat);
        checked.autoplay(100);
        assertThat(checked.scene(Level.class).heroes).filteredOn(Hero::isAlive).hasSize(3);
        autoplayToTheEnd();
    }

    private static void set(Pilot pilot, Action action, boolean down) {
        if (down) pilot.hold(action);
        else pilot.release(action);
    }
}
