package dev.tickwork.memory.internal;

/** The steps of the state hash. Replays store its results, so these must never change. */
final class Hashing {
    static final long START = 0x243F_6A88_85A3_08D3L;

    private static final long MULTIPLIER = 0x9E37_79B9_7F4A_7C15L;

    private Hashing() {}

    /** One-to-one in each argument, so that changing a single value always changes the result. */
    static long mix(long hash, long value) {
        long product = (hash ^ value) * MULTIPLIER;
        return product ^ (product >>> 29);
    }

    static long finish(long hash) {
        return mix(mix(hash, START), START);
    }

    static long of(String text) {
        long hash = mix(START, text.length());
        for (int i = 0; i < text.length(); i++) hash = mix(hash, text.charAt(i));
        return hash;
    }
}
