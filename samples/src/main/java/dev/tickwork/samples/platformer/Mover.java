package dev.tickwork.samples.platformer;

import dev.tickwork.assets.MapObject;
import dev.tickwork.core.Tick;
import dev.tickwork.math.Ease;
import dev.tickwork.math.Maths;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.World;

/** A lift or a press. It rests, goes out, rests and comes back; physics does the carrying, pushing and crushing. */
final class Mover {
    /** How long a lift that waits gives friends to get on, in ticks. */
    static final int BOARDING_TICKS = 45;

    final MapObject home;
    final Body body;
    final boolean isLift;
    private final float dx;
    private final float dy;
    // The four parts of a round, in ticks.
    private final int rest;
    private final int out;
    private final int pause;
    private final int back;
    private final boolean waits;
    private int phase;

    Mover(MapObject home, World world) {
        this.home = Course.requireBox(home);
        isLift = home.is("Lift");
        dx = Maths.clamp(home.properties().getFloat("dx", 0), -10_000, 10_000);
        dy = Maths.clamp(home.properties().getFloat("dy", 0), -10_000, 10_000);
        waits = home.properties().getBoolean("waits", false);
        rest = ticks("rest", 80);
        back = ticks("back", Math.max(60, Math.round(0.8f * Maths.length(dx, dy))));
        out = ticks("out", isLift ? back : 16);
        pause = ticks("pause", isLift ? rest : 24);
        phase = Math.floorMod(home.properties().getInt("phase", 0), rest + out + pause + back);
        body = Body.kinematic(home.x() + dx * reach(), home.y() + dy * reach(), home.width(), home.height());
        world.add(body.setOneWay(isLift).setOwner(this));
    }

    private int ticks(String property, int fallback) {
        int ticks = home.properties().getInt(property, fallback);
        if (ticks < 1 || ticks > 100_000) throw home.error(property + " must be from 1 to 100000 ticks");
        return ticks;
    }

    /** Returns true on the tick that a press slams home. */
    boolean step(Level level, Tick tick) {
        boolean idle = waits && phase == Math.max(0, rest - BOARDING_TICKS) && !level.hasRider(body);
        if (!idle) phase = (phase + 1) % (rest + out + pause + back);
        body.arriveAt(home.x() + dx * reach(), home.y() + dy * reach(), tick.seconds());
        return !isLift && dy > 0 && phase == rest + out;
    }

    /** Returns how far out it is, from 0 to 1. */
    private float reach() {
        if (phase <= rest) return 0;
        if (phase < rest + out) return (isLift ? Ease.SINE_IN_OUT : Ease.QUAD_IN).apply((float) (phase - rest) / out);
        return 1 - Ease.SINE_IN_OUT.apply(Math.max(0, (float) (phase - rest - out - pause) / back));
    }

    /** Returns how many more ticks it stays at home: 0 if it is not there. */
    int restLeft() {
        return Math.max(0, rest - phase);
    }

    /** Returns how many more ticks it stays at the far end: 0 if it is not there. */
    int pauseLeft() {
        return phase < rest + out ? 0 : Math.max(0, rest + out + pause - phase);
    }
}
