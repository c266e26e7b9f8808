package dev.tickwork.rigid.internal.solver;

/**
 * The arithmetic of the contact solver, one contact to an array element.
 *
 * <p>HotSpot turns a loop into vector instructions only if it has no branch, indexes every array by its counter, and is
 * short: about ten arrays. So the work is cut into these small loops, which must not be merged. Each element gets the
 * same operations in the same order either way, so vector and scalar code give the same bits.
 */
final class Kernels {
    /** Makes 0 / 0 come out as 1, and is lost beside any speed that matters. */
    private static final float TINY = 1e-20f;

    private Kernels() {}

    /** Finds how fast the bodies part along a row's direction. */
    static void speed(Motion motion, float[] alongX, float[] alongY, Row row, int from, int to) {
        float[] x = motion.x;
        float[] y = motion.y;
        float[] spinA = motion.turnA;
        float[] spinB = motion.turnB;
        float[] armA = row.armA;
        float[] armB = row.armB;
        float[] speed = row.speed;
        for (int i = from; i < to; i++) {
            speed[i] = x[i] * alongX[i] + y[i] * alongY[i] + (armB[i] * spinB[i] - armA[i] * spinA[i]);
        }
    }

    /** Adds {@code factor * values} to {@code sum}. */
    static void addScaled(float[] sum, float[] values, float factor, int from, int to) {
        for (int i = from; i < to; i++) sum[i] += values[i] * factor;
    }

    /** Adds {@code a * b} to {@code sum}. */
    static void addProduct(float[] sum, float[] a, float[] b, int from, int to) {
        for (int i = from; i < to; i++) sum[i] += a[i] * b[i];
    }

    /** Lets each point close its gap in one substep, or pushes it out of an overlap at a bounded speed. */
    static void bias(Row row, float[] rate, float[] maxPush, float perSecond, int count) {
        float[] gap = row.gap;
        float[] bias = row.bias;
        for (int i = 0; i < count; i++) {
            float open = positive(gap[i]);
            bias[i] = open * perSecond - Math.min((open - gap[i]) * rate[i], maxPush[i]);
        }
    }

    /**
     * Makes the points that overlap soft, and those with a gap rigid. Where the speed of the push is capped, the point is
     * firmer by as much, or else its force would be capped too and a heavy load would sink through it.
     */
    static void soften(Row row, float[] softness, float[] rate, int count) {
        float[] bias = row.bias;
        float[] gap = row.gap;
        float[] firmness = row.firmness;
        for (int i = 0; i < count; i++) {
            firmness[i] = 1
                    - softness[i]
                            * ((0.5f * (Math.abs(bias[i]) - bias[i]) + TINY) / (Math.abs(gap[i]) * rate[i] + TINY));
        }
    }

    /** Solves a row of points as springs that only push. */
    static void push(Row row, int from, int to) {
        float[] speed = row.speed;
        float[] bias = row.bias;
        float[] mass = row.mass;
        float[] firmness = row.firmness;
        float[] impulse = row.impulse;
        float[] change = row.change;
        for (int i = from; i < to; i++) {
            float old = impulse[i];
            float next = positive(firmness[i] * (old - mass[i] * (speed[i] + bias[i])));
            impulse[i] = next;
            change[i] = next - old;
        }
    }

    /** Solves a row of points rigidly and with no push, which takes back the speed that {@link #push} added. */
    static void relax(Row row, float perSecond, int from, int to) {
        float[] speed = row.speed;
        float[] gap = row.gap;
        float[] mass = row.mass;
        float[] impulse = row.impulse;
        float[] change = row.change;
        for (int i = from; i < to; i++) {
            float old = impulse[i];
            float next = positive(old - mass[i] * (speed[i] + positive(gap[i]) * perSecond));
            impulse[i] = next;
            change[i] = next - old;
        }
    }

    /** Finds the most that friction can give, by Coulomb's law. */
    static void grip(float[] limit, float[] friction, float[] first, float[] second, int from, int to) {
        for (int i = from; i < to; i++) limit[i] = friction[i] * (first[i] + second[i]);
    }

    /** Solves friction, within a limit either way. */
    static void rub(Row row, float[] limit, int from, int to) {
        float[] speed = row.speed;
        float[] bias = row.bias;
        float[] mass = row.mass;
        float[] impulse = row.impulse;
        float[] change = row.change;
        for (int i = from; i < to; i++) {
            float old = impulse[i];
            float most = limit[i];
            float next = Math.max(-most, Math.min(most, old - mass[i] * (speed[i] + bias[i])));
            impulse[i] = next;
            change[i] = next - old;
        }
    }

    /** Sums two rows' impulses, each weighed by one part of its direction or by its lever arm. */
    static void combine(float[] sum, float[] a, float[] byA, float[] b, float[] byB, int from, int to) {
        for (int i = from; i < to; i++) sum[i] = a[i] * byA[i] + b[i] * byB[i];
    }

    /** Sums three rows' impulses likewise. */
    static void combine(
            float[] sum, float[] a, float[] byA, float[] b, float[] byB, float[] c, float[] byC, int from, int to) {
        for (int i = from; i < to; i++) sum[i] = a[i] * byA[i] + b[i] * byB[i] + c[i] * byC[i];
    }

    /** Is {@code max(value, 0)}, exactly, in fewer instructions. */
    private static float positive(float value) {
        return 0.5f * (value + Math.abs(value));
    }
}
