package dev.tickwork.samples.manual;

import dev.tickwork.math.Ease;
import dev.tickwork.math.Maths;
import dev.tickwork.time.Clock;
import dev.tickwork.time.FixedStep;
import dev.tickwork.time.Timeline;
import dev.tickwork.time.Timer;

/** The examples in docs/time.md, which are compiled and not run. */
abstract class TimeExamples {
    private boolean running;

    void loop() {
        Timeline time = new Timeline(Clock.system());
        FixedStep step = new FixedStep(time, 60, 5); // ticks a second, catch-up limit
        while (running) {
            for (int due = step.ticksDue(); due > 0; due--) {
                simulate();
            }
            draw(step.alpha()); // how far this frame is into the next tick
        }
    }

    private final Timer fuse = new Timer();

    void light() {
        fuse.start(90); // or repeat(90); at least 1 tick
    }

    void step() {
        if (fuse.tick()) explode();
    }

    void ease(Timer drop) {
        float y = Maths.lerp(-20, 90, Ease.BOUNCE_OUT.apply(drop.progress()));
    }

    abstract void simulate();

    abstract void draw(float alpha);

    abstract void explode();
}
