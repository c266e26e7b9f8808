package dev.tickwork.core;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.tickwork.core.internal.Driver;
import dev.tickwork.core.internal.Host;
import dev.tickwork.core.internal.Sleeper;
import dev.tickwork.time.ManualClock;
import java.lang.management.ManagementFactory;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PacingTest {
    private static final long MILLI = 1_000_000;
    private static final long COARSE_STEP = 15_625_000;

    private final ManualClock clock = new ManualClock();

    /** Ends on a step of the timer, as HotSpot's sleep does on Windows. */
    private final Sleeper windows = millis -> {
        long step = millis % 10 == 0 ? COARSE_STEP : MILLI;
        clock.advance(millis * MILLI + Math.floorMod(-(clock.nanos() + millis * MILLI), step));
    };

    @Test
    void framesOfAnyCostComeEvenlyOnACoarseTimer() {
        Random costs = new Random(1);
        try (Engine engine = Walker.game().start(clock)) {
            Host.of(engine).setDriver(new Driver() {
                @Override
                public void advance(int ticksDue) {
                    clock.advance(costs.nextLong(14 * MILLI));
                }

                @Override
                public void idle(long nanos) {
                    windows.pause(nanos);
                }
            });
            for (int frame = 0; frame < 600; frame++) {
                long start = clock.nanos();
                engine.frame();
                engine.awaitNextFrame();
                assertThat(clock.nanos() - start).isBetween(14 * MILLI, 1000 * MILLI / 60);
            }
        }
    }

    @Test
    void waitingSleepsEvenForAMomentAndMakesNoGarbage() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Driver driver = ticksDue -> {};
        driver.idle(1);
        long start = System.nanoTime();
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 20; i++) driver.idle(1);
        long garbage = threads.getCurrentThreadAllocatedBytes() - before;
        assertThat(System.nanoTime() - start).isGreaterThanOrEqualTo(20 * MILLI);
        assertThat(garbage).isZero();
    }
}
