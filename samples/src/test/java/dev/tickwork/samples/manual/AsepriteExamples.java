package dev.tickwork.samples.manual;

import dev.tickwork.assets.Aseprite;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.math.Position;

/** The examples in docs/aseprite.md, which are compiled and not run. */
abstract class AsepriteExamples implements Game {
    private final Position position = new Position();
    private boolean running;
    private int age;

    @Override
    public void step(Tick tick) {
        age++;
    }

    static final Aseprite HERO = Aseprite.of("hero.aseprite"); // or "hero.json"

    @Override
    public void draw(Canvas canvas) {
        canvas.sprite(HERO.animation(running ? "run" : "idle").at(age), position);
    }
}
