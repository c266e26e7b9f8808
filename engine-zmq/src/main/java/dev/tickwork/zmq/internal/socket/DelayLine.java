package dev.tickwork.zmq.internal.socket;

import dev.tickwork.match.spi.Lag;
import java.util.SplittableRandom;

/** Gives messages in one direction their added delay. Like TCP, it never lets one overtake another. */
final class DelayLine {
    private final Lag lag;
    private final SplittableRandom random = new SplittableRandom();
    private long last = System.nanoTime();

    DelayLine(Lag lag) {
        this.lag = lag;
    }

    /** Returns when a message that enters now comes out, on {@link System#nanoTime}. */
    long next() {
        long at = System.nanoTime() + lag.oneWayNanos(random);
        last = at - last > 0 ? at : last;
        return last;
    }
}
