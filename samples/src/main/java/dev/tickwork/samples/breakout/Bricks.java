package dev.tickwork.samples.breakout;

import dev.tickwork.core.Tick;
import dev.tickwork.math.Maths;
import dev.tickwork.physics.World;
import java.util.List;

/** A level's bricks, and what breaking them earns. */
final class Bricks {
    private static final float CAPSULE_CHANCE = 0.18f;
    private static final int FUSE_TICKS = 5;
    private static final int BRICKS_PER_MULTIPLIER = 4;
    private static final int MAX_MULTIPLIER = 8;

    /** Semitones above the first note: a combo climbs a pentatonic scale. */
    private static final int[] SCALE = {0, 2, 4, 7, 9, 12, 14, 16, 19};

    final List<Brick> all;
    int targets;

    /** Bricks broken since a ball last touched a paddle. */
    int combo;

    private final World world;
    private final Score score;
    private final PowerUps powerUps;

    Bricks(int level, World world, Score score, PowerUps powerUps) {
        this.world = world;
        this.score = score;
        this.powerUps = powerUps;
        all = Layouts.bricks(level);
        for (Brick brick : all) {
            world.add(brick.body);
            if (brick.isTarget()) targets++;
        }
    }

    int multiplier() {
        return Math.min(MAX_MULTIPLIER, 1 + combo / BRICKS_PER_MULTIPLIER);
    }

    void hit(Brick brick, Tick tick) {
        if (!brick.isStanding()) return;
        if (brick.kind != Brick.Kind.STEEL && brick.hitsLeft == 1) {
            smash(brick, tick);
            return;
        }
        brick.hitsLeft--;
        brick.lastHit = tick.number();
        tick.play(brick.kind == Brick.Kind.STEEL ? Sounds.METAL : Sounds.CRACK)
                .at(brick.body.centerX(), brick.body.centerY());
    }

    void smash(Brick brick, Tick tick) {
        if (!brick.isTarget()) return;
        float x = brick.body.centerX();
        float y = brick.body.centerY();
        world.remove(brick.body);
        targets--;
        brick.hitsLeft = 0;
        brick.lastHit = tick.number();
        brick.pointsGiven = brick.kind.points * multiplier();
        score.points += brick.pointsGiven;
        tick.play(Sounds.BRICK).at(x, y).pitch(Maths.pow(2, SCALE[Math.min(combo, SCALE.length - 1)] / 12f));
        tick.play(Art.SHARDS).at(x, y).color(brick.color());
        score.bestCombo = Math.max(score.bestCombo, ++combo);
        if (tick.random().chance(CAPSULE_CHANCE)) powerUps.dropAny(tick, x, y);
        if (brick.kind == Brick.Kind.BOMB) explode(brick, tick);
    }

    private void explode(Brick bomb, Tick tick) {
        tick.play(Sounds.BOOM).at(bomb.body.centerX(), bomb.body.centerY());
        tick.play(Art.EMBERS).at(bomb.body.centerX(), bomb.body.centerY());
        tick.shake(3);
        // The delay makes a chain of bombs ripple across the wall.
        for (int i = 0; i < all.size(); i++) {
            Brick brick = all.get(i);
            if (brick.isTarget() && brick.isBeside(bomb))
                tick.events().death(brick).after(FUSE_TICKS);
        }
    }
}
