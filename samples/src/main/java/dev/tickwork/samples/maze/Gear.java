package dev.tickwork.samples.maze;

import java.util.List;

/** Something that a broken block left behind. */
final class Gear {
    enum Kind {
        POWDER("Longer blast"),
        SATCHEL("More dynamite"),
        BOOTS("Speed");

        static final List<Kind> ALL = List.of(values());

        final String label;

        Kind(String label) {
            this.label = label;
        }
    }

    Kind kind = Kind.POWDER;
    int cell;

    void equip(Mole mole) {
        if (kind == Kind.POWDER) mole.reach = Math.min(5, mole.reach + 1);
        if (kind == Kind.SATCHEL) mole.sticks = Math.min(Bombs.MOST_EACH, mole.sticks + 1);
        if (kind == Kind.BOOTS) mole.boots = Math.min(3, mole.boots + 1);
    }
}
