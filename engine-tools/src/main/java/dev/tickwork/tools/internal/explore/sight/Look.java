package dev.tickwork.tools.internal.explore.sight;

/**
 * What the search keeps of one state.
 *
 * @param ticks how far into its run it was taken
 * @param age the ticks since the bottom scene began
 * @param digest tells whether the same input led to the same state
 * @param avatar the key of the field that {@code x} and {@code y} came from, or 0
 * @param atoms the values that the job had not met before
 * @param facts the atoms of the lens's facts, sorted
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
public record Look(
        int ticks,
        String scene,
        boolean isMenu,
        int age,
        long digest,
        double hint,
        long avatar,
        float x,
        float y,
        long[] atoms,
        long[] facts,
        float[] gauges) {}
