package dev.tickwork.samples.horde;

import dev.tickwork.core.Tick;

/** A reason to cross the arena: a hero who lights one scatters the foes round it, and gets a gift. */
final class Brazier {
    static final int BURN_TICKS = 75 * Horde.SECOND;

    private static final float REACH = 18;

    final float x;
    final float y;
    int burning;

    Brazier(float x, float y) {
        this.x = x;
        this.y = y;
    }

    void step(Night night, Tick tick) {
        if (burning > 0) {
            burning--;
            return;
        }
        Hero hero = night.party.nearest(x, y);
        if (hero == null || hero.distanceTo(x, y) > REACH) return;
        burning = BURN_TICKS;
        night.foes.repel(x, y, 90, 420);
        boolean isHurt = hero.health < 0.7f * hero.maxHealth();
        night.loot.drop(isHurt ? Loot.Kind.PIE : Loot.Kind.MAGNET, x, y + 10);
        tick.play(Sounds.RISE).at(x, y).pitch(1.5f);
        tick.play(Art.GLORY).at(x, y - 8);
    }
}
