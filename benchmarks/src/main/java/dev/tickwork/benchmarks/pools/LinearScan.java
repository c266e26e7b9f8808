package dev.tickwork.benchmarks.pools;

import java.util.Arrays;

/** The textbook pool: fixed slots with a flag each, searched from the start for a free one. */
final class LinearScan extends Churn {
    private final Particle[] slots;
    private final boolean[] used;
    private final int[] held;

    LinearScan(int size) {
        super(size);
        slots = new Particle[slotsFor(size)];
        Arrays.setAll(slots, slot -> new Particle());
        used = new boolean[slots.length];
        held = new int[size];
    }

    @Override
    void acquire(int holder, int serial) {
        int slot = 0;
        while (used[slot]) slot++;
        used[slot] = true;
        slots[slot].launch(serial);
        held[holder] = slot;
    }

    @Override
    void free(int holder) {
        used[held[holder]] = false;
    }

    @Override
    long moveAll() {
        int sum = 0;
        for (int slot = 0; slot < slots.length; slot++) {
            if (used[slot]) sum += slots[slot].move();
        }
        return sum;
    }
}
