package dev.tickwork.samples.adventure;

import dev.tickwork.assets.TileMap;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Texts;
import dev.tickwork.core.Tick;
import dev.tickwork.math.Rng;
import dev.tickwork.samples.adventure.Adventure.Action;
import dev.tickwork.samples.common.EndScreen;

/** The last screen: the fleet comes home, or the party is out of hearts and may try that map again. */
final class Ending extends EndScreen {
    private final Quest quest;
    private final TileMap map;
    private final String entrance;

    Ending(Quest quest, TileMap map, String entrance) {
        super(quest.has(Quest.LIT));
        this.quest = quest;
        this.map = map;
        this.entrance = entrance;
    }

    @Override
    public void enter(Tick tick) {
        tick.music(won ? Sounds.NIGHT : null);
        tick.play(won ? Sounds.GOAL : Sounds.OVER);
    }

    @Override
    public void step(Tick tick) {
        age++;
        if (won && age % 50 == 0) {
            Rng random = tick.random();
            tick.play(Art.FIREWORK)
                    .at(random.nextInt(150, 300), random.nextInt(20, 90))
                    .color(Art.CHIME_COLORS[age / 50 % 4]);
        }
        if (!takesInput() || !tick.anyPressed(Action.USE)) return;
        quest.hearts = quest.maxHearts();
        tick.goTo(won ? new Menu(quest.firstMap) : new Area(map, entrance, quest));
    }

    @Override
    public void draw(Canvas canvas) {
        if (won) {
            Backdrop.lit(canvas, age);
        } else {
            Backdrop.dark(canvas, 0x383870);
        }
        canvas.layer(200); // Over the fireworks.
        Texts texts = canvas.view().texts();
        canvas.text(texts.get(won ? "won.title" : "lost.title"), 212, 38)
                .size(16)
                .centered()
                .color(Art.GOLD)
                .shadow(Art.INK)
                .alpha(arrival());
        canvas.text(texts.get(won ? "won.text" : "lost.text"), 212, 52)
                .anchor(0.5f, 0)
                .color(Art.CREAM)
                .shadow(Art.INK)
                .alpha(arrival());
        if (takesInput()) {
            canvas.text(texts.get(won ? "won.prompt" : "lost.prompt"), 212, 86)
                    .centered()
                    .color(Art.GOLD)
                    .shadow(Art.INK);
        }
        canvas.rect(0, 0, Adventure.WIDTH, Adventure.HEIGHT)
                .color(won ? Art.CREAM : Art.INK)
                .alpha(1 - arrival());
    }
}
