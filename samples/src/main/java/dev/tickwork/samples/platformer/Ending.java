package dev.tickwork.samples.platformer;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Pilot;
import dev.tickwork.core.Tick;
import dev.tickwork.math.Ease;
import dev.tickwork.samples.common.EndScreen;
import dev.tickwork.samples.platformer.WindUp.Action;

/** The last screen, for a game won or lost. A lost one can go on from the start of its level. */
final class Ending extends EndScreen {
    private final Journey journey;
    private final int level;

    Ending(Journey journey, int level, boolean won) {
        super(won);
        this.journey = journey;
        this.level = level;
    }

    @Override
    public void enter(Tick tick) {
        tick.music(null);
        tick.play(won ? Sounds.WON : Sounds.OVER);
    }

    @Override
    public void step(Tick tick) {
        if (won && tick.every(25)) {
            tick.play(Art.CONFETTI)
                    .at(tick.random().nextInt(WindUp.WIDTH), tick.random().nextInt(100));
        }
        age++;
        if (!takesInput() || !tick.anyPressed(Action.ACCEPT)) return;
        tick.goTo(won ? new Menu(journey.maps) : new Level(new Journey(journey.maps), level));
    }

    @Override
    public void autopilot(Pilot pilot) {
        if (!won && age > 3 * LOCKED_TICKS) pilot.tapEvery(45, Action.ACCEPT);
    }

    @Override
    public void draw(Canvas canvas) {
        Parade.draw(canvas, WindUp.MAPS.get(won ? 2 : 1), won ? "cheer" : "hurt");
        canvas.rect(122, 80, 140, 54).color(Art.INK).alpha(0.75f);
        Hud.caption(canvas, won ? "All wound up!" : "Run down", 50 * Ease.BOUNCE_OUT.apply(arrival()))
                .size(24)
                .color(Art.GOLD);
        Hud.caption(canvas, "Coins ", 93).append(Math.round(journey.coins * arrival()));
        Hud.caption(canvas, "Gems ", 107).append(journey.gems).append(" of ").append(journey.gemsOffered);
        Hud.caption(canvas, "Time ", 121).append(journey.ticks / 60).append(" s");
        if (takesInput()) Hud.caption(canvas, won ? "Press Enter" : "Press Enter to try the level again", 204);
    }
}
