package dev.tickwork.ui.internal;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Cue;
import dev.tickwork.core.Game;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Simulation;
import dev.tickwork.ui.Particles;
import org.jspecify.annotations.Nullable;

/**
 * The bursts that are in the air, oldest first, in a ring of reused records. A particle's place is a function of its
 * burst's age, so a tick costs nothing for it, and a run that never draws pays only for noting each cue.
 */
final class ParticlePool {
    private static final Particles UNUSED = Particles.burst(1);

    private static final class Burst {
        Particles particles = UNUSED;
        final Cue cue = Cue.of(UNUSED);
        long tick;
        long seed;
    }

    private final @Nullable Burst[] ring = new Burst[Particles.CAPACITY];
    private final float ticksPerSecond;
    private int first;
    private int bursts;
    private int alive;
    private long tickOfLastCue = -1;
    private int cuesThisTick;
    private @Nullable Game backdrop;

    ParticlePool(int ticksPerSecond) {
        this.ticksPerSecond = ticksPerSecond;
    }

    /** Returns how much of the capacity is taken. A burst holds its share until its longest life is over. */
    int alive() {
        return alive;
    }

    void add(Particles particles, Cue cue, long tick) {
        if (tick != tickOfLastCue) {
            tickOfLastCue = tick;
            cuesThisTick = 0;
            dropEnded(tick);
        }
        while (alive + particles.count() > Particles.CAPACITY) {
            dropOldest();
        }
        Burst burst = slot(bursts++);
        alive += particles.count();
        burst.particles = particles;
        burst.cue.at(cue.x(), cue.y()).color(cue.color()).strength(cue.strength()).angle(cue.angle());
        burst.tick = tick;
        // From the tick, so that a replay and a screenshot show what the player saw.
        burst.seed = (tick << 32) + (long) cuesThisTick++ * 2 * Particles.CAPACITY;
    }

    /** Drops the bursts of a scene that has gone. Those of this tick stay, since the new scene may have played them. */
    @SuppressWarnings("ReferenceEquality") // A scene that replaces an equal one is still a change.
    void follow(Simulation simulation) {
        Game top = simulation.scene(Game.class);
        if (top == backdrop || (top instanceof Scene scene && scene.isOverlay())) {
            return;
        }
        // Without a backdrop, the run began or jumped under an overlay, and this is the scene that showed behind it.
        while (backdrop != null && bursts > 0 && slot(0).tick < simulation.tick()) {
            dropOldest();
        }
        backdrop = top;
    }

    void clear() {
        bursts = 0;
        alive = 0;
        tickOfLastCue = -1;
        backdrop = null;
    }

    void draw(Canvas canvas) {
        dropEnded(canvas.tick());
        for (int i = 0; i < bursts; i++) {
            Burst burst = slot(i);
            float ticks = (float) (canvas.tick() - burst.tick) + canvas.view().blend().alpha();
            burst.particles.draw(canvas, burst.cue, burst.seed, ticks / ticksPerSecond);
        }
    }

    private void dropOldest() {
        alive -= slot(0).particles.count();
        first = (first + 1) % ring.length;
        bursts--;
    }

    /** Swaps the ended records to the back, so that the same few serve again and the ring stays small. */
    private void dropEnded(long tick) {
        int kept = 0;
        for (int i = 0; i < bursts; i++) {
            Burst burst = slot(i);
            if ((float) (tick - burst.tick) >= burst.particles.life() * ticksPerSecond) {
                alive -= burst.particles.count();
            } else {
                ring[(first + i) % ring.length] = slot(kept);
                ring[(first + kept++) % ring.length] = burst;
            }
        }
        bursts = kept;
    }

    private Burst slot(int index) {
        int place = (first + index) % ring.length;
        Burst burst = ring[place];
        if (burst == null) {
            burst = new Burst();
            ring[place] = burst;
        }
        return burst;
    }
}
