package dev.tickwork.samples.horde;

import dev.tickwork.math.Rng;
import java.util.Arrays;
import java.util.List;

/** The three cards that a hero may choose from. */
final class Offer {
    static final int SIZE = 3;

    private final Card[] cards = {Charm.PIE, Charm.PIE, Charm.PIE};

    Card get(int index) {
        return cards[index];
    }

    void deal(Kit kit, Rng random) {
        Arrays.fill(cards, Charm.PIE);
        for (int i = 0; i < SIZE; i++) cards[i] = draw(kit, random);
    }

    /** Each card in turn replaces the choice so far with its share of the odds, so no list is needed. */
    private Card draw(Kit kit, Rng random) {
        List<Weapon> weapons = Weapon.TABLE.rows();
        Card drawn = Charm.PIE;
        int total = 0;
        for (int i = 0; i < weapons.size() + Charm.LASTING.size(); i++) {
            Card card = i < weapons.size() ? weapons.get(i) : Charm.LASTING.get(i - weapons.size());
            if (!kit.canTake(card) || isDealt(card)) continue;
            int odds = odds(card, kit);
            total += odds;
            if (random.nextInt(total) < odds) drawn = card;
        }
        return drawn;
    }

    /** The deck leans towards finishing what a player has begun, and a fusion that is ready all but always shows. */
    private static int odds(Card card, Kit kit) {
        if (!(card instanceof Weapon weapon)) return 2;
        if (kit.level(weapon) > 0) return 4;
        if (weapon.isFusion()) return 10_000;
        return kit.level(weapon.partner()) > 0 ? 6 : 2;
    }

    private boolean isDealt(Card card) {
        for (Card dealt : cards) {
            if (dealt.id().equals(card.id())) return true;
        }
        return false;
    }
}
