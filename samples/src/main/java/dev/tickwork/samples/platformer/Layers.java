package dev.tickwork.samples.platformer;

/** The physics layers. A map's solids are on the first, as every body is unless told otherwise. */
final class Layers {
    static final int SOLID = 1;
    static final int HERO = 2;
    static final int ENEMY = 4;
    static final int SHOT = 8;

    private Layers() {}
}
