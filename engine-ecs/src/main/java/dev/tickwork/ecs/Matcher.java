package dev.tickwork.ecs;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds a query's entities 64 slots at a time. It keeps no list of results, so there is nothing to keep up to date when
 * entities change.
 */
final class Matcher {
    private final Slots slots;
    private final Columns columns;

    private @Nullable Query prepared;
    private int columnsWhenPrepared;

    /** The required columns, then the excluded ones. */
    private Column<?>[] terms = new Column<?>[16];

    private int requiredEnd;
    private int excludedEnd;
    private boolean possible;

    /** The word in which the last search ended, which holds until something changes. */
    private @Nullable Query lastQuery;

    private long lastChanges;
    private int lastWord;
    private long lastBits;

    Matcher(Slots slots, Columns columns) {
        this.slots = slots;
        this.columns = columns;
    }

    /** Returns a bit for each matching entity of a word. */
    @SuppressWarnings("ReferenceEquality") // An equal query is merely prepared again.
    long matches(Query query, int word) {
        if (query != prepared || columnsWhenPrepared != columns.count()) prepare(query);
        long bits = possible && word < slots.alive.length ? slots.alive[word] : 0;
        for (int i = 0; i < requiredEnd; i++) bits &= terms[i].word(word);
        for (int i = requiredEnd; i < excludedEnd; i++) bits &= ~terms[i].word(word);
        return bits;
    }

    /** Returns the first matching entity in or after a slot, given the count of changes so far. */
    @SuppressWarnings("ReferenceEquality")
    long from(Query query, int slot, long changes) {
        if (query == lastQuery && changes == lastChanges && slot >> 6 == lastWord) {
            long rest = lastBits >>> slot;
            // A branch lets the processor run ahead, where counting zeros would make it wait.
            if ((rest & 1) != 0) return slots.ids[slot];
            if (rest != 0) return slots.ids[slot + Long.numberOfTrailingZeros(rest)];
        }
        lastQuery = query;
        lastChanges = changes;
        return search(query, slot);
    }

    private long search(Query query, int slot) {
        lastBits = 0;
        long wanted = -1L << slot;
        for (int word = slot >> 6; word << 6 < slots.end; word++) {
            lastWord = word;
            lastBits = matches(query, word);
            long bits = lastBits & wanted;
            if (bits != 0) return slots.ids[word << 6 | Long.numberOfTrailingZeros(bits)];
            wanted = -1;
        }
        return Entities.NONE;
    }

    /** Returns the first entity with a component in or after a slot. */
    long from(Class<?> type, int slot) {
        Column<?> column = columns.find(type);
        long wanted = -1L << slot;
        for (int word = slot >> 6; column != null && word << 6 < slots.end; word++) {
            long bits = column.word(word) & wanted;
            if (bits != 0) return slots.ids[word << 6 | Long.numberOfTrailingZeros(bits)];
            wanted = -1;
        }
        return Entities.NONE;
    }

    private void prepare(Query query) {
        int count = query.required().size() + query.excluded().size();
        if (terms.length < count) terms = new Column<?>[count];
        requiredEnd = collect(query.required(), 0);
        excludedEnd = collect(query.excluded(), requiredEnd);
        possible = requiredEnd == query.required().size();
        prepared = query;
        columnsWhenPrepared = columns.count();
    }

    private int collect(List<Class<?>> types, int start) {
        int end = start;
        for (int i = 0; i < types.size(); i++) {
            Column<?> column = columns.find(types.get(i));
            if (column != null) terms[end++] = column;
        }
        return end;
    }
}
