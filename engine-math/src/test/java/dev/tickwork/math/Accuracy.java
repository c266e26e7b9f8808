package dev.tickwork.math;

import static org.assertj.core.api.Assertions.fail;

import java.util.function.DoubleBinaryOperator;

/** Compares float functions with StrictMath, on floats of every size. */
final class Accuracy {
    private static final int SAMPLES = 100_000;
    private static final float[] EDGES = {
        0f,
        Float.MIN_VALUE,
        0.5f,
        1,
        2,
        3,
        0.785f,
        Trig.PI / 2,
        Trig.PI,
        Trig.TAU,
        0x1p24f - 1,
        0x1p24f,
        // The float that lies nearest to a multiple of pi / 2, and so needs the most exact reduction.
        16367173 * 0x1p72f,
        Float.MAX_VALUE,
        Float.POSITIVE_INFINITY,
        Float.NaN
    };

    interface FloatFunction {
        float apply(float a, float b);
    }

    private Accuracy() {}

    /** Fails unless every result is the true value's float or its neighbour, and returns a hash of all their bits. */
    static long checkAndHash(FloatFunction function, DoubleBinaryOperator reference) {
        long hash = 0;
        for (float a : EDGES) {
            for (float b : EDGES) {
                for (int signs = 0; signs < 4; signs++) {
                    hash = 31 * hash + check(function, reference, signs < 2 ? a : -a, signs % 2 == 0 ? b : -b);
                }
            }
        }
        Rng rng = new Rng(7);
        for (int i = 0; i < SAMPLES; i++) {
            hash = 31 * hash + check(function, reference, sample(rng), sample(rng));
        }
        return hash;
    }

    private static float sample(Rng rng) {
        return switch (rng.nextInt(4)) {
            case 0 -> Float.intBitsToFloat((int) rng.nextLong());
            case 1 -> rng.nextFloat(-2, 2);
            case 2 -> rng.nextFloat(-110, 110);
            default -> (float) rng.nextInt(-400, 400);
        };
    }

    private static int check(FloatFunction function, DoubleBinaryOperator reference, float a, float b) {
        int actual = Float.floatToIntBits(function.apply(a, b));
        float expected = (float) reference.applyAsDouble(a, b);
        int allowed = Float.isFinite(expected) && expected != 0 ? 1 : 0;
        if (Math.abs((long) actual - Float.floatToIntBits(expected)) > allowed) {
            fail("at (%s, %s): expected %s, got %s", a, b, expected, Float.intBitsToFloat(actual));
        }
        return actual;
    }
}
