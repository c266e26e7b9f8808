package dev.tickwork.samples.breakout;

import dev.tickwork.core.Tick;
import dev.tickwork.memory.Pool;
import dev.tickwork.physics.World;
import java.util.Arrays;
import java.util.List;

/** The capsules that are falling and the powers that are running. */
final class PowerUps {
    /** Each capsule is drawn from this bag. */
    private static final List<Power> BAG = List.of(
            Power.SPLIT,
            Power.SPLIT,
            Power.SPLIT,
            Power.SPLIT,
            Power.WIDE,
            Power.WIDE,
            Power.WIDE,
            Power.LASER,
            Power.LASER,
            Power.SLOW,
            Power.SLOW,
            Power.LIFE);

    final Pool<Capsule> capsules = Pool.of(3, Capsule.class);
    private final int[] ticksLeft = new int[Power.values().length];
    private final World world;

    PowerUps(World world) {
        this.world = world;
    }

    boolean isOn(Power power) {
        return ticksLeft(power) > 0;
    }

    int ticksLeft(Power power) {
        return ticksLeft[power.ordinal()];
    }

    void dropAny(Tick tick, float x, float y) {
        drop(tick.random().pick(BAG), x, y);
    }

    /** Drops a capsule centred on (x, y), unless enough are falling already. */
    void drop(Power power, float x, float y) {
        Capsule capsule = capsules.tryAcquire();
        if (capsule == null) return;
        capsule.power = power;
        world.add(capsule.body.teleport(x - capsule.body.width() / 2, y));
    }

    void collect(Capsule capsule) {
        ticksLeft[capsule.power.ordinal()] = capsule.power.ticks;
        remove(capsule);
    }

    void step() {
        for (int i = 0; i < ticksLeft.length; i++) ticksLeft[i] = Math.max(0, ticksLeft[i] - 1);
        for (int i = capsules.size() - 1; i >= 0; i--) {
            if (capsules.get(i).body.y() > Field.BOTTOM) remove(capsules.get(i));
        }
    }

    void clear() {
        Arrays.fill(ticksLeft, 0);
        while (capsules.size() > 0) remove(capsules.get(0));
    }

    private void remove(Capsule capsule) {
        world.remove(capsule.body);
        capsules.release(capsule);
    }
}
