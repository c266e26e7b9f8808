package dev.tickwork.math;

/**
 * Curves from (0, 0) to (1, 1) that shape a movement or a fade. IN starts gently, OUT ends gently and IN_OUT does
 * both. BACK and ELASTIC overshoot on the way. All give the same bits on every JVM.
 */
public enum Ease {
    LINEAR,
    QUAD_IN,
    QUAD_OUT,
    QUAD_IN_OUT,
    CUBIC_IN,
    CUBIC_OUT,
    CUBIC_IN_OUT,
    SINE_IN,
    SINE_OUT,
    SINE_IN_OUT,
    EXPO_IN,
    EXPO_OUT,
    EXPO_IN_OUT,
    BACK_IN,
    BACK_OUT,
    BACK_IN_OUT,
    ELASTIC_IN,
    ELASTIC_OUT,
    ELASTIC_IN_OUT,
    BOUNCE_IN,
    BOUNCE_OUT,
    BOUNCE_IN_OUT;

    // The customary pull, which overshoots by a tenth.
    private static final float BACK_PULL = 1.70158f;

    /** Returns the curve's value at {@code t}: exactly 0 up to t = 0, and exactly 1 from t = 1 on. */
    public float apply(float t) {
        if (t >= 1) {
            return 1;
        }
        if (t <= 0) {
            return 0;
        }
        return switch (this) {
            case LINEAR, QUAD_IN, CUBIC_IN, SINE_IN, EXPO_IN, BACK_IN, ELASTIC_IN, BOUNCE_IN -> in(t);
            case QUAD_OUT, CUBIC_OUT, SINE_OUT, EXPO_OUT, BACK_OUT, ELASTIC_OUT, BOUNCE_OUT -> 1 - in(1 - t);
            case QUAD_IN_OUT, CUBIC_IN_OUT, SINE_IN_OUT, EXPO_IN_OUT, BACK_IN_OUT, ELASTIC_IN_OUT, BOUNCE_IN_OUT ->
                t < 0.5f ? in(2 * t) / 2 : 1 - in(2 - 2 * t) / 2;
        };
    }

    private float in(float t) {
        return switch (this) {
            case LINEAR -> t;
            case QUAD_IN, QUAD_OUT, QUAD_IN_OUT -> t * t;
            case CUBIC_IN, CUBIC_OUT, CUBIC_IN_OUT -> t * t * t;
            case SINE_IN, SINE_OUT, SINE_IN_OUT -> 1 - Trig.cos(t * Trig.PI / 2);
            case EXPO_IN, EXPO_OUT, EXPO_IN_OUT -> tenDoublings(t);
            case BACK_IN, BACK_OUT, BACK_IN_OUT -> t * t * (t + BACK_PULL * (t - 1));
            case ELASTIC_IN, ELASTIC_OUT, ELASTIC_IN_OUT -> tenDoublings(t) * Trig.cos((1 - t) * Trig.TAU / 0.3f);
            case BOUNCE_IN, BOUNCE_OUT, BOUNCE_IN_OUT -> bounceHeight(1 - t);
        };
    }

    // Shifted to start at 0, so that there is no jump at the gentle end.
    private static float tenDoublings(float t) {
        return (Maths.pow(2, 10 * t) - 1) / 1023;
    }

    // A ball dropped from height 1 that keeps half its speed at each of three bounces. Time is in units of the fall.
    private static float bounceHeight(float t) {
        float sincePeak = 2.75f * t;
        float halfArc = 1;
        while (sincePeak > halfArc && halfArc > 0.125f) {
            sincePeak -= 1.5f * halfArc;
            halfArc /= 2;
        }
        return halfArc * halfArc - sincePeak * sincePeak;
    }
}
