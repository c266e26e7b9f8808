package dev.tickwork.samples.horde;

import dev.tickwork.math.Position;
import org.jspecify.annotations.Nullable;

/** One thing that a weapon has let loose. Its weapon's pattern says how it moves and what the fields mean. */
final class Shot {
    final Position at = new Position();

    /** Null for the flash of an explosion, which is only for show. */
    @Nullable
    Weapon weapon;

    int seat;
    int age;
    int life;
    int pierce;
    float damage;
    float size;
    float angle;

    /** How much larger than at its first level the weapon was. */
    float reach;

    /** How far it flies in a tick, or where a stroke of lightning ends. */
    float dx;

    float dy;
    boolean isLightning;
}
