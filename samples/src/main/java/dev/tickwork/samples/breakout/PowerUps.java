package dev.tickwork.samples.breakout;

import dev.tickwork.core.Tick;
import dev.tickwork.memory.Pool;
import dev.tickwork.physics.World;
import dev.tickwork.time.Timer;
import java.util.List;
import org.jspecify.annotations.Nullable;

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
    private final Timer wide = new Timer();
    private final Timer laser = new Timer();
    private final Timer slow = new Timer();
    private final World world;

    PowerUps(World world) {
        this.world = world;
    }

    boolean isOn(Power power) {
        return ticksLeft(power) > 0;
    }

    int ticksLeft(Power power) {
        Timer timer = timer(power);
        return timer != null && timer.isRunning() ? timer.remaining() : 0;
    }

    private @Nullable Timer timer(Power power) {
        return switch (power) {
            case WIDE -> wide;
            case LASER -> laser;
            case SLOW -> slow;
            case SPLIT, LIFE -> null;
        };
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
        Timer timer = timer(capsule.power);
        if (timer != null) timer.start(capsule.power.ticks);
        remove(capsule);
    }

    void step() {
        wide.tick();
        laser.tick();
        slow.tick();
        for (int i = capsules.size() - 1; i >= 0; i--) {
            if (capsules.get(i).body.y() > Field.BOTTOM) remove(capsules.get(i));
        }
    }

    void clear() {
        wide.stop();
        laser.stop();
        slow.stop();
        while (capsules.size() > 0) remove(capsules.get(0));
    }

    private void remove(Capsule capsule) {
        world.remove(capsule.body);
        capsules.release(capsule);
    }
}
