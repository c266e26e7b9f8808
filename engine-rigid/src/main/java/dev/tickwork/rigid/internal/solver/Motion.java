package dev.tickwork.rigid.internal.solver;

/** For each contact, a linear part that the second body has relative to the first, and an angular part for each. */
final class Motion {
    final float[] x;
    final float[] y;
    final float[] turnA;
    final float[] turnB;

    Motion(int capacity) {
        x = new float[capacity];
        y = new float[capacity];
        turnA = new float[capacity];
        turnB = new float[capacity];
    }
}
