package dev.tickwork.samples.platformer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.core.DeathEvent;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.SpawnEvent;
import dev.tickwork.samples.platformer.WindUp.Action;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RulesTest {
    private static final String FLOOR = "#".repeat(40);

    @TempDir
    Path folder;

    private Simulation game;

    private void start(String objects, String... rows) throws IOException {
        game = Room.open(Room.write(folder, Room.PLAYER + objects, rows));
        hold(1, Action.ACCEPT);
        game.step(Hero.GRACE_TICKS + 2);
    }

    private void hold(int ticks, Action... actions) {
        for (Action action : actions) game.pilot(0).hold(action);
        game.step(ticks);
        for (Action action : actions) game.pilot(0).release(action);
    }

    private void stepUntil(BooleanSupplier done) {
        for (int i = 0; i < 2000 && !done.getAsBoolean(); i++) game.step();
        assertThat(done.getAsBoolean()).isTrue();
    }

    private Level level() {
        return game.scene(Level.class);
    }

    private Hero hero() {
        return level().heroes.get(0);
    }

    /** Holds buttons until the hero starts to fall, and returns its height over the floor. */
    private float peak(Action... actions) {
        do hold(1, actions);
        while (hero().body.velocityY() < 0);
        float height = 128 - hero().body.bottom();
        stepUntil(hero().body::isOnGround);
        return height;
    }

    @Test
    void tapHoldAndChordJumpToThreeHeights() throws IOException {
        start("", FLOOR);
        hold(1, Action.JUMP);
        assertThat(peak()).isBetween(12f, 26f);
        assertThat(peak(Action.JUMP)).isCloseTo(Hero.JUMP, within(1f));
        assertThat(peak(Action.JUMP, Action.HIGH_JUMP)).isCloseTo(Hero.HIGH_JUMP, within(1f));
    }

    @Test
    void chordCountsIfItIsALittleLateButIsNoDoubleJump() throws IOException {
        start("", FLOOR);
        hold(3, Action.JUMP);
        assertThat(peak(Action.JUMP, Action.HIGH_JUMP)).isCloseTo(Hero.HIGH_JUMP, within(4f));
        hold(12, Action.JUMP);
        assertThat(peak(Action.JUMP, Action.HIGH_JUMP)).isCloseTo(Hero.JUMP, within(1f));
    }

    @Test
    void plankHoldsAHeroUntilDownAndJump() throws IOException {
        start("", "===", "", FLOOR);
        peak(Action.JUMP);
        assertThat(hero().body.bottom()).isEqualTo(96);
        hold(40, Action.DOWN, Action.JUMP);
        assertThat(hero().body.bottom()).isEqualTo(128);
    }

    @Test
    void fiftiethCoinGivesALifeAndSpikesTakeAHeart() throws IOException {
        start("", "   oo ^", FLOOR);
        level().journey.coins = 48;
        hold(70, Action.RIGHT);
        assertThat(level().journey.coins).isEqualTo(50);
        assertThat(level().journey.lives).isEqualTo(Journey.FIRST_LIVES + 1);
        assertThat(hero().hearts).isEqualTo(Hero.HEARTS - 1);
    }

    @Test
    void lavaRaisesDeathAndThenSpawnAtTheCheckpoint() throws IOException {
        start("<object type='Checkpoint' x='80' y='128'/>", "         ~", FLOOR);
        List<Class<?>> events = new ArrayList<>();
        game.traceEvents(event -> events.add(event.getClass()));
        game.pilot(0).hold(Action.RIGHT);
        stepUntil(() -> !hero().isAlive());
        stepUntil(hero()::isAlive);
        assertThat(events).containsSubsequence(DeathEvent.class, SpawnEvent.class);
        assertThat(hero().body.centerX()).isEqualTo(80);
        assertThat(level().journey.lives).isEqualTo(Journey.FIRST_LIVES - 1);
    }

    @Test
    void fallingIntoAPitFiveTimesEndsTheGameAndEnterTriesAgain() throws IOException {
        start("", "###      ###");
        game.pilot(0).hold(Action.RIGHT);
        stepUntil(() -> game.sceneName().equals("GameOver"));
        game.step(61);
        hold(1, Action.ACCEPT);
        assertThat(level().journey.lives).isEqualTo(Journey.FIRST_LIVES);
    }

    @Test
    void stompBeatsABeetleButAHedgehogHurts() throws IOException {
        for (String kind : List.of("Beetle", "Hedgehog")) {
            start("<object type='" + kind + "' x='400' y='128'/>", FLOOR);
            hero().legs.respawn(level().enemies.get(0).body.x() - 4, 90);
            game.step(20);
            assertThat(level().enemies).hasSize(kind.equals("Beetle") ? 0 : 1);
            assertThat(hero().hearts).isEqualTo(kind.equals("Beetle") ? 3 : 2);
        }
    }

    @Test
    void turretHurtsUntilItIsShotAndAllBulletsReturnToThePool() throws IOException {
        start("<object type='Turret' x='120' y='128'/>", FLOOR);
        stepUntil(() -> hero().hearts < Hero.HEARTS);
        game.step(30);
        hold(80, Action.FIRE);
        assertThat(level().enemies).isEmpty();
        stepUntil(() -> level().shots.size() == 0);
        assertThat(level().shots.peak()).isGreaterThan(1);
    }

    @Test
    void pressCrushesAndAnotherPushes() throws IOException {
        String press = "<object type='Press' x='%d' y='%d' width='32' height='32'><properties>"
                + "<property name='%s' value='48'/><property name='rest' value='120'/></properties></object>";
        start(press.formatted(8, 48, "dy"), FLOOR);
        game.step(40);
        assertThat(hero().isAlive()).isFalse();
        start(press.formatted(-16, 96, "dx"), FLOOR);
        game.step(40);
        assertThat(hero().body.x()).isGreaterThanOrEqualTo(64);
        assertThat(hero().hearts).isEqualTo(Hero.HEARTS);
    }

    @Test
    void friendsJoinBesideTheLeaderFallForFreeAndCanCatchUp() throws IOException {
        start("", FLOOR);
        hold(60, Action.RIGHT);
        game.step(10);
        game.pilot(1);
        game.step();
        Hero friend = level().heroes.get(1);
        assertThat(friend.body.x()).isEqualTo(hero().body.x());

        friend.legs.respawn(50, 200);
        game.step(2);
        assertThat(friend.isAlive()).isFalse();
        assertThat(level().journey.lives).isEqualTo(Journey.FIRST_LIVES);
        stepUntil(friend::isAlive);

        hold(160, Action.RIGHT);
        assertThat(Level.areApart(friend, hero())).isTrue();
        game.pilot(1).hold(Action.DOWN);
        game.step(Level.CATCH_UP_TICKS + 1);
        assertThat(friend.body.x()).isCloseTo(hero().body.x(), within(1f));
    }
}
