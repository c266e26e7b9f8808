package dev.tickwork.samples.tutorial;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.samples.tutorial.Swarm.Action;

/** The second scene. */
record GameOver(int score, int wave) implements Game {
    @Override
    public void step(Tick tick) {
        if (tick.anyPressed(Action.START)) tick.goTo(new Arena());
    }

    @Override
    public void draw(Canvas canvas) {
        Neon.floor(canvas);
        canvas.screen().text("SWARMED", 320, 140).size(48).centered().color(0xFF4F8B);
        canvas.text("Wave ", 320, 195)
                .append(wave)
                .append("   Score ")
                .append(score)
                .size(16)
                .centered();
        canvas.text("Enter to play again, or hold R to undo it", 320, 230).centered();
    }
}
