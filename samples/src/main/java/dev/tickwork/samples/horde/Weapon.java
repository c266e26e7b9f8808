package dev.tickwork.samples.horde;

import dev.tickwork.ui.Table;

/**
 * A weapon at its first level: a row of {@code weapons.csv}. Times are in ticks, and lengths in pixels.
 *
 * @param size a shot's radius, a beam's length, or how far lightning jumps
 * @param speed pixels a second, but an orbit's radius, and a beam's radians a second
 * @param pierce how many foes a bolt or a chain hits
 * @param blast the radius of the explosion that ends a shot, or 0
 * @param first with {@code second}, the two weapons that fuse into this one; empty for a basic weapon
 */
record Weapon(
        String id,
        String about,
        int icon,
        Pattern pattern,
        float damage,
        int cooldown,
        int count,
        float size,
        float speed,
        int life,
        int pierce,
        float blast,
        float knock,
        String first,
        String second)
        implements Card {
    static final Table<Weapon> TABLE = Table.of("horde/weapons.csv", Weapon.class);

    enum Pattern {
        BOLT,
        ORBIT,
        PULSE,
        CHAIN,
        LOB,
        BOOMERANG,
        TRAIL,
        BEAM,
        SPIRAL,
        THUNDER
    }

    boolean isFusion() {
        return !first.isEmpty();
    }

    boolean isMadeFrom(Weapon part) {
        return first.equals(part.id) || second.equals(part.id);
    }

    /** Returns the weapon that this basic one fuses with. */
    Weapon partner() {
        for (int i = 0; i < TABLE.rows().size(); i++) {
            Weapon fusion = TABLE.rows().get(i);
            if (fusion.isMadeFrom(this)) return TABLE.get(fusion.first.equals(id) ? fusion.second : fusion.first);
        }
        throw new IllegalStateException("weapons.csv has no fusion that is made from " + id);
    }
}
