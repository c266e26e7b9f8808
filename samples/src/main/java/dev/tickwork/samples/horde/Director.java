package dev.tickwork.samples.horde;

import dev.tickwork.core.Tick;
import dev.tickwork.math.Position;
import dev.tickwork.math.Rng;
import dev.tickwork.math.Trig;
import dev.tickwork.physics.Crowd;
import java.util.List;

/** Sends in the foes, as {@code waves.csv} says. */
final class Director {
    /** A foe that is left this far behind is sent in afresh. */
    private static final float STRAY = 420;

    private static final int TRIES = 6;

    private final Position spot = new Position();
    private int index = -1;
    private float due;
    private long inspected = Crowd.NONE;

    Wave wave() {
        return Wave.TABLE.rows().get(Math.max(0, index));
    }

    float toughness(Night night) {
        return wave().toughness() * rivalry(night);
    }

    private static float rivalry(Night night) {
        return night.party.strength() * (night.isBloodMoon ? 1.7f : 1);
    }

    void step(Night night, Tick tick) {
        List<Wave> waves = Wave.TABLE.rows();
        if (index + 1 < waves.size() && night.seconds() >= waves.get(index + 1).second()) {
            index++;
            fulfil(wave().omen(), night, tick);
        }
        Wave wave = wave();
        Rng random = tick.random();
        for (int i = 0; i <= night.foes.size() / 200; i++) recallStray(night, random);
        for (due += wave.perSecond() * tick.seconds(); due >= 1; due--) {
            if (night.foes.size() >= wave.crowd() || !findSpot(night, random)) continue;
            night.foes.spawn(Species.TABLE.get(random.pick(wave.mix())), toughness(night), spot.x(), spot.y());
        }
    }

    /** Looks at the next foe in turn, so that running away does not leave the horde behind. */
    private void recallStray(Night night, Rng random) {
        Crowd<Void> crowd = night.foes.crowd;
        inspected = inspected == Crowd.NONE ? crowd.first() : crowd.next(inspected);
        if (inspected == Crowd.NONE || crowd.layer(inspected) != Foes.LAYER) return;
        if (isClear(night, crowd.x(inspected), crowd.y(inspected), STRAY) && findSpot(night, random)) {
            crowd.teleport(inspected, spot.x(), spot.y());
        }
    }

    private void fulfil(Wave.Omen omen, Night night, Tick tick) {
        if (omen == Wave.Omen.NONE) return;
        Rng random = tick.random();
        tick.play(omen == Wave.Omen.KING ? Sounds.ROAR : Sounds.HORN);
        // What an omen brings must come, even where the heroes are so spread out that nowhere is out of sight.
        if (!findSpot(night, random)) spot.teleport(Arena.WIDTH / 2, 2 * Arena.CELL);
        switch (omen) {
            case RING -> encircle(random.pick(night.party.heroes).at, night, 40 + wave().crowd() / 8);
            case STAMPEDE -> {
                // They all start on one spot, and the crowd bursts them apart.
                Species rat = Species.TABLE.get("rat");
                for (int i = 0; i < wave().crowd() / 4; i++)
                    night.foes.spawn(rat, toughness(night), spot.x(), spot.y());
            }
            case OGRE -> night.foes.spawn(Species.TABLE.get("ogre"), toughness(night), spot.x(), spot.y());
            case FLOOD -> tick.music(Sounds.FLOOD, 2);
            case HUSH -> {
                night.foes.burn(0, 0, Arena.WIDTH + Arena.HEIGHT);
                tick.music(null, 2);
                tick.shake(6);
            }
            default -> {
                night.boss.arrive(night.foes, rivalry(night), spot.x(), spot.y());
                tick.music(Sounds.FLOOD, 1);
                tick.shake(8);
            }
        }
    }

    private void encircle(Position centre, Night night, int count) {
        for (int i = 0; i < count; i++) {
            float x = centre.x() + 250 * Trig.cos(i * Trig.TAU / count);
            float y = centre.y() + 170 * Trig.sin(i * Trig.TAU / count);
            if (isClear(night, x, y, 120)) night.foes.spawn(Species.TABLE.get("slime"), toughness(night), x, y);
        }
    }

    /** Looks for open ground just beyond the edge of a hero's screen. */
    private boolean findSpot(Night night, Rng random) {
        float across = Horde.WIDTH / 2f / night.zoom() + 20;
        float down = Horde.HEIGHT / 2f / night.zoom() + 20;
        for (int i = 0; i < TRIES; i++) {
            Position hero = random.pick(night.party.heroes).at;
            float side = random.nextBoolean() ? 1 : -1;
            float along = random.nextFloat(-1, 1);
            if (random.chance(0.4f)) spot.teleport(hero.x() + side * across, hero.y() + along * down);
            else spot.teleport(hero.x() + along * across, hero.y() + side * down);
            if (isClear(night, spot.x(), spot.y(), down - 1)) return true;
        }
        return false;
    }

    private static boolean isClear(Night night, float x, float y, float room) {
        Hero nearest = night.party.nearest(x, y);
        return night.arena.isOpen(x, y) && (nearest == null || nearest.distanceTo(x, y) > room);
    }
}
