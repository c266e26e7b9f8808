package dev.tickwork.samples.tumble;

import dev.tickwork.core.Sound;

/** What a part is made of: how heavy and how tough it is, and how it sounds. */
@SuppressWarnings("ImmutableEnumChecker") // A sound is only a name.
enum Material {
    WOOD(1.2f, 300, Sounds.KNOCK, Sounds.SPLINTER, 0xE0A868),
    STONE(4, 380, Sounds.THUD, Sounds.CRUMBLE, 0xAAB4D4),
    GLASS(1, 110, Sounds.CLINK, Sounds.SHATTER, 0xC8F4FF),
    ROPE(3, 120, Sounds.KNOCK, Sounds.SNAP, 0xF2C48C),
    POWDER(1.5f, 170, Sounds.KNOCK, Sounds.BOOM, 0xF0524F),
    OAK(2.5f, Material.UNBREAKABLE, Sounds.KNOCK, Sounds.SPLINTER, 0xC48850),
    TIN(1, Material.UNBREAKABLE, Sounds.CLANK, Sounds.SNAP, 0xE4EBF7),
    CHAIN(3, Material.UNBREAKABLE, Sounds.CLANK, Sounds.SNAP, 0xFFF3A8),
    IRON(8, Material.UNBREAKABLE, Sounds.CLANK, Sounds.SNAP, 0xFFF3A8),
    GRANITE(5.5f, Material.UNBREAKABLE, Sounds.THUD, Sounds.CRUMBLE, 0xAAB4D4);

    static final float UNBREAKABLE = Float.MAX_VALUE;

    final float density;

    /** A part breaks once blows have changed its speed by this much in all, in px/s. */
    final float toughness;

    final Sound struck;
    final Sound broken;
    final int chipColor;

    Material(float density, float toughness, Sound struck, Sound broken, int chipColor) {
        this.density = density;
        this.toughness = toughness;
        this.struck = struck;
        this.broken = broken;
        this.chipColor = chipColor;
    }
}
