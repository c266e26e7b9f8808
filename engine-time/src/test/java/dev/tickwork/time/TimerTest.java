package dev.tickwork.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class TimerTest {
    private final Timer timer = new Timer();

    /** Returns a # for each tick that fires and a dot for each that does not. */
    private String run(int ticks) {
        StringBuilder fired = new StringBuilder();
        for (int i = 0; i < ticks; i++) {
            fired.append(timer.tick() ? '#' : '.');
        }
        return fired.toString();
    }

    @Test
    void firesOnceOnItsLastTick() {
        timer.start(3);
        assertThat(run(7)).isEqualTo("..#....");
        assertThat(timer.isRunning()).isFalse();
    }

    @Test
    void repeatsUntilStoppedOrStartedAfresh() {
        timer.repeat(3);
        assertThat(run(7)).isEqualTo("..#..#.");
        timer.stop();
        assertThat(run(4)).isEqualTo("....");
        timer.repeat(1);
        assertThat(run(2)).isEqualTo("##");
        timer.start(2);
        assertThat(run(5)).isEqualTo(".#...");
    }

    @Test
    void progressRunsFromZeroToOne() {
        assertThat(timer.progress()).isZero();
        timer.start(4);
        run(1);
        assertThat(timer.remaining()).isEqualTo(3);
        assertThat(timer.progress()).isEqualTo(0.25f);
        run(9);
        assertThat(timer.progress()).isOne();
        timer.stop();
        assertThat(timer.progress()).isZero();
    }

    @Test
    void waitOfNoTicksIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> timer.start(0)).withMessageContaining("at least 1");
    }
}
