package dev.tickwork.samples.tumble;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Tick;
import dev.tickwork.math.Ease;
import dev.tickwork.math.Trig;
import dev.tickwork.samples.common.EndScreen;
import dev.tickwork.samples.tumble.Tumble.Action;

/** The last screen, for a game won or lost. After a loss, the players may try the same level again. */
final class Ending extends EndScreen {
    private static final float MIDDLE = Tumble.WIDTH / 2f;
    private static final float FLOOR = 300;
    private static final int KNIGHTS = 14;

    private final Site site = new Site(new Ground(-200, FLOOR, 840, FLOOR));
    private final Stage stage;
    private final Catapult[] catapults;

    Ending(boolean won, Stage stage, Catapult[] catapults) {
        super(won);
        this.stage = stage;
        this.catapults = catapults;
    }

    @Override
    public void enter(Tick tick) {
        tick.play(won ? Sounds.WON : Sounds.OVER);
        // Beaten knights rain down, and winning ones stand in two rows.
        for (int i = 0; i < KNIGHTS; i++) {
            float x = MIDDLE + (i % 2 == 0 ? -1 : 1) * (200 + 8 * i);
            if (won) site.knight(x, -70 * i).goLimp();
            else site.knight(x, FLOOR);
        }
    }

    @Override
    public void step(Tick tick) {
        age++;
        site.world.step(tick.seconds());
        if (won && tick.every(20)) {
            tick.play(Art.STARS).at(60 + age * 37 % 520, 30 + age * 7 % 110).strength(2);
        }
        if (!takesInput() || !tick.anyPressed(Action.THROW)) return;
        for (Catapult catapult : catapults) catapult.score = 0;
        tick.goTo(won ? new Menu() : new Level(stage, catapults, tick.random()));
    }

    @Override
    public void draw(Canvas canvas) {
        SiteView.draw(site, stage, canvas);
        canvas.screen()
                .text(
                        won ? "Not a knight left standing!" : "The knights hold out",
                        MIDDLE,
                        90 * Ease.BOUNCE_OUT.apply(arrival()))
                .size(32)
                .centered()
                .color(won ? Art.GOLD : Art.CREAM)
                .outline(Art.INK, 2);
        float x = MIDDLE + 46;
        for (Catapult catapult : catapults) x -= catapult.hasPlayed ? 46 : 0;
        for (Catapult catapult : catapults) {
            if (!catapult.hasPlayed) continue;
            float y = FLOOR + 2 - (won ? 8 * Math.abs(Trig.sin(age * 0.1f + catapult.seat)) : 0);
            canvas.sprite(Art.ARM, x, y - 26).anchor(0.5f, 1).rotation(-0.7f).scale(2);
            canvas.sprite(Art.FRAMES.get(catapult.seat), x, y).anchor(0.5f, 1).scale(2);
            canvas.text("", x, FLOOR + 24)
                    .append(Math.round(catapult.score * arrival()))
                    .size(16)
                    .centered()
                    .color(Art.CREAM)
                    .outline(Art.INK, 1);
            x += 92;
        }
        if (!takesInput()) return;
        canvas.text(won ? "Press Enter" : "Press Enter to try this level again", MIDDLE, 160)
                .size(16)
                .centered()
                .color(Art.CREAM)
                .outline(Art.INK, 1);
    }
}
