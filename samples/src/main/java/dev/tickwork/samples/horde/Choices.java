package dev.tickwork.samples.horde;

import dev.tickwork.core.Seat;
import dev.tickwork.core.Tick;
import dev.tickwork.math.Rng;
import dev.tickwork.samples.horde.Horde.Pick;
import java.util.List;

/** What one player is being asked: first for a keeper, and then for a card at each level. */
final class Choices {
    /** How long friends play on before a player's choice is made for them. */
    static final int PATIENCE = 15 * Horde.SECOND;

    /** The cards wait this long to show, so that neither a dash nor a double click picks one. */
    private static final int FANFARE = 24;

    /** Someone who joins late chooses this many of the cards that they missed, and is dealt the rest. */
    private static final int MOST_OWED = 3;

    final Offer offer = new Offer();

    private int made;

    int waited;
    private int owed;
    private int fanfare;

    boolean isOpen() {
        return made == 0 || owed > 0;
    }

    boolean isShowing() {
        return isOpen() && fanfare == 0;
    }

    void owe(int cards, Kit kit, Rng random) {
        if (cards > 0 && !isOpen()) {
            offer.deal(kit, random);
            fanfare = FANFARE;
        }
        owed += cards;
    }

    void step(Hero hero, Seat seat, boolean othersPlay, Tick tick) {
        if (fanfare > 0) fanfare--;
        if (!isShowing()) return;
        if (othersPlay) waited++;
        if (seat.message() instanceof Pick pick && allows(hero, pick.index())) {
            choose(hero, pick.index(), tick);
        } else if (waited >= PATIENCE) {
            choose(hero, 0, tick);
        }
    }

    private boolean allows(Hero hero, int index) {
        List<Keeper> keepers = Keeper.TABLE.rows();
        if (made > 0) return index >= 0 && index < Offer.SIZE;
        return index >= 0 && index < keepers.size() && keepers.get(index).isUnlocked(hero.progress);
    }

    private void choose(Hero hero, int index, Tick tick) {
        if (made == 0) hero.become(Keeper.TABLE.rows().get(index));
        else take(hero, offer.get(index), tick);
        while (owed > MOST_OWED) {
            offer.deal(hero.kit, tick.random());
            take(hero, offer.get(0), tick);
        }
        if (owed > 0) offer.deal(hero.kit, tick.random());
        made++;
        fanfare = FANFARE / 2;
        waited = 0;
        tick.play(Sounds.PICK).onlyFor(hero.seat);
    }

    private void take(Hero hero, Card card, Tick tick) {
        owed--;
        hero.kit.take(card);
        if (card == Charm.PIE || card == Charm.HEART) hero.heal(40);
        if (card instanceof Weapon weapon && weapon.isFusion() && hero.kit.level(weapon) == 1) {
            tick.play(Sounds.FUSE);
            tick.play(Art.GLORY).at(hero.at.x(), hero.at.y());
        }
    }
}
