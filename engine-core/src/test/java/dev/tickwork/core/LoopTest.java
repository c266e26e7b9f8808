package dev.tickwork.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.core.ReplayEvent.Kind;
import dev.tickwork.core.Walker.Act;
import dev.tickwork.core.spi.InputFocus;
import dev.tickwork.input.Key;
import dev.tickwork.time.ManualClock;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoopTest {
    private static final long SECOND = 1_000_000_000;
    private static final long TICK = SECOND / 60 + 1;

    private final ManualClock clock = new ManualClock();
    private Engine engine = Walker.game().start(clock, "--seed", "1");

    @AfterEach
    void close() {
        engine.close();
    }

    private long frame(long nanos) {
        long before = engine.simulation().tick();
        clock.advance(nanos);
        engine.frame();
        return engine.simulation().tick() - before;
    }

    private void key(Key key, boolean down) {
        engine.devices().button(key, down, clock.nanos());
    }

    private void tap(Key key) {
        key(key, true);
        key(key, false);
        frame(0);
    }

    private Walker walker() {
        return engine.simulation().scene(Walker.class);
    }

    private static long hashAfter(long ticks) {
        Simulation plain = Walker.game().simulate(1);
        plain.pilot(0).point(1000 - 80, -45);
        plain.step(ticks);
        return plain.hash();
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144, 240})
    void tenSecondsAreSixHundredTicksAtAnyFrameRate(int rate) {
        frame(0);
        for (long i = 1; i <= 10L * rate; i++) {
            frame(i * SECOND / rate - (i - 1) * SECOND / rate);
        }
        assertThat(engine.simulation().tick()).isEqualTo(600);
        assertThat(walker().position.x()).isEqualTo(1200);
        assertThat(engine.simulation().hash()).isEqualTo(hashAfter(600));
    }

    @Test
    void pauseAddsNoTicksAndAStallAddsAtMostFive() {
        for (int i = 0; i < 100; i++) frame(TICK);
        tap(Key.P);
        assertThat(frame(3600 * SECOND)).isZero();
        tap(Key.P);
        assertThat(engine.simulation().tick()).isEqualTo(100);
        assertThat(frame(5 * SECOND)).isEqualTo(5);
        assertThat(frame(TICK)).isEqualTo(1);
    }

    @Test
    void speedAndSingleStepsChangeNoResult() {
        tap(Key.RIGHT_BRACKET);
        assertThat(frame(TICK)).isEqualTo(2);
        engine.view().send(new ReplayEvent(Kind.SPEED, 1000));
        frame(0);
        assertThat(frame(TICK)).isEqualTo(16);
        tap(Key.BACKSLASH);
        tap(Key.LEFT_BRACKET);
        assertThat(frame(4 * TICK)).isEqualTo(2);
        tap(Key.PERIOD);
        assertThat(frame(SECOND)).isZero();
        assertThat(engine.simulation().tick()).isEqualTo(21);
        assertThat(engine.simulation().hash()).isEqualTo(hashAfter(21));
    }

    @Test
    void timeKeyThatTheGameBindsIsTheGames() {
        engine.close();
        engine = Walker.game().bind(Act.LEFT, Key.P).start(clock);
        tap(Key.P);
        assertThat(frame(TICK)).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3})
    void tapBetweenTicksIsSeenExactlyOnce(int ticksInNextFrame) {
        frame(3_000_000);
        key(Key.SPACE, true);
        clock.advance(6_000_000);
        key(Key.SPACE, false);
        assertThat(frame(ticksInNextFrame * TICK)).isEqualTo(ticksInNextFrame);
        frame(4 * TICK);
        assertThat(walker().presses).isEqualTo(1);
        assertThat(walker().releases).isEqualTo(1);
    }

    @Test
    void losingFocusReleasesOnTheNextTick() {
        key(Key.SPACE, true);
        frame(3 * TICK);
        engine.devices().focusLost(clock.nanos());
        frame(TICK);
        assertThat(walker().releases).isEqualTo(1);
        assertThat(engine.simulation().lastInput(0).actions()).isZero();
    }

    @Test
    void drawingFallsBetweenTheLastTwoTicks() {
        frame(TICK);
        frame(TICK + TICK / 4);
        assertThat(walker().position.x()).isEqualTo(4);
        assertThat(walker().drawnX).isCloseTo(2.5f, within(0.01f));
    }

    @Test
    void pointerReachesTheGameInWorldCoordinates() {
        frame(0);
        engine.devices().pointer(200, 90);
        frame(TICK);
        assertThat(walker().pointerX).isEqualTo(1020);
    }

    private static final class Scroller implements Game {
        float pointerX;
        int moves;

        @Override
        public void step(Tick tick) {
            pointerX = tick.seat(0).pointerX();
            moves += tick.seat(0).pointerMoved() ? 1 : 0;
        }

        @Override
        public void draw(Canvas canvas) {
            canvas.camera().centerOn(10 * canvas.tick(), 0);
        }
    }

    @Test
    void aMovingCameraMovesThePointerInTheWorldButIsNotThePlayersMove() {
        engine.close();
        engine = Tickwork.game("Scroller", Scroller::new).size(320, 180).start(clock);
        engine.devices().pointer(160, 90);
        for (int i = 0; i < 10; i++) frame(TICK);
        Scroller scroller = engine.simulation().scene(Scroller.class);
        assertThat(scroller.pointerX).isEqualTo(90);
        assertThat(scroller.moves).as("only its arrival").isEqualTo(1);

        engine.devices().pointer(161, 90);
        frame(3 * TICK);
        assertThat(scroller.moves).isEqualTo(2);
    }

    @Test
    void aConstantOfAnotherEnumIsRefusedAsAnAction() {
        Simulation game = Tickwork.game("Walker", Walker::new)
                .bind(Scaling.PIXEL, Key.SPACE)
                .simulate(1);
        String message =
                "Act.LEFT is not one of this game's actions, which are the constants of dev.tickwork.core.Scaling";
        assertThatThrownBy(() -> game.pilot(0).hold(Act.LEFT)).hasMessageContaining(message);
        assertThatThrownBy(game::step).hasMessageContaining("Act.RIGHT is not one of this game's actions");
    }

    @Test
    void commandReachesExactlyOneTick() {
        engine.view().command(7);
        frame(4 * TICK);
        assertThat(walker().commands).isEqualTo(7);
    }

    @Test
    void keysPressedInAMenuNeverReachTheGame() {
        engine.view().find(InputFocus.class).setCaptured(true);
        tap(Key.SPACE);
        frame(2 * TICK);
        engine.view().find(InputFocus.class).setCaptured(false);
        frame(4 * TICK);
        assertThat(walker().presses).isZero();
    }

    @Test
    void secondPlayerJoinsByPressingTheirKey() {
        engine.close();
        engine = Walker.game().seats(2).bind(1, Act.JUMP, Key.ENTER).start(clock);
        frame(TICK);
        assertThat(engine.simulation().lastInput(1).isPresent()).isFalse();
        key(Key.ENTER, true);
        frame(TICK);
        assertThat(engine.simulation().lastInput(1).isDown(Act.JUMP.ordinal())).isTrue();
        assertThat(engine.view().isLocal(1)).isTrue();
        assertThat(walker().presses).isZero();
    }
}
