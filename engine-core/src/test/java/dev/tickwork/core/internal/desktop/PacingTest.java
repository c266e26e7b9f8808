package dev.tickwork.core.internal.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Game;
import dev.tickwork.core.Options;
import dev.tickwork.core.Probe;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.AssetSource;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Platform;
import dev.tickwork.core.spi.Steering;
import dev.tickwork.core.spi.Storage;
import dev.tickwork.time.Clock;
import dev.tickwork.time.ManualClock;
import java.lang.management.ManagementFactory;
import java.util.List;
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

    private static final class Idle implements Game {
        @Override
        public void step(Tick tick) {}

        @Override
        public void draw(Canvas canvas) {}
    }

    private final class Windows implements Platform {
        @Override
        public Clock clock() {
            return clock;
        }

        @Override
        public void sleep(long nanos) {
            windows.pause(nanos);
        }

        @Override
        public AssetSource assets() {
            return Desktop.SYSTEM.assets();
        }

        @Override
        public Storage storage(Definition game) {
            return Desktop.SYSTEM.storage(game);
        }

        @Override
        public List<Extension> extensions() {
            return List.of(new Probe());
        }
    }

    @Test
    void framesOfAnyCostComeEvenlyOnACoarseTimer() {
        Random costs = new Random(1);
        Tickwork game = Tickwork.game("Idle", Idle::new);
        try (Engine engine = game.start(new Windows(), Options.NONE)) {
            engine.view().find(Steering.class).setDriver(ticksDue -> clock.advance(costs.nextLong(14 * MILLI)));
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
        Desktop.SYSTEM.sleep(1);
        long start = System.nanoTime();
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 20; i++) Desktop.SYSTEM.sleep(1);
        long garbage = threads.getCurrentThreadAllocatedBytes() - before;
        assertThat(System.nanoTime() - start).isGreaterThanOrEqualTo(20 * MILLI);
        assertThat(garbage).isZero();
    }
}
