package dev.tickwork.rigid.internal.solver;

/** One constraint of every contact: its first point, its second, or its friction. */
final class Row {
    /** The torque on each body from a unit impulse. */
    final float[] armA;

    final float[] armB;

    /** The impulse that changes the speed by one. It is 0 for a point that is not there. */
    final float[] mass;

    final float[] gap;
    final float[] speed;
    final float[] bias;

    /** 1 if the row is rigid, and less if it gives. */
    final float[] firmness;

    /** The impulse of this substep so far, and the last change to it. */
    final float[] impulse;

    final float[] change;

    /** The impulse of the whole step. */
    final float[] total;

    /** The speed before the step. */
    final float[] approach;

    Row(int capacity) {
        armA = new float[capacity];
        armB = new float[capacity];
        mass = new float[capacity];
        gap = new float[capacity];
        speed = new float[capacity];
        bias = new float[capacity];
        firmness = new float[capacity];
        impulse = new float[capacity];
        change = new float[capacity];
        total = new float[capacity];
        approach = new float[capacity];
    }
}
