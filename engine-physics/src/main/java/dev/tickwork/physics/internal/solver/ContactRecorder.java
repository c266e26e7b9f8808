package dev.tickwork.physics.internal.solver;

import dev.tickwork.physics.internal.bodies.Proxy;

/** Where the solver reports what it meets. */
public interface ContactRecorder {
    boolean isIgnored(Proxy one, Proxy other);

    /** Records every hit of a cast that is as early as {@code first} and faces the same way, for a mover now there. */
    void recordHits(Proxy mover, ShapeCaster caster, CastHit first);

    /** Records that {@code mover}, where it is now, meets a shape. */
    void record(Proxy mover, CastHit castHit, boolean solid);

    /** Records that two bodies meet while at the given places. Only the first record of a pair counts. */
    void record(Proxy mover, double x, double y, CastHit castHit, double otherX, double otherY, boolean solid);
}
