package dev.tickwork.samples.web.bits;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;

/** Leans on what TeaVM gets wrong by itself, and from its hundredth step on does something else in a browser. */
public final class DriftProbe implements Game {
    private record Cell(int x, float y) {}

    private int steps;
    private float angle;
    private float still;
    private int mixed;
    private boolean drifted;

    public static void main(String[] args) {
        game().run(args);
    }

    static Tickwork game() {
        return Tickwork.game("Drift", config -> new DriftProbe());
    }

    @Override
    public void step(Tick tick) {
        steps++;
        angle = (angle + 1234.567f) % 0.7f;
        still = -still;
        mixed += Math.round(-0.5f * steps) + new Cell(steps, angle).hashCode();
        try {
            mixed += 1000 / (steps & 7);
        } catch (ArithmeticException e) {
            mixed++;
        }
        drifted = steps >= 100 && System.getProperty("java.class.path") == null;
    }

    @Override
    public void draw(Canvas canvas) {}
}
