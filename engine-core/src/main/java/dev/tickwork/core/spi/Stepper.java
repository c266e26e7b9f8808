package dev.tickwork.core.spi;

import dev.tickwork.core.Simulation;

/** How a {@link Driver} runs ticks, so that the other parts hear of them. */
public interface Stepper {
    /** Steps the shown simulation on its current inputs, then plays its effects, shows the tick and settles it. */
    void stepConfirmed();

    /** Steps any simulation on its current inputs, and tells the other parts of nothing but a crash. */
    void step(Simulation simulation);

    /** Says that the shown simulation moved on by one new tick. */
    void shown();

    /** Says that the tick which {@code confirmed} has just run is final, and plays the effects that waited for that. */
    void settle(Simulation confirmed);
}
