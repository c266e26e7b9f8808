package dev.tickwork.samples.horde;

import dev.tickwork.core.Tick;
import dev.tickwork.math.Trig;
import dev.tickwork.physics.Crowd;

/** What some species do besides walking and biting. */
final class Tricks {
    private static final float SPIT_RANGE = 130;
    private static final float SLAM_RANGE = 70;

    private Tricks() {}

    /** Called whenever a foe thinks. {@code thought} counts those times, from a start that differs between foes. */
    static void play(Species species, long foe, int thought, Night night, Tick tick) {
        if (species.trick() != Species.Trick.SPIT && species.trick() != Species.Trick.SLAM) return;
        Crowd<Void> crowd = night.foes.crowd;
        float x = crowd.x(foe);
        float y = crowd.y(foe);
        Hero prey = night.party.nearest(x, y);
        if (prey == null) return;
        float distance = prey.distanceTo(x, y);
        if (species.trick() == Species.Trick.SLAM) {
            if (distance < SLAM_RANGE && thought % 45 == 0)
                night.threats.mark(prey.at.x(), prey.at.y(), 30, species.bite());
        } else if (distance < SPIT_RANGE) {
            crowd.setVelocity(foe, 0, 0);
            if (thought % 70 != 0) return;
            night.threats.spit(x, y, Trig.atan2(prey.at.y() - y, prey.at.x() - x), species.bite());
            tick.play(Sounds.SPIT).at(x, y);
        }
    }

    static void die(Species species, float x, float y, Night night, Tick tick) {
        switch (species.trick()) {
            case BURST -> night.shots.blast(x, y, 20, 8 * night.director.toughness(night), 160, night.foes, tick);
            case SLAM -> {
                night.loot.drop(Loot.Kind.CHEST, x, y);
                tick.play(Sounds.BOOM).at(x, y).pitch(0.7f);
                tick.shake(4);
            }
            case REIGN -> night.breakDawn(x, y, tick);
            default -> {}
        }
    }
}
