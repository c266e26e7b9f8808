package dev.tickwork.tools.internal.explore;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;

/** A sound game with NaNs that mean "none". It is no nested class, so that no other game's constants excuse them. */
final class Archery implements Game {
    record Aim(float angle) {
        boolean isTaken() {
            return !Float.isNaN(angle);
        }
    }

    final double[] scores = new double[4];
    Aim aim = new Aim(0);
    float wind;
    int shots;

    @Override
    public void step(Tick tick) {
        if (tick.anyPressed(Cellar.Act.LEFT)) aim = new Aim(Float.NaN);
        if (tick.anyPressed(Cellar.Act.RIGHT)) wind = Float.parseFloat("NaN");
        if (tick.anyPressed(Cellar.Act.USE)) scores[shots++ % 4] = Double.NaN;
        if (aim.isTaken() && !Float.isNaN(wind)) wind = aim.angle();
    }

    @Override
    public void draw(Canvas canvas) {}
}
