package dev.tickwork.rigid.internal.solver;

import dev.tickwork.math.Trig;

/** Turns a damped spring into the two numbers that a soft constraint needs (Catto, "Soft Constraints"). */
final class Softness {
    private Softness() {}

    /** Returns the share of an error to correct each second. */
    static float rate(float hertz, float dampingRatio, float substep) {
        float omega = Trig.TAU * hertz;
        return omega / (2 * dampingRatio + substep * omega);
    }

    /** Returns the share of its impulse that the constraint gives way by. */
    static float give(float hertz, float dampingRatio, float substep) {
        float turn = Trig.TAU * hertz * substep;
        return 1 / (1 + turn * (2 * dampingRatio + turn));
    }
}
