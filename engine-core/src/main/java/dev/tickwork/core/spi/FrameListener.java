package dev.tickwork.core.spi;

/** Does some work in each frame. It is not called until the first run has started. */
@FunctionalInterface
public interface FrameListener {
    /** A frame begins: the devices are up to date, and its ticks have not run yet. */
    void frame(float realSeconds);
}
