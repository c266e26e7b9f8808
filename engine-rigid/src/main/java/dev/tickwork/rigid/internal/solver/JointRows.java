package dev.tickwork.rigid.internal.solver;

import dev.tickwork.rigid.internal.geometry.Checks;
import java.util.Arrays;

/**
 * The joints of one substep, as rows that each constrain one speed. A row knows nothing of the kind of joint that it
 * came from.
 */
final class JointRows {
    /** A rigid row's stiffness as a frequency, in cycles a substep. */
    private static final float CYCLES = 0.5f;

    private static final float DAMPING_RATIO = 2;

    /** The number of substeps beyond which an error is closed no faster. */
    private static final float QUICKEST = 8;

    // A row's floats. Its speed is (X, Y) . (velocity B - velocity A) + ARM_B * spin B - ARM_A * spin A.
    static final int X = 0;
    static final int Y = 1;
    static final int ARM_A = 2;
    static final int ARM_B = 3;
    static final int ERROR = 4;
    static final int IMPULSE = 5;
    private static final int MASS = 6;
    private static final int BIAS = 7;
    private static final int FIRMNESS = 8;
    private static final int LEAST = 9;
    private static final int MOST = 10;

    /** Three floats: how much of each of its joint's rigid rows was taken out of it. */
    private static final int SHARES = 11;

    static final int STRIDE = 14;

    private static final byte RIGID = 0;
    private static final byte LIMIT = 1;
    private static final byte SPRING = 2;
    private static final byte MOTOR = 3;

    float[] data = new float[64 * STRIDE];
    int count;

    /** Which of its joint's forces each row holds. */
    private int[] slots = new int[64];

    private int[] indexA = new int[64];
    private int[] indexB = new int[64];
    private byte[] types = new byte[64];
    private final SolverBodies bodies;
    private float substep;

    // The joint being described: its first row, and how many rigid rows it has so far.
    private int firstRow;
    private int rigidRows;

    private float rigidRate;
    private float rigidFirmness;

    JointRows(SolverBodies bodies) {
        this.bodies = bodies;
    }

    void clear(float seconds, int substeps) {
        count = 0;
        substep = seconds;
        // More substeps make a joint stiffer but no quicker to close, or one that a blow has opened would fling its
        // bodies.
        float calm = Math.min(1, QUICKEST / substeps);
        rigidRate = calm * Softness.rate(CYCLES / seconds, DAMPING_RATIO, seconds);
        rigidFirmness = 1 - calm * Softness.give(CYCLES / seconds, DAMPING_RATIO, seconds);
    }

    /** Starts a joint, whose rigid rows must come first. */
    void beginJoint() {
        firstRow = count;
        rigidRows = 0;
    }

    void reserve(int rows) {
        if (rows <= slots.length) return;
        data = Arrays.copyOf(data, rows * STRIDE);
        slots = Arrays.copyOf(slots, rows);
        indexA = Arrays.copyOf(indexA, rows);
        indexB = Arrays.copyOf(indexB, rows);
        types = Arrays.copyOf(types, rows);
    }

    /** Adds a row, which one of the {@code make} methods must then finish. */
    int add(int a, int b, int slot, float force, float x, float y, float armA, float armB, float error) {
        if (count == slots.length) reserve(2 * count);
        indexA[count] = a;
        indexB[count] = b;
        slots[count] = slot;
        int at = count * STRIDE;
        data[at + X] = x;
        data[at + Y] = y;
        data[at + ARM_A] = armA;
        data[at + ARM_B] = armB;
        data[at + ERROR] = error;
        data[at + IMPULSE] = force * substep;
        for (int i = 0; i < 3; i++) data[at + SHARES + i] = i < rigidRows ? decouple(count, firstRow + i) : 0;
        return count++;
    }

    void makeRigid(int row) {
        rigidRows++;
        finish(row, RIGID, rigidRate * error(row), rigidFirmness, -Float.MAX_VALUE, Float.MAX_VALUE);
    }

    /** Keeps the row's error from falling below 0. */
    void makeLimit(int row) {
        boolean open = error(row) > 0;
        finish(row, LIMIT, error(row) * (open ? 1 / substep : rigidRate), open ? 1 : rigidFirmness, 0, Float.MAX_VALUE);
    }

    void makeSpring(int row, float hertz, float dampingRatio, float maxForce) {
        float bias = error(row) * Softness.rate(hertz, dampingRatio, substep);
        finish(
                row,
                SPRING,
                bias,
                1 - Softness.give(hertz, dampingRatio, substep),
                -maxForce * substep,
                maxForce * substep);
    }

    void makeMotor(int row, float speed, float maxForce) {
        finish(row, MOTOR, -speed, 1, -maxForce * substep, maxForce * substep);
    }

