package dev.tickwork.samples.breakout;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Tick;
import dev.tickwork.math.Ease;
import dev.tickwork.math.Trig;
import dev.tickwork.samples.breakout.Breakout.Action;
import dev.tickwork.samples.common.EndScreen;

/** The last screen, for a game won or lost. */
final class Ending extends EndScreen {
    private final Score score;

    Ending(boolean won, Score score) {
        super(won);
        this.score = score;
    }

    @Override
    public void enter(Tick tick) {
        tick.music(null);
        tick.play(won ? Sounds.WON : Sounds.OVER);
    }

    @Override
    public void step(Tick tick) {
        age++;
        if (takesInput() && tick.anyPressed(Action.FIRE)) tick.goTo(new Menu());
    }

    @Override
    public void draw(Canvas canvas) {
        canvas.sprite(Art.SKIES.get(won ? 1 : 2), 0, 0);
        if (won) drawConfetti(canvas);
        canvas.text(won ? "You broke out!" : "Game over", 240, 80 * Ease.BOUNCE_OUT.apply(arrival()))
                .size(32)
                .centered()
                .color(won ? Art.GOLD : Art.RAINBOW.get(0))
                .shadow(Art.INK);
        canvas.text("Score ", 240, 130)
                .append(Math.round(score.points * arrival()))
                .size(16)
                .centered()
                .shadow(Art.INK);
        canvas.text("Best combo ", 240, 152).append(score.bestCombo).centered().shadow(Art.INK);
        if (takesInput())
            canvas.text("Press Enter", 240, 205).centered().color(Art.GOLD).shadow(Art.INK);
    }

    private void drawConfetti(Canvas canvas) {
        for (int i = 0; i < 48; i++) {
            float x = i * 173 % Breakout.WIDTH + 14 * Trig.sin(age * 0.03f + i);
            float y = (age * (0.5f + i % 5 * 0.15f) + i * 97) % (Breakout.HEIGHT + 30) - 20;
            canvas.sprite(Art.BRICKS.get(i % 6), x, y).scale(0.5f).rotation(age * 0.04f * (i % 3 - 1.2f) + i);
        }
    }
}
