package dev.tickwork.core.internal.desktop;

import com.sun.management.ThreadMXBean;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Option;
import dev.tickwork.core.internal.StepProbe;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Reporter;
import dev.tickwork.core.spi.Wiring;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import org.slf4j.LoggerFactory;

/** Measures the bytes that ticks allocate. */
final class GarbageMeter implements StepProbe, Reporter {
    /** Ticks left out while buffers grow to their working size. */
    private static final int WARM_UP_TICKS = 600;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private long atStart;
    private long bytes;
    private long ticks;

    /** Brings {@code --stats}. */
    static final class Stats implements Extension {
        private static final Option<Boolean> STATS =
                Option.flag("--stats", "Report the mean bytes that a tick allocates in play.");

        @Override
        public int order() {
            return -100;
        }

        @Override
        public List<Option<?>> options() {
            return List.of(STATS);
        }

        @Override
        public void open(Wiring wiring) {
            if (wiring.options().has(STATS)) {
                wiring.add(new GarbageMeter());
            }
        }
    }

    @Override
    public void beforeStep() {
        atStart = threads.getCurrentThreadAllocatedBytes();
    }

    @Override
    public void afterStep(long tick, boolean inPlay) {
        if (inPlay && tick > WARM_UP_TICKS) {
            bytes += threads.getCurrentThreadAllocatedBytes() - atStart;
            ticks++;
        }
    }

    @Override
    public void finish(Map<String, String> lastLine) {
        lastLine.put("garbage", Long.toString(Math.round((double) bytes / Math.max(1, ticks))));
        LoggerFactory.getLogger(Engine.class)
                .info("{} ticks of play after tick {} allocated {} bytes in all", ticks, WARM_UP_TICKS, bytes);
    }
}