    private float error(int row) {
        return data[row * STRIDE + ERROR];
    }

    private void finish(int row, byte type, float bias, float firmness, float least, float most) {
        int at = row * STRIDE;
        float response = coupling(row, row);
        types[row] = type;
        data[at + MASS] = response > Float.MIN_NORMAL ? 1 / response : 0;
        data[at + BIAS] = bias;
        data[at + FIRMNESS] = firmness;
        data[at + LEAST] = least;
        data[at + MOST] = most;
    }

    /** Returns how much a unit impulse in one row changes the speed of another row of the same joint. */
    private float coupling(int row, int other) {
        float[] inverse = bodies.inverse;
        int a = indexA[row];
        int b = indexB[row];
        int p = row * STRIDE;
        int q = other * STRIDE;
        return (inverse[a] + inverse[b]) * (data[p + X] * data[q + X] + data[p + Y] * data[q + Y])
                + inverse[a + 2] * data[p + ARM_A] * data[q + ARM_A]
                + inverse[b + 2] * data[p + ARM_B] * data[q + ARM_B];
    }

    /**
     * Takes out of a row the share that a rigid row of its joint disturbs, and returns that share. Solving such rows
     * in turn is then the same as solving them together.
     */
    private float decouple(int row, int earlier) {
        float own = coupling(earlier, earlier);
        float share = own > Float.MIN_NORMAL ? coupling(row, earlier) / own : 0;
        for (int field = X; field <= ERROR; field++)
            data[row * STRIDE + field] -= share * data[earlier * STRIDE + field];
        data[earlier * STRIDE + IMPULSE] += share * data[row * STRIDE + IMPULSE];
        return share;
    }

    /** Gives the forces of one joint's rows as they were before decoupling, which is the last use of those rows. */
    void readForces(int from, int to, float[] forces) {
        for (int row = to - 1; row >= from; row--) {
            float impulse = data[row * STRIDE + IMPULSE];
            forces[slots[row]] = Checks.clamp(impulse / substep, Checks.HUGE);
            for (int i = 0; i < Math.min(3, row - from); i++) {
                data[(from + i) * STRIDE + IMPULSE] -= data[row * STRIDE + SHARES + i] * impulse;
            }
        }
    }

    /** Adds the effect of every row's impulse to these velocities. */
    void applyAll(float[] velocity) {
        for (int row = 0; row < count; row++) apply(velocity, row, data[row * STRIDE + IMPULSE]);
    }

    /** Sweeps one way and back, which carries a load along a chain whichever way it was built. */
    void solve(boolean relaxing) {
        for (int row = 0; row < count; row++) solve(row, relaxing);
        for (int row = count - 1; row >= 0; row--) solve(row, relaxing);
    }

    private void solve(int row, boolean relaxing) {
        if (relaxing && types[row] == SPRING) return;
        int at = row * STRIDE;
        float old = data[at + IMPULSE];
        float next = data[at + FIRMNESS] * (old - data[at + MASS] * (speed(row) + data[at + BIAS]));
        if (next < data[at + LEAST]) next = data[at + LEAST];
        if (next > data[at + MOST]) next = data[at + MOST];
        data[at + IMPULSE] = next;
        apply(bodies.velocity, row, next - old);
    }

    /** Readies the rows for relaxing, once the bodies have moved: nothing corrects an error any longer. */
    void advance() {
        for (int row = 0; row < count; row++) {
            if (types[row] > LIMIT) continue;
            int at = row * STRIDE;
            data[at + FIRMNESS] = 1;
            data[at + BIAS] = types[row] == LIMIT ? Math.max(error(row) / substep + speed(row), 0) : 0;
        }
    }

    private float speed(int row) {
        float[] v = bodies.velocity;
        int a = indexA[row];
        int b = indexB[row];
        int at = row * STRIDE;
        return (v[b] - v[a]) * data[at + X]
                + (v[b + 1] - v[a + 1]) * data[at + Y]
                + (v[b + 2] * data[at + ARM_B] - v[a + 2] * data[at + ARM_A]);
    }

    private void apply(float[] v, int row, float impulse) {
        float[] inverse = bodies.inverse;
        int a = indexA[row];
        int b = indexB[row];
        int at = row * STRIDE;
        float x = impulse * data[at + X];
        float y = impulse * data[at + Y];
        v[a] -= inverse[a] * x;
        v[a + 1] -= inverse[a] * y;
        v[a + 2] -= inverse[a + 2] * impulse * data[at + ARM_A];
        v[b] += inverse[b] * x;
        v[b + 1] += inverse[b] * y;
        v[b + 2] += inverse[b + 2] * impulse * data[at + ARM_B];
    }
}
