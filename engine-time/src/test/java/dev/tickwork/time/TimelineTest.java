package dev.tickwork.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class TimelineTest {
    private final ManualClock clock = new ManualClock();
    private final Timeline outer = new Timeline(clock);
    private final Timeline inner = new Timeline(outer);

    @Test
    void startsAtZeroWhateverItsParentReads() {
        clock.advance(500);
        assertThat(new Timeline(clock).nanos()).isZero();
    }

    @Test
    void nestedSpeedsMultiplyFromTheMomentTheyAreSet() {
        clock.advance(100);
        outer.setSpeed(0.5);
        inner.setSpeed(8);
        clock.advance(100);
        assertThat(outer.nanos()).isEqualTo(150);
        assertThat(inner.nanos()).isEqualTo(500);
    }

    @Test
    void pauseReachesChildrenButNotParents() {
        outer.pause();
        clock.advance(100);
        assertThat(inner.nanos()).isZero();
        assertThat(inner.isPaused()).isFalse();
        outer.resume();
        inner.pause();
        clock.advance(100);
        assertThat(outer.nanos()).isEqualTo(100);
        assertThat(inner.nanos()).isZero();
    }

    @Test
    void speedSetDuringAPauseWaitsForTheResume() {
        outer.pause();
        outer.pause();
        outer.setSpeed(2);
        clock.advance(100);
        outer.resume();
        clock.advance(10);
        assertThat(outer.speed()).isEqualTo(2);
        assertThat(outer.nanos()).isEqualTo(20);
    }

    @Test
    void advanceWorksWhilePausedAndIgnoresTheSpeed() {
        outer.setSpeed(4);
        outer.pause();
        outer.advance(70);
        assertThat(outer.isPaused()).isTrue();
        assertThat(inner.nanos()).isEqualTo(70);
    }

    @Test
    void manyChangesOfPaceDoNotDrift() {
        for (int i = 0; i < 100_000; i++) {
            outer.setSpeed(i % 2 == 0 ? 0.125 : 0.25);
            clock.advance(3);
        }
        assertThat(outer.nanos()).isEqualTo(56_250);
    }

    @Test
    void timeCannotBeMadeToRunBackward() {
        for (double speed : new double[] {-1, Double.NaN, Double.POSITIVE_INFINITY}) {
            assertThatIllegalArgumentException().isThrownBy(() -> outer.setSpeed(speed));
        }
        assertThatIllegalArgumentException().isThrownBy(() -> outer.advance(-1));
        assertThatIllegalArgumentException().isThrownBy(() -> clock.advance(-1));
    }

    @Test
    void systemClockTellsTheTimeThatStampsInput() {
        long before = System.nanoTime();
        assertThat(Clock.system().nanos() - before).isBetween(0L, System.nanoTime() - before);
    }
}
