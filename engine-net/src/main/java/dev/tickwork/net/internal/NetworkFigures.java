package dev.tickwork.net.internal;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.FrameListener;
import dev.tickwork.match.MatchStatus;
import dev.tickwork.ui.DebugOverlay;
import java.util.List;
import java.util.function.LongSupplier;

/** The match's lines in the debug overlay. */
final class NetworkFigures implements FrameListener, DebugOverlay.Section {
    private final MatchStatus match;
    private final Simulation shown;
    private final Rate sent;
    private final Rate received;
    private final Rate rollbacks;
    private final Rate repeatedTicks;
    private float sinceSample;

    /** How fast a counter grew over the last second. */
    private static final class Rate {
        final LongSupplier counter;
        long last;
        double perSecond;

        Rate(LongSupplier counter) {
            this.counter = counter;
        }

        void sample(float elapsed) {
            long now = counter.getAsLong();
            perSecond = (double) (now - last) / elapsed;
            last = now;
        }
    }

    NetworkFigures(MatchStatus match, Simulation shown) {
        this.match = match;
        this.shown = shown;
        sent = new Rate(match::bytesSent);
        received = new Rate(match::bytesReceived);
        rollbacks = new Rate(match::rollbacks);
        repeatedTicks = new Rate(match::repeatedTicks);
    }

    @Override
    public void frame(float realSeconds) {
        sinceSample += realSeconds;
        if (sinceSample >= 1) {
            List.of(sent, received, rollbacks, repeatedTicks).forEach(rate -> rate.sample(sinceSample));
            sinceSample = 0;
        }
    }

    @Override
    public void describe(DebugOverlay.Lines lines) {
        lines.add("ping").append(match.pingMillis()).append(" ms");
        lines.add("predicted")
                .append(Math.max(0, shown.tick() - match.confirmedTick()))
                .append(" ticks");
        lines.add("rollbacks")
                .append(rollbacks.perSecond, 0)
                .append("/s, depth ")
                .append(rollbacks.perSecond == 0 ? 0 : repeatedTicks.perSecond / rollbacks.perSecond, 0);
        lines.add("net in").append(received.perSecond / 1000, 1).append(" kB/s");
        lines.add("net out").append(sent.perSecond / 1000, 1).append(" kB/s");
    }
}
