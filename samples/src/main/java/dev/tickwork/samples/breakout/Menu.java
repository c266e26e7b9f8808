package dev.tickwork.samples.breakout;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Pilot;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Tick;
import dev.tickwork.math.Trig;
import dev.tickwork.samples.breakout.Breakout.Action;

/** The title screen. */
final class Menu implements Scene {
    private static final Power[] POWERS = Power.values();

    @Override
    public boolean isMenu() {
        return true;
    }

    @Override
    public void enter(Tick tick) {
        tick.music(Sounds.MENU);
    }

    @Override
    public void step(Tick tick) {
        if (tick.anyPressed(Action.FIRE)) {
            tick.play(Sounds.START);
            tick.goTo(new Level(1, new Score()));
        }
    }

    @Override
    public void autopilot(Pilot pilot) {
        pilot.tapEvery(45, Action.FIRE);
    }

    @Override
    public void draw(Canvas canvas) {
        long now = canvas.tick();
        canvas.sprite(Art.SKIES.get(0), 0, 0);
        for (int i = 0; i < Art.LOGO.size(); i++) {
            canvas.sprite(Art.LOGO.get(i), 60 + 45 * i, 44 + 4 * Trig.sin(now * 0.06f - i * 0.7f));
        }
        canvas.text("Press Enter to play", 240, 134)
                .size(16)
                .centered()
                .color(Art.GOLD)
                .alpha(0.75f + 0.25f * Trig.sin(now * 0.1f))
                .shadow(Art.INK);
        for (Power power : POWERS) {
            float x = 96 + 72 * power.icon;
            canvas.sprite(Art.CAPSULES.get(power.icon).at(now), x, 176).centered();
            canvas.text(power.label, x, 191).centered().shadow(Art.INK);
        }
        canvas.text(
                        "Arrows, mouse or pad: move    Space or click: serve and fire\nA friend joins with J, L and I",
                        240,
                        240)
                .centered()
                .color(Art.DIM)
                .shadow(Art.INK);
    }
}
