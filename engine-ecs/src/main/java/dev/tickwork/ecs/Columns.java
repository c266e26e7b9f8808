package dev.tickwork.ecs;

import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A column for each component type used so far. Which empty ones exist, and since when, never shows in the state. */
final class Columns {
    private final List<Column<?>> byName = new ArrayList<>();

    /** Open addressing by the class's identity hash, nearly empty so that the first probe mostly hits. */
    private @Nullable Column<?>[] table = new Column<?>[16];

    int count() {
        return byName.size();
    }

    @SuppressWarnings("unchecked") // The column's own type was just compared.
    <T> @Nullable Column<T> find(Class<T> type) {
        // The first probe stands apart, since a loop here would slow every caller that this is inlined into.
        @Nullable Column<?>[] columns = table;
        Column<?> first = columns[System.identityHashCode(type) & (columns.length - 1)];
        return (Column<T>) (first == null || first.type == type ? first : search(type));
    }

    private @Nullable Column<?> search(Class<?> type) {
        for (int probe = System.identityHashCode(type); ; probe++) {
            Column<?> column = table[probe & (table.length - 1)];
            if (column == null || column.type == type) return column;
        }
    }

    <T> Column<T> open(Class<T> type) {
        Column<T> column = find(type);
        return column != null ? column : create(type);
    }

    private <T> Column<T> create(Class<T> type) {
        checkComponentType(type);
        if (count() == Entities.MAX_TYPES) {
            throw new IllegalStateException("There can be at most " + Entities.MAX_TYPES + " component types");
        }
        Column<T> created = new Column<>(type);
        byName.add(created);
        byName.sort(Comparator.comparing(column -> column.type.getName()));
        table = new Column<?>[Integer.highestOneBit(count()) * 64];
        for (Column<?> column : byName) {
            int probe = System.identityHashCode(column.type);
            while (table[probe & (table.length - 1)] != null) probe++;
            table[probe & (table.length - 1)] = column;
        }
        return created;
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

    void openFlat(Object table) {
        FlatColumn form = new FlatColumn(table);
        form.rows();
        Column<?> column = open(table.getClass());
        if (column.flat != null || column.size > 0) {
            throw new IllegalArgumentException(table.getClass().getSimpleName() + " is in use already");
        }
        column.become(form);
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
            if (byName.get(i).flat != null) flats++;
            else if (byName.get(i).size > 0) inUse++;
        }
        out.writeInt("types", inUse);
        for (int i = 0; i < byName.size(); i++) {
            if (byName.get(i).size > 0 && byName.get(i).flat == null)
                byName.get(i).write(out);
        }
        // These come last, and only if there are any, so a game with none has the hashes that it had without them.
        if (flats == 0) return;
        out.writeInt("flatTypes", flats);
        for (int i = 0; i < byName.size(); i++) byName.get(i).writeRows(out);
    }

    void read(StateReader in, Slots slots) {
        clear();
        for (int i = 0; i < byName.size(); i++) byName.get(i).flat = null;
        for (int left = in.readCount(); left > 0; left--) {
            Class<?> type = in.readObject(Class.class);
            open(type).read(in, slots);
        }
        for (int left = in.hasMore() ? in.readCount() : 0; left > 0; left--) {
            Object table = in.readObject(Object.class);
            open(table.getClass()).readRows(in, table, slots);
        }
    }
}
