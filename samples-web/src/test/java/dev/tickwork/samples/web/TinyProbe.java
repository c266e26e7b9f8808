package dev.tickwork.samples.web;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;

/** The least that a game can be. Its own options choose a start and a tick to throw at. */
public final class TinyProbe implements Game {
    private final String start;
    private final int crashAt;
    private int steps;

    private TinyProbe(String start, int crashAt) {
        this.start = start;
        this.crashAt = crashAt;
    }

    public static void main(String[] args) {
        game().run(args);
    }

    static Tickwork game() {
        return Tickwork.game(
                        "Tiny",
                        config -> new TinyProbe(
                                config.options().getOrDefault("--start", "")
                                        + config.options().getOrDefault("--map", ""),
                                Integer.parseInt(config.options().getOrDefault("--crash-at", "-1"))))
                .option("--start", "A text that goes into the state.")
                .option("--crash-at", "The step that throws.")
                .fileOption("--map", "A name that goes into the state.");
    }

    @Override
    public void step(Tick tick) {
        if (++steps == crashAt) throw new IllegalStateException(start);
    }

    @Override
    public void draw(Canvas canvas) {
        canvas.rect(steps % 640, 100, 20, 20);
    }
}
