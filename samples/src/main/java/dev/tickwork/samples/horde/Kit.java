package dev.tickwork.samples.horde;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The weapons and charms that one hero carries. */
final class Kit {
    static final int SLOTS = 4;
    static final int MAX_LEVEL = 5;

    /** Two partners can fuse once both have this level. */
    static final int FUSING_LEVEL = MAX_LEVEL;

    static final class Slot {
        @Nullable
        Weapon weapon;

        int level;
        int cooldown;
    }

    final Slot[] slots = {new Slot(), new Slot(), new Slot(), new Slot()};
    private final int[] charms = new int[Charm.LASTING.size()];

    /** Returns a card's level, which is 0 until it is taken. */
    int level(Card card) {
        if (card instanceof Charm) return card == Charm.PIE ? 0 : charms[Charm.LASTING.indexOf(card)];
        Slot slot = slotOf(card.id());
        return slot == null ? 0 : slot.level;
    }

    /** Returns what a charm multiplies by. */
    float bonus(Charm charm) {
        return 1 + charm.gain * level(charm);
    }

    boolean canTake(Card card) {
        int level = level(card);
        if (level > 0 || !(card instanceof Weapon weapon)) return level < MAX_LEVEL;
        if (weapon.isFusion()) return isRipe(weapon.first()) && isRipe(weapon.second());
        return emptySlot() != null && !hasFused(weapon);
    }

    void take(Card card) {
        if (card instanceof Weapon weapon) arm(weapon);
        else if (card != Charm.PIE) charms[Charm.LASTING.indexOf(card)]++;
    }

    private void arm(Weapon weapon) {
        for (Slot slot : slots) {
            if (slot.weapon != null && weapon.isMadeFrom(slot.weapon)) slot.weapon = null;
        }
        Slot slot = slotOf(weapon.id());
        if (slot == null) {
            slot = Objects.requireNonNull(emptySlot());
            slot.weapon = weapon;
            slot.level = 0;
            slot.cooldown = 0;
        }
        slot.level++;
    }

    private boolean isRipe(String id) {
        Slot slot = slotOf(id);
        return slot != null && slot.level >= FUSING_LEVEL;
    }

    private boolean hasFused(Weapon part) {
        for (Slot slot : slots) {
            if (slot.weapon != null && slot.weapon.isMadeFrom(part)) return true;
        }
        return false;
    }

    private @Nullable Slot slotOf(String id) {
        for (Slot slot : slots) {
            if (slot.weapon != null && slot.weapon.id().equals(id)) return slot;
        }
        return null;
    }

    private @Nullable Slot emptySlot() {
        for (Slot slot : slots) {
            if (slot.weapon == null) return slot;
        }
        return null;
    }
}
