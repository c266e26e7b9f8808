package dev.tickwork.ecs;

import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import java.util.Arrays;

/**
 * Which entity lives in each slot. An id is a generation above a slot number. The generation is the count of all spawns
 * so far, and a spawn takes the lowest free slot, so dead entities leave nothing behind that would have to be saved.
 *
 * <p>Throughout this package a "word" is 64 neighbouring slots, one bit each.
 */
final class Slots {
    static final int SLOT_BITS = 22;
    static final int MAX_SLOTS = 1 << SLOT_BITS;
    private static final long MAX_GENERATION = Long.MAX_VALUE >> SLOT_BITS;

    /** Zero where a slot is free. */
    long[] ids = new long[Long.SIZE];

    /**
     * The complement of each id's generation, or zero if the slot is free or that needs more than an int. Checking an id
     * waits on memory, and this is half the size of {@link #ids}.
     */
    private int[] shortIds = new int[Long.SIZE];

    long[] alive = new long[1];

    /** One more than the highest live slot. */
    int end;

    int size;
    long generation;

    /** Every word below this one is full. */
    private int freeWord;

    static int slotOf(long entity) {
        return (int) entity & (MAX_SLOTS - 1);
    }

    static int wordsFor(int slots) {
        return (slots + Long.SIZE - 1) >> 6;
    }

    boolean isAlive(long entity) {
        int slot = slotOf(entity);
        if (slot >= shortIds.length) return false;
        return shortIds[slot] == ~(entity >>> SLOT_BITS) || (ids[slot] == entity && entity != Entities.NONE);
    }

    private static int shorten(long born) {
        return born <= Integer.MAX_VALUE ? ~(int) born : 0;
    }

    long spawn() {
        if (size == MAX_SLOTS) throw new IllegalStateException("At most " + MAX_SLOTS + " entities can live at once");
        if (generation == MAX_GENERATION) throw new IllegalStateException("All entity ids have been used");
        while (freeWord < alive.length && alive[freeWord] == -1) freeWord++;
        if (freeWord == alive.length) reserve(Math.min(MAX_SLOTS, 2 * ids.length));
        int slot = freeWord << 6 | Long.numberOfTrailingZeros(~alive[freeWord]);
        alive[freeWord] |= 1L << slot;
        size++;
        end = Math.max(end, slot + 1);
        generation++;
        ids[slot] = generation << SLOT_BITS | slot;
        shortIds[slot] = shorten(generation);
        return ids[slot];
    }

    void free(int slot) {
        ids[slot] = Entities.NONE;
        shortIds[slot] = 0;
        alive[slot >> 6] &= ~(1L << slot);
        size--;
        freeWord = Math.min(freeWord, slot >> 6);
        if (slot + 1 < end) return;
        int word = slot >> 6;
        while (word > 0 && alive[word] == 0) word--;
        end = ((word + 1) << 6) - Long.numberOfLeadingZeros(alive[word]);
    }

    void reserve(int slots) {
        int words = wordsFor(slots);
        if (words <= alive.length) return;
        alive = Arrays.copyOf(alive, words);
        ids = Arrays.copyOf(ids, words << 6);
        shortIds = Arrays.copyOf(shortIds, words << 6);
    }

    void clear() {
        Arrays.fill(ids, 0, end, Entities.NONE);
        Arrays.fill(shortIds, 0, end, 0);
        Arrays.fill(alive, 0, wordsFor(end), 0);
        end = 0;
        size = 0;
        freeWord = 0;
    }

    /** Returns {@code bits} less the entities of that word that were spawned after the given generation. */
    long notAfter(long newest, int word, long bits) {
        long kept = bits;
        for (long rest = generation == newest ? 0 : bits; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            if (ids[word << 6 | bit] >> SLOT_BITS > newest) kept &= ~(1L << bit);
        }
        return kept;
    }

    void write(StateWriter out) {
        out.writeLong("spawned", generation);
        out.writeInt("slots", end);
        out.writeLongs("ids", ids, end);
    }

    void read(StateReader in) {
        clear();
        generation = in.readLong();
        if (generation < 0 || generation > MAX_GENERATION) throw invalid("the count of spawns is " + generation);
        int count = in.readCount();
        if (count > MAX_SLOTS) throw invalid("there are more than " + MAX_SLOTS);
        reserve(count);
        in.readLongs(ids, count);
        for (int slot = 0; slot < count; slot++) {
            long id = ids[slot];
            if (id == Entities.NONE) continue;
            long born = id >> SLOT_BITS;
            if (slotOf(id) != slot || born < 1 || born > generation) throw invalid("slot " + slot + " holds id " + id);
            shortIds[slot] = shorten(born);
            alive[slot >> 6] |= 1L << slot;
            size++;
            end = slot + 1;
        }
    }

    static IllegalArgumentException invalid(String problem) {
        return new IllegalArgumentException("these entities are damaged: " + problem);
    }
}
