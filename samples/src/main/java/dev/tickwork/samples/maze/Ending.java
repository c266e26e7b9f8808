package dev.tickwork.samples.maze;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.core.Tick;
import dev.tickwork.math.Ease;
import dev.tickwork.math.Trig;
import dev.tickwork.samples.common.EndScreen;
import dev.tickwork.samples.maze.Maze.Action;

/** The last screen, for a game won or lost. */
final class Ending extends EndScreen {
    private final Crew crew;

    Ending(boolean won, Crew crew) {
        super(won);
        this.crew = crew;
    }

    @Override
    public void enter(Tick tick) {
        tick.play(won ? Sounds.WON : Sounds.OVER);
    }

    @Override
    public void step(Tick tick) {
        if (won && tick.every(24)) {
            tick.play(Art.FIREWORK).at(40 + age * 37 % 400, 20 + age * 7 % 50).color(Art.HATS.get(age / 24 % 4));
        }
        age++;
        if (takesInput() && tick.anyPressed(Action.BOMB)) tick.goTo(Menu.of(tick.config()));
    }

    @Override
    public void draw(Canvas canvas) {
        canvas.camera().zoom(1).centerOn(Maze.WIDTH / 2f, Maze.HEIGHT / 2f);
        canvas.sprite(Art.MEADOW, 0, 0).color(won ? Colors.WHITE : Art.DIM);
        canvas.screen()
                .text(won ? "You struck it rich!" : "Game over", 240, 48 * Ease.BOUNCE_OUT.apply(arrival()))
                .size(32)
                .centered()
                .color(won ? Art.GOLD : Art.RED)
                .shadow(Art.INK);
        canvas.text("Score ", 240, 124)
                .append(Math.round(crew.score * (double) arrival()))
                .size(16)
                .centered()
                .color(Art.CREAM)
                .shadow(Art.INK);
        float x = 280;
        for (Mole mole : crew.moles) x -= mole.hasPlayed ? 40 : 0;
        for (Mole mole : crew.moles) {
            if (!mole.hasPlayed) continue;
            Art.MoleLook look = Art.MOLES.get(mole.seat);
            float hop = won ? 8 * Math.abs(Trig.sin(age * 0.1f + mole.seat)) : 0;
            canvas.sprite((won ? look.cheer() : look.ouch()).at(age), x, Art.TUNNEL_FLOOR - hop)
                    .anchor(0.5f, 1)
                    .scale(2);
            canvas.text("Coins ", x, 198)
                    .append(mole.coins)
                    .centered()
                    .color(Art.HATS.get(mole.seat))
                    .shadow(Art.INK);
            x += 80;
        }
        if (takesInput())
            canvas.text("Press Enter", 240, 236).centered().color(Art.GOLD).shadow(Art.INK);
    }
}
