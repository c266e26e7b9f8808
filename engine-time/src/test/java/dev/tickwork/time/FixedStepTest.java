package dev.tickwork.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Random;
import org.junit.jupiter.api.Test;

class FixedStepTest {
    private static final long SECOND = 1_000_000_000L;

    private final ManualClock clock = new ManualClock();
    private final Timeline timeline = new Timeline(clock);
    private final FixedStep step = new FixedStep(timeline, 60, 5);

    private int ticksIn(int seconds, int framesPerSecond) {
        long start = clock.nanos();
        int ticks = 0;
        for (long frame = 1; frame <= (long) seconds * framesPerSecond; frame++) {
            ticks += ticksAfter(start + frame * SECOND / framesPerSecond - clock.nanos());
        }
        return ticks;
    }

    private int ticksAfter(long nanos) {
        clock.advance(nanos);
        return step.ticksDue();
    }

    @Test
    void tenSecondsAreSixHundredTicksAtAnyFrameRate() {
        for (int framesPerSecond : new int[] {30, 59, 60, 144, 240, 1000}) {
            assertThat(ticksIn(10, framesPerSecond)).isEqualTo(600);
            assertThat(step.alpha()).isZero();
        }
    }

    @Test
    void unevenFramesNeverGainOrLoseATick() {
        Random random = new Random(1);
        long ticks = 0;
        for (int frame = 0; frame < 20_000; frame++) {
            ticks += ticksAfter(random.nextInt(60_000_000));
            assertThat(ticks).isEqualTo(clock.nanos() * 60 / SECOND);
        }
    }

    @Test
    void hourOfPauseAddsNoTicks() {
        for (int tick = 0; tick < 100; tick++) {
            assertThat(ticksAfter(step.tickNanos())).isOne();
        }
        timeline.pause();
        clock.advance(3600 * SECOND);
        timeline.resume();
        assertThat(step.ticksDue()).isZero();
        assertThat(ticksAfter(step.tickNanos())).isOne();
    }

    @Test
    void stallCatchesUpToTheLimitAndThenKeepsNormalPace() {
        assertThat(ticksAfter(5 * SECOND)).isEqualTo(5);
        assertThat(ticksAfter(step.tickNanos())).isOne();
        assertThat(ticksAfter(Long.MAX_VALUE / 2)).isEqualTo(5);
        assertThat(ticksAfter(step.tickNanos())).isOne();
    }

    @Test
    void slowMotionAndFastForwardChangeOnlyHowOftenTicksCome() {
        timeline.setSpeed(0.125);
        assertThat(ticksIn(8, 60)).isEqualTo(60);
        timeline.setSpeed(16);
        step.setMaxCatchUp(80);
        assertThat(ticksIn(1, 60)).isEqualTo(960);
    }

    @Test
    void singleStepGivesOneTickWhilePaused() {
        timeline.pause();
        step.singleStep();
        assertThat(step.nanosUntilNextTick()).isZero();
        assertThat(ticksAfter(SECOND)).isOne();
        assertThat(ticksAfter(SECOND)).isZero();
    }

    @Test
    void alphaIsTheShareOfATickLeftOverAndNeverReachesOne() {
        assertThat(ticksAfter(SECOND / 40)).isOne();
        assertThat(step.alpha()).isEqualTo(0.5f);
        FixedStep slow = new FixedStep(clock, 1, 1);
        clock.advance(SECOND - 1);
        assertThat(slow.ticksDue()).isZero();
        assertThat(slow.alpha()).isBetween(0.999f, Math.nextDown(1f));
    }

    @Test
    void waitingAsLongAsAdvisedIsJustEnough() {
        for (int tick = 0; tick < 200; tick++) {
            clock.advance(1234);
            assertThat(ticksAfter(step.nanosUntilNextTick() - 1)).isZero();
            assertThat(ticksAfter(1)).isOne();
        }
    }

    @Test
    void resetForgetsWhatWasDue() {
        ticksAfter(SECOND / 40);
        clock.advance(SECOND);
        step.singleStep();
        step.reset();
        assertThat(step.ticksDue()).isZero();
        assertThat(step.alpha()).isZero();
    }

    @Test
    void clockMayStartAnywhereAndWrapAround() {
        FixedStep wrapping = new FixedStep(() -> Long.MAX_VALUE - 5 + clock.nanos(), 60, 100);
        clock.advance(SECOND);
        assertThat(wrapping.ticksDue()).isEqualTo(60);
    }

    @Test
    void impossibleRatesAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> new FixedStep(clock, 0, 5));
        assertThatIllegalArgumentException().isThrownBy(() -> new FixedStep(clock, 60, 0));
    }
}
