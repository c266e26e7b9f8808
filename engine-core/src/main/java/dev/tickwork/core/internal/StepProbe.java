package dev.tickwork.core.internal;

/** Measures ticks. It is called straight around each, so it sees nothing of the engine's other work. */
public interface StepProbe {
    void beforeStep();

    /** {@code inPlay} is false in a menu and on a tick that changed scene. */
    void afterStep(long tick, boolean inPlay);
}
