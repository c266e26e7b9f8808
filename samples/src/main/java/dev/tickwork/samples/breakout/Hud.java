package dev.tickwork.samples.breakout;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.math.Ease;
import dev.tickwork.ui.PoolBar;

/** Draws the panels beside the field and the messages over it. */
final class Hud {
    private static final float LEFT_PANEL = 38;
    private static final float RIGHT_PANEL = 442;
    private static final float BAR_WIDTH = 60;
    private static final Power[] POWERS = Power.values();

    private Hud() {}

    static void draw(Level level, Canvas canvas) {
        drawFigure(canvas, "Score", level.score.points, 14);
        drawFigure(canvas, "Level", level.number, 54);
        drawLabel(canvas, "Lives", LEFT_PANEL, 94);
        for (int i = 0; i < level.score.lives; i++) {
            canvas.sprite(Art.HEART, LEFT_PANEL + 11 * (i - (level.score.lives - 1) / 2f), 108)
                    .centered();
        }
        if (level.bricks.multiplier() > 1) {
            drawLabel(canvas, "Combo", LEFT_PANEL, 134);
            canvas.text("x", LEFT_PANEL, 150)
                    .append(level.bricks.multiplier())
                    .size(16)
                    .centered()
                    .color(Art.GOLD);
        }
        drawLabel(canvas, "Ball pool", RIGHT_PANEL, 14);
        PoolBar.draw(canvas, level.balls, "Used", RIGHT_PANEL - BAR_WIDTH / 2, 22, BAR_WIDTH);
        drawPowers(canvas, level.powerUps);
        canvas.text("R  rewind\nP  pause\n[  slower\n]  faster", RIGHT_PANEL - BAR_WIDTH / 2, 262)
                .anchor(0, 1)
                .color(Art.DIM);
        switch (level.phase) {
            case SERVING -> drawMessage(canvas, level, Layouts.NAMES.get(level.number - 1), "Space or click to serve");
            case CLEARED -> drawMessage(canvas, level, "Level clear!", "");
            case PLAYING, LOST_BALL -> {}
        }
    }

    private static void drawFigure(Canvas canvas, String label, int value, float y) {
        drawLabel(canvas, label, LEFT_PANEL, y);
        canvas.text("", LEFT_PANEL, y + 15).append(value).size(16).centered();
    }

    private static void drawPowers(Canvas canvas, PowerUps powerUps) {
        float y = 66;
        for (Power power : POWERS) {
            if (!powerUps.isOn(power)) continue;
            canvas.sprite(Art.CAPSULES.get(power.icon).at(0), RIGHT_PANEL - BAR_WIDTH / 2, y)
                    .anchor(0, 0.5f);
            canvas.text(power.label, RIGHT_PANEL - 8, y).anchor(0, 0.5f);
            drawBar(canvas, y + 8, (float) powerUps.ticksLeft(power) / power.ticks, Art.GOLD);
            y += 28;
        }
    }

    private static void drawMessage(Canvas canvas, Level level, String title, String hint) {
        float arrival = Ease.BACK_OUT.apply(Math.min(1, level.phaseAge / 20f));
        canvas.text(title, Field.MIDDLE, 185)
                .size(16)
                .centered()
                .scale(arrival)
                .color(Art.GOLD)
                .shadow(Art.INK);
        canvas.text(hint, Field.MIDDLE, 205).centered().shadow(Art.INK);
    }

    private static void drawLabel(Canvas canvas, String label, float x, float y) {
        canvas.text(label, x, y).centered().color(Art.DIM);
    }

    private static void drawBar(Canvas canvas, float y, float share, int color) {
        canvas.rect(RIGHT_PANEL - BAR_WIDTH / 2, y, BAR_WIDTH, 5).color(Colors.mix(Art.INK, Art.DIM, 0.25f));
        canvas.rect(RIGHT_PANEL - BAR_WIDTH / 2, y, BAR_WIDTH * share, 5).color(color);
    }
}
