package dev.tickwork.samples.horde;

import dev.tickwork.core.Tick;
import dev.tickwork.math.Position;
import dev.tickwork.math.Rng;
import dev.tickwork.memory.Pool;

/** What lies on the ground: gems, which stream to a hero who comes near, and a few rarer things. */
final class Loot {
    private static final int MOST_GEMS = 300;
    private static final float PULL_RANGE = 38;
    private static final float PULL = 0.22f; // Pixels a tick, gained in each tick.

    enum Kind {
        GEM,
        PIE,
        MAGNET,
        CHEST
    }

    static final class Drop {
        final Position at = new Position();
        Kind kind = Kind.GEM;
        int xp;
        float speed;
        boolean isPulled;
    }

    final Pool<Drop> drops = Pool.of(MOST_GEMS + 60, Drop.class);

    /** Rises with each gem and sinks with time, so that a stream of gems plays a scale. */
    private float streak;

    void drop(Kind kind, float x, float y) {
        Drop drop = drops.tryAcquire();
        if (drop == null) return;
        drop.kind = kind;
        drop.at.teleport(x, y);
    }

    /** When the ground is full, an older gem is swept into the new one, so no experience is lost. */
    void dropGem(int xp, float x, float y, Rng random) {
        Drop gem = drops.size() < MOST_GEMS ? drops.acquire() : drops.get(random.nextInt(drops.size()));
        if (gem.kind != Kind.GEM) {
            dropGem(xp, x, y, random);
            return;
        }
        gem.xp += xp;
        if (!gem.isPulled) gem.at.teleport(x, y);
    }

    void step(Night night, Tick tick) {
        streak = Math.max(0, streak - 0.08f);
        for (Drop drop = drops.first(); drop != null; drop = drops.next(drop)) {
            // One that lies still looks round for heroes only now and then.
            if (!drop.isPulled && (night.clock + (int) drop.at.x()) % 4 != 0) continue;
            Hero hero = night.party.nearest(drop.at.x(), drop.at.y());
            if (hero == null) return;
            float distance = hero.at.distanceTo(drop.at);
            if (!drop.isPulled) {
                if (distance < PULL_RANGE * hero.kit.bonus(Charm.MAGNET)) pull(drop);
            } else if (distance < Hero.RADIUS + Math.abs(drop.speed)) {
                collect(drop, hero, night, tick);
                drops.release(drop);
            } else {
                drop.speed += PULL;
                float share = drop.speed / distance;
                drop.at.move((hero.at.x() - drop.at.x()) * share, (hero.at.y() - drop.at.y()) * share);
            }
        }
    }

    /** It hops away first, and then comes ever faster. */
    private static void pull(Drop drop) {
        drop.isPulled = true;
        drop.speed = -1.6f;
    }

    private void collect(Drop drop, Hero hero, Night night, Tick tick) {
        switch (drop.kind) {
            case GEM -> {
                streak = Math.min(streak + 1, Sounds.SCALE.length - 1);
                tick.play(Sounds.GEM).pitch(Sounds.SCALE[(int) streak]).onlyFor(hero.seat);
                night.party.gain(drop.xp, tick);
            }
            case PIE -> hero.heal(hero.maxHealth() / 2);
            case MAGNET -> {
                for (int i = 0; i < drops.size(); i++) {
                    if (drops.get(i).kind == Kind.GEM && !drops.get(i).isPulled) pull(drops.get(i));
                }
            }
            case CHEST -> {
                for (int i = 0; i < night.party.heroes.size(); i++)
                    night.party.heroes.get(i).heal(30);
                night.party.reward(tick);
            }
        }
        if (drop.kind != Kind.GEM) tick.play(Sounds.PICK).at(hero.at.x(), hero.at.y());
    }
}
