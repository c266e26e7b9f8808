package dev.tickwork.rigid.internal.solver;

import dev.tickwork.rigid.internal.model.Bag;
import dev.tickwork.rigid.internal.model.Body;
import dev.tickwork.rigid.internal.model.Pair;
import java.util.Arrays;

/**
 * Sorts contacts into batches in which no dynamic body appears twice, so that a batch can be solved all at once. It is
 * done afresh in each step, and so is not state.
 */
final class Coloring {
    private static final int COLORS = Long.SIZE;

    /** Where each contact goes. */
    int[] places = {};

    /** Batch i runs from {@code starts[i]} to {@code starts[i + 1]}. */
    int[] starts = new int[COLORS + 2];

    int batches;

    private long[] used = {};
    private final int[] next = new int[COLORS + 1];

    /** Returns how many contacts a dynamic body has, up to the number of colours. */
    int contactsOf(Body body) {
        return Long.bitCount(used[body.solverIndex]);
    }

    void reserve(int count, int bodyFloats) {
        if (places.length < count) places = new int[2 * count];
        if (used.length < bodyFloats) used = new long[2 * bodyFloats];
    }

    void sort(Bag<Pair> contacts, int bodyFloats) {
        int count = contacts.size();
        reserve(count, bodyFloats);
        Arrays.fill(used, 0, bodyFloats, 0);
        Arrays.fill(next, 0);
        for (int i = 0; i < count; i++) {
            Pair pair = contacts.get(i);
            int b = pair.b.body.solverIndex;
            int a = pair.wall ? b : pair.a.body.solverIndex;
            long taken = used[a] | used[b];
            long bit = ~taken & (taken + 1);
            used[a] |= bit;
            used[b] |= bit;
            int color = Long.numberOfTrailingZeros(bit);
            places[i] = color;
            next[color]++;
        }
        // Contacts that found no colour free each make a batch of their own.
        int leftOver = next[COLORS];
        if (starts.length < COLORS + leftOver + 1) starts = new int[2 * (COLORS + leftOver)];
        batches = 0;
        int at = 0;
        for (int color = 0; color < COLORS; color++) {
            int size = next[color];
            if (size > 0) starts[batches++] = at;
            next[color] = at;
            at += size;
        }
        next[COLORS] = at;
        while (at < count) starts[batches++] = at++;
        starts[batches] = count;
        for (int i = 0; i < count; i++) places[i] = next[places[i]]++;
    }
}
