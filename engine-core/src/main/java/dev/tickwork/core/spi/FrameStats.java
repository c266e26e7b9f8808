package dev.tickwork.core.spi;

/** Where one frame's time went, in nanoseconds. The loop overwrites it in every frame. */
public final class FrameStats {
    public long inputNanos;
    public long stepNanos;
    public long drawNanos;
    public long presentNanos;
    public int ticks;
    public int drawCalls;

    public FrameStats() {}
}
