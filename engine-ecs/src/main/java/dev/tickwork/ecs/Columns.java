package dev.tickwork.ecs;

import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column for each component type used so far. Which empty columns of objects exist, and since when, never shows in
 * the state.
 */
final class Columns {
    private final List<Column> byName = new ArrayList<>();

    /** Open addressing by the class's identity hash, nearly empty so that the first probe mostly hits. */
    private @Nullable Column[] table = new Column[16];

    /** Changes whenever a column comes or goes. */
    int revision;

    /** Counts the reads, so that each can tell which flat columns it has met. */
    private long reads;

    @Nullable
    Column find(Class<?> type) {
        // The first probe stands apart, since a loop here would slow every caller that this is inlined into.
        @Nullable Column[] columns = table;
        Column first = columns[System.identityHashCode(type) & (columns.length - 1)];
        return first == null || first.type == type ? first : search(type);
    }

    private @Nullable Column search(Class<?> type) {
        for (int probe = System.identityHashCode(type); ; probe++) {
            Column column = table[probe & (table.length - 1)];
            if (column == null || column.type == type) return column;
        }
    }

    /** Returns a type's column of objects, which is made if the type is new. */
    <T> ObjectColumn<T> open(Class<T> type) {
        Column column = find(type);
        return column != null ? column.ofObjects() : install(new ObjectColumn<>(type));
    }

    void openFlat(Object table) {
        FlatColumn column = new FlatColumn(table);
        column.rows();
        Column old = find(column.type);
        if (old instanceof FlatColumn || (old != null && old.size > 0)) {
            throw new IllegalArgumentException(column.label + " is in use already");
        }
        install(column);
    }

    /** Adds a column, in place of any of its type. */
    private <C extends Column> C install(C column) {
        checkComponentType(column.type);
        byName.remove(find(column.type));
        if (byName.size() == Entities.MAX_TYPES) {
            throw new IllegalStateException("There can be at most " + Entities.MAX_TYPES + " component types");
        }
        byName.add(column);
        byName.sort(Comparator.comparing(each -> each.type.getName()));
        table = new Column[Integer.highestOneBit(byName.size()) * 64];
        for (Column each : byName) {
            int probe = System.identityHashCode(each.type);
            while (table[probe & (table.length - 1)] != null) probe++;
            table[probe & (table.length - 1)] = each;
        }
        revision++;
        return column;
    }

    private static void checkComponentType(Class<?> type) {
        // A JDK class says nothing about its meaning, and some of them are loaded back as another class.
        if (type.getClassLoader() == null || type.isArray()) {
            throw new IllegalArgumentException(
                    type.getSimpleName() + " cannot be a component: wrap it in a class or record of the game's own");
        }
        if (Modifier.isAbstract(type.getModifiers()) && !type.isEnum()) {
            throw new IllegalArgumentException(
                    type.getSimpleName() + " cannot be a component: components are found by their exact class");
        }
    }

    void removeAll(int slot) {
        for (int i = 0; i < byName.size(); i++) byName.get(i).remove(slot);
    }

    void clear() {
        for (int i = 0; i < byName.size(); i++) byName.get(i).clear();
    }

    void write(StateWriter out) {
        int inUse = 0;
        int flats = 0;
        for (int i = 0; i < byName.size(); i++) {
            if (byName.get(i) instanceof FlatColumn) flats++;
            else if (byName.get(i).size > 0) inUse++;
        }
        out.writeInt("types", inUse);
        for (int i = 0; i < byName.size(); i++) {
            if (byName.get(i) instanceof ObjectColumn<?> column && column.size > 0) column.write(out);
        }
        // These come last, and only if there are any, so a game with none has the hashes that it had without them.
        if (flats == 0) return;
        out.writeInt("flatTypes", flats);
        for (int i = 0; i < byName.size(); i++) {
            if (byName.get(i) instanceof FlatColumn column) column.write(out);
        }
    }

    /** A restore finds each column as it needs it, and so makes no garbage, unless it undoes a {@link #openFlat}. */
    void read(StateReader in, Slots slots) {
        clear();
        reads++;
        for (int left = in.readCount(); left > 0; left--) {
            Class<?> type = in.readObject(Class.class);
            if (find(type) instanceof FlatColumn) install(new ObjectColumn<>(type));
            open(type).read(in, slots);
        }
        for (int left = in.hasMore() ? in.readCount() : 0; left > 0; left--) {
            listed(in.readObject(Object.class)).read(in, slots);
        }
        for (int i = 0; i < byName.size(); i++) {
            if (byName.get(i) instanceof FlatColumn flat && flat.lastRead != reads)
                install(new ObjectColumn<>(flat.type));
        }
    }

    /** Returns the column for a table that is being read. */
    @SuppressWarnings("ReferenceEquality") // A restore gives back the very table, whose arrays are known already.
    private FlatColumn listed(Object table) {
        Column old = find(table.getClass());
        if (old != null && (old.size > 0 || (old instanceof FlatColumn flat && flat.lastRead == reads))) {
            throw Slots.invalid(old.label + " is listed twice");
        }
        FlatColumn column =
                old instanceof FlatColumn flat && flat.table == table ? flat : install(new FlatColumn(table));
        column.lastRead = reads;
        return column;
    }
}
