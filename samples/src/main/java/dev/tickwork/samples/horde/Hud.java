package dev.tickwork.samples.horde;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.Texts;
import dev.tickwork.math.Position;
import dev.tickwork.math.Trig;

/** What lies over the arena: the level, the clock, each hero's kit, warnings, and arrows to what is out of sight. */
final class Hud {
    private static final int WARNING_SECONDS = 4;
    private static final int HINT_SECONDS = 7;

    private Hud() {}

    static void draw(Canvas canvas, Night night) {
        Texts texts = canvas.view().texts();
        Party party = night.party;
        canvas.screen();
        bar(canvas, 0, 0, Horde.WIDTH, 4, party.xp / party.xpToNextLevel(), Art.BLUE);
        appendTime(centred(canvas, "", 16).size(16), night.seconds());
        centred(canvas, texts.format("level").with("count", party.level), 30).color(Art.BLUE);
        canvas.text("", 475, 266)
                .append(Art.SKULL)
                .append(" ")
                .append(night.foeCount())
                .anchor(1, 1)
                .outline(Art.INK, 1);
        for (int i = 0; i < party.heroes.size(); i++) drawHero(canvas, party.heroes.get(i));
        pointOut(canvas, night);

        Wave wave = night.director.wave();
        if (night.clock > 0 && wave.omen() != Wave.Omen.NONE && night.seconds() < wave.second() + WARNING_SECONDS) {
            centred(canvas, texts.get(wave.omen().warning), 66).size(16).color(Art.RED);
        }
        if (night.clock > 0 && night.seconds() < HINT_SECONDS) centred(canvas, texts.get("hint"), 90);
        if (night.boss.isIn(night.foes)) {
            centred(canvas, texts.get("king"), 247).color(Art.PINK);
            bar(canvas, 140, 254, 200, 6, night.boss.healthShare(night.foes), Art.PINK);
        }
    }

    private static void drawHero(Canvas canvas, Hero hero) {
        float x = hero.seat < 2 ? 5 + 96 * hero.seat : 404 - 96 * (3 - hero.seat);
        canvas.text(canvas.view().seatName(hero.seat), x, 6)
                .crop(-1, -1, 90, 12)
                .color(Art.CLOAKS.get(hero.seat))
                .outline(Art.INK, 1);
        bar(canvas, x, 17, 71, 5, hero.health / hero.maxHealth(), Art.RED);
        drawWeapons(canvas, hero.kit, x, 24);
        for (int i = 0, shown = 0; i < Charm.LASTING.size(); i++) {
            Charm charm = Charm.LASTING.get(i);
            if (hero.kit.level(charm) > 0)
                canvas.sprite(Art.ICONS.get(charm.icon()), x + 12 * shown++, 45).size(11, 11);
        }
        if (hero.hurtTicks > 0 && canvas.view().isLocal(hero.seat)) {
            canvas.rect(0, 0, Horde.WIDTH, Horde.HEIGHT)
                    .outline(5)
                    .color(Art.RED)
                    .alpha(hero.hurtTicks / 20f);
        }
    }

    static void drawWeapons(Canvas canvas, Kit kit, float left, float y) {
        for (int i = 0; i < Kit.SLOTS; i++) {
            Kit.Slot slot = kit.slots[i];
            float x = left + 18 * i;
            canvas.rect(x, y, 17, 20).color(Art.INK).alpha(0.7f);
            if (slot.weapon == null) continue;
            canvas.sprite(Art.ICONS.get(slot.weapon.icon()), x, y);
            int color = slot.weapon.isFusion() ? Art.PINK : Art.GOLD;
            for (int pip = 0; pip < slot.level; pip++)
                canvas.rect(x + 1 + 3 * pip, y + 17, 2, 2).color(color);
        }
    }

    private static void pointOut(Canvas canvas, Night night) {
        for (int i = 0; i < night.party.heroes.size(); i++) {
            Hero hero = night.party.heroes.get(i);
            arrow(canvas, hero.at, hero.isDown() ? Art.GRAVE : Art.LANTERN, Art.CLOAKS.get(hero.seat));
        }
        for (int i = 0; i < night.loot.drops.size(); i++) {
            Loot.Drop drop = night.loot.drops.get(i);
            if (drop.kind == Loot.Kind.CHEST) arrow(canvas, drop.at, Art.CHEST, Art.GOLD);
        }
        if (night.boss.isIn(night.foes)) arrow(canvas, night.foes.crowd.drawnAt(night.boss.foe), Art.SKULL, Art.PINK);
    }

    private static void arrow(Canvas canvas, Position target, Sprite icon, int color) {
        float dx = canvas.camera().toScreenX(canvas.x(target)) - Horde.WIDTH / 2f;
        float dy = canvas.camera().toScreenY(canvas.y(target)) - Horde.HEIGHT / 2f;
        float beyond = Math.max(Math.abs(dx) / (Horde.WIDTH / 2f), Math.abs(dy) / (Horde.HEIGHT / 2f));
        if (beyond <= 1) return;
        float x = Horde.WIDTH / 2f + 0.88f * dx / beyond;
        float y = Horde.HEIGHT / 2f + 0.84f * dy / beyond;
        canvas.sprite(Art.ARROW, x, y)
                .anchor(-0.2f, 0.5f)
                .rotation(Trig.atan2(dy, dx))
                .color(color);
        canvas.sprite(icon, x, y).centered();
    }

    static void bar(Canvas canvas, float x, float y, float width, float height, float share, int color) {
        canvas.rect(x, y, width, height).color(Art.INK);
        canvas.rect(x + 1, y + 1, (width - 2) * share, height - 2).color(color);
    }

    static Drawing.OfText centred(Canvas canvas, CharSequence text, float y) {
        return canvas.text(text, Horde.WIDTH / 2f, y)
                .centered()
                .color(Art.CREAM)
                .outline(Art.INK, 1);
    }

    static void appendTime(Drawing.OfText text, int seconds) {
        text.append(seconds / 60).append(seconds % 60 < 10 ? ":0" : ":").append(seconds % 60);
    }
}
