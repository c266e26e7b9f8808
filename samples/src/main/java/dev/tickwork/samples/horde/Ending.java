package dev.tickwork.samples.horde;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Texts;
import dev.tickwork.core.Tick;
import dev.tickwork.math.Ease;
import dev.tickwork.math.Trig;
import dev.tickwork.samples.common.EndScreen;
import dev.tickwork.samples.horde.Horde.Action;

/** The last screen: how each hero did, and what this machine's player has earned. */
final class Ending extends EndScreen {
    private final Party party;
    private final int seconds;
    private final int embers;
    private final Chat chat;

    Ending(boolean won, Party party, int seconds, int embers, Chat chat) {
        super(won);
        this.embers = embers;
        this.party = party;
        this.seconds = seconds;
        this.chat = chat;
    }

    @Override
    public void enter(Tick tick) {
        tick.music(null);
        tick.play(won ? Sounds.WON : Sounds.OVER);
    }

    @Override
    public void step(Tick tick) {
        age++;
        chat.step(tick);
        if (takesInput() && tick.anyPressed(Action.DASH)) tick.goTo(new Menu(chat));
    }

    @Override
    public void draw(Canvas canvas) {
        Texts texts = canvas.view().texts();
        if (won) Backdrop.dawn(canvas);
        else Backdrop.night(canvas, Art.DIM);
        Hud.centred(canvas, texts.get(won ? "won" : "lost"), 34 * Ease.BOUNCE_OUT.apply(arrival()))
                .size(24)
                .color(won ? Art.GOLD : Art.RED);
        Hud.appendTime(
                Hud.centred(canvas, texts.format("summary").with("count", party.level), 60)
                        .append(" "),
                seconds);
        for (int i = 0; i < party.heroes.size(); i++) {
            drawHero(canvas, party.heroes.get(i), 240 + 112 * (i - (party.heroes.size() - 1) / 2f));
        }
        Hero mine = party.inSeat(canvas.view().seat());
        if (mine != null) drawRewards(canvas, mine);
        if (takesInput()) Hud.centred(canvas, texts.get("again"), 240).color(Art.GOLD);
        chat.draw(canvas);
    }

    private void drawHero(Canvas canvas, Hero hero, float x) {
        if (hero.keeper == null) return;
        canvas.rect(x - 52, 78, 104, 104).color(Art.INK).alpha(0.75f).rounded(4);
        float hop = won ? 5 * Math.abs(Trig.sin(age * 0.1f + hero.seat)) : 0;
        canvas.sprite(Art.hero(hero.keeper, hero.seat, 0), x, 126 - hop)
                .anchor(0.5f, 1)
                .scale(2);
        canvas.text(canvas.view().seatName(hero.seat), x, 136)
                .centered()
                .crop(-50, -8, 100, 16)
                .color(Art.CLOAKS.get(hero.seat));
        canvas.text(canvas.view().texts().format("felled").with("count", hero.kills), x, 148)
                .centered()
                .color(Art.CREAM);
        Hud.drawWeapons(canvas, hero.kit, x - 35, 157);
    }

    private void drawRewards(Canvas canvas, Hero hero) {
        Texts texts = canvas.view().texts();
        Hud.centred(canvas, texts.format("embers.earned").with("count", embers), 196)
                .color(Art.GOLD);
        Progress after = hero.progress.earn(0, seconds, won);
        float y = 207;
        for (int i = 0; i < Keeper.TABLE.rows().size(); i++) {
            Keeper keeper = Keeper.TABLE.rows().get(i);
            if (keeper.isUnlocked(hero.progress) || !keeper.isUnlocked(after)) continue;
            Hud.centred(canvas, texts.format("unlocked").with("name", texts.get(keeper.id())), y)
                    .color(Art.GREEN);
            y += 10;
        }
    }
}
