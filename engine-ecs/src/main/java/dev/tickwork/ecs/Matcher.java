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
    private final Visit visit;

    private @Nullable Query prepared;
    private int preparedRevision;

    /** The required columns, then the excluded ones. */
    private Column[] terms = new Column[16];

    private int requiredEnd;
    private int excludedEnd;
    private boolean possible;

    /** The word in which the prepared query's last search ended, which holds until something changes. */
    private int lastWord = -1;

    private long lastChanges;
    private long lastBits;

    Matcher(Slots slots, Columns columns, Visit visit) {
        this.slots = slots;
        this.columns = columns;
        this.visit = visit;
    }

    /** Returns a bit for each matching entity of a word. */
    @SuppressWarnings("ReferenceEquality") // An equal query is merely prepared again.
    long matches(Query query, int word) {
        if (query != prepared || preparedRevision != columns.revision) prepare(query);
        long bits = possible && word < slots.alive.length ? slots.alive[word] : 0;
        for (int i = 0; i < requiredEnd; i++) bits &= terms[i].word(word);
        for (int i = requiredEnd; i < excludedEnd; i++) bits &= ~terms[i].word(word);
        return bits;
    }

    /** Returns the first matching entity in or after a slot, given the count of changes so far. */
    @SuppressWarnings("ReferenceEquality")
    long from(Query query, int slot, long changes) {
        if (query == prepared && changes == lastChanges && slot >> 6 == lastWord) {
            long rest = lastBits >>> slot;
            // A branch lets the processor run ahead, where counting zeros would make it wait.
            if ((rest & 1) != 0) return reach(slot);
            if (rest != 0) return reach(slot + Long.numberOfTrailingZeros(rest));
        }
        return search(query, slot, changes);
    }

    /** Returns the entity in a slot that is known to match. */
    @SuppressWarnings("ReferenceEquality")
    long reach(Query query, int slot) {
        return query == prepared ? reach(slot) : slots.ids[slot];
    }

    private long reach(int slot) {
        return visit.begin(slots.ids[slot], slot);
    }

    private long search(Query query, int slot, long changes) {
        long wanted = -1L << slot;
        for (int word = slot >> 6; word << 6 < slots.end; word++) {
            long bits = matches(query, word);
            if ((bits & wanted) != 0) {
                lastChanges = changes;
                lastWord = word;
                lastBits = bits;
                return reach(word << 6 | Long.numberOfTrailingZeros(bits & wanted));
            }
            wanted = -1;
        }
        return Entities.NONE;
    }

    /** Returns the first entity with a component in or after a slot. */
    long from(Class<?> type, int slot) {
        Column column = columns.find(type);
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
        if (terms.length < count) terms = new Column[count];
        requiredEnd = collect(query.required(), 0);
        excludedEnd = collect(query.excluded(), requiredEnd);
        possible = requiredEnd == query.required().size();
        prepared = query;
        lastWord = -1;
        visit.expect(terms, requiredEnd);
        preparedRevision = columns.revision;
    }

    private int collect(List<Class<?>> types, int start) {
        int end = start;
        for (int i = 0; i < types.size(); i++) {
            Column column = columns.find(types.get(i));
            if (column != null) terms[end++] = column;
        }
        return end;
    }
}
