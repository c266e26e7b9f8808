package dev.tickwork.ecs;

import dev.tickwork.memory.Container;
import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Entities and their components. An entity is a {@code long} that is never used again, so a stale one reads as dead. A
 * component is an object of any plain class, at most one of each class to an entity.
 *
 * <pre>{@code
 * long bat = entities.spawn();
 * entities.add(bat, Velocity.class).x = 2;
 *
 * for (long mover = entities.first(MOVERS); mover != Entities.NONE; mover = entities.next(MOVERS, mover)) {
 *   entities.get(mover, Place.class).x += entities.get(mover, Velocity.class).x;
 * }
 * }</pre>
 *
 * Loops go in the order of {@link #slot}s. They may nest, stop early and change anything, and changes take effect at
 * once: an entity is visited if it matches when the loop reaches it, and never twice. Not thread-safe.
 */
public final class Entities implements Container {
    /** No entity, which is what a {@code long} field starts as. */
    public static final long NONE = 0;

    static final int MAX_TYPES = 512;

    private final Slots slots = new Slots();
    private final Columns columns = new Columns();
    private final Visit visit = new Visit();
    private final Matcher matcher = new Matcher(slots, columns, visit);

    /** Counts the changes that can alter a query's result, so that a running loop knows when to look again. */
    private long changes;

    /** Creates one with no entities. It grows as needed. */
    public Entities() {}

    /**
     * Makes room now for so many entities with these components, so that play allocates nothing. It changes no state.
     *
     * @return this
     */
    public Entities reserve(int entities, Class<?>... types) {
        if (entities < 0 || entities > Slots.MAX_SLOTS) {
            throw new IllegalArgumentException("There can be 0 to " + Slots.MAX_SLOTS + " entities, not " + entities);
        }
        slots.reserve(entities);
        for (Class<?> type : types) {
            if (!(columns.find(type) instanceof FlatColumn)) columns.open(type).reserve(entities);
        }
        return this;
    }

    /**
     * Keeps these components in flat columns. Each is one object for all entities, whose fields are final arrays of
     * primitives. An entity's row in them is its {@link #slot}, so they must be as long as the most entities that live
     * at once. Queries, {@link #has} and {@link #remove} name such a component by its class, like any other.
     *
     * @return this
     */
    public Entities withColumns(Object... tables) {
        for (Object table : tables) columns.openFlat(table);
        return this;
    }

    /** Returns a new entity with no components. It is greater than all earlier ones. */
    public long spawn() {
        changes++;
        return slots.spawn();
    }

    /** Ends an entity and removes its components. Returns false if it was already dead. */
    public boolean destroy(long entity) {
        if (!slots.isAlive(entity)) return false;
        changes++;
        visit.end();
        columns.removeAll(slot(entity));
        slots.free(slot(entity));
        return true;
    }

    /** Destroys every entity. */
    public void clear() {
        changes++;
        visit.end();
        columns.clear();
        slots.clear();
    }

    public boolean isAlive(long entity) {
        return slots.isAlive(entity);
    }

    /** Returns how many entities are alive. */
    public int size() {
        return slots.size;
    }

    /** Returns an entity's place in loops and in the paths of differences. A spawn takes the lowest free one. */
    public static int slot(long entity) {
        return Slots.slotOf(entity);
    }

    /**
     * Gives an entity a component that is like a newly constructed one, and returns it. The object is reused once it is
     * removed, so keep the entity in your fields, not the component or the objects that its constructor made.
     *
     * @param type a class with a no-argument constructor of any visibility, which builds the same thing every time
     * @throws IllegalStateException if the entity is dead or has one already
     */
    public <T> T add(long entity, Class<T> type) {
        if (!slots.isAlive(entity)) throw fault(entity, "cannot take a", type);
        T component = columns.open(type).add(slot(entity));
        if (component == null) throw fault(entity, "already has a", type);
        changes++;
        return component;
    }

    /** Returns an entity's component, adding it first if it has none. */
    public <T> T getOrAdd(long entity, Class<T> type) {
        T component = tryGet(entity, type);
        return component != null ? component : add(entity, type);
    }

    /**
     * Gives an entity an object made elsewhere, such as a record, an enum constant or a physics body, in place of any
     * of the same class. It is never reset or reused, and several entities may share it.
     *
     * @throws IllegalStateException if the entity is dead
     */
    public <T> T put(long entity, T component) {
        Class<?> type = ObjectColumn.typeOf(component);
        if (!slots.isAlive(entity)) throw fault(entity, "cannot take a", type);
        changes++;
        columns.open(type).put(slot(entity), component);
        return component;
    }

    /**
     * Returns an entity's component.
     *
     * @throws IllegalStateException if the entity is dead or has none
     */
    public <T> T get(long entity, Class<T> type) {
        T component = tryGet(entity, type);
        if (component == null) throw fault(entity, "has no", type);
        return component;
    }

    /** Returns an entity's component, or null if the entity is dead or has none. */
    public <T> @Nullable T tryGet(long entity, Class<T> type) {
        T visited = visit.get(entity, type);
        return visited != null ? visited : lookUp(entity, type);
    }

    private <T> @Nullable T lookUp(long entity, Class<T> type) {
        Column column = columns.find(type);
        return column != null && slots.isAlive(entity) && column.has(slot(entity))
                ? column.<T>ofObjects().get(slot(entity))
                : null;
    }

    /**
     * Gives an entity a component that is kept in flat columns, and returns its row there, which is all zeros.
     *
     * @throws IllegalStateException if the entity is dead, has one already, or is in a slot beyond the arrays
     */
    public int addRow(long entity, Class<?> type) {
        if (!(columns.find(type) instanceof FlatColumn column)) throw notFlat(type);
        if (!slots.isAlive(entity)) throw fault(entity, "cannot take a", type);
        if (!column.add(slot(entity))) throw fault(entity, "already has a", type);
        changes++;
        return slot(entity);
    }

    /**
     * Returns an entity's row in a component's flat columns. It is the same in all of them, for as long as it lives.
     *
     * @throws IllegalStateException if the entity is dead or lacks the component
     */
    public int row(long entity, Class<?> type) {
        if (!(columns.find(type) instanceof FlatColumn column)) throw notFlat(type);
        if (!slots.isAlive(entity) || !column.has(slot(entity))) throw fault(entity, "has no", type);
        return slot(entity);
    }

    /** Returns the entity that has a row, or {@link #NONE}. */
    public long inRow(int row) {
        return row >= 0 && row < slots.end ? slots.ids[row] : NONE;
    }

    private static IllegalArgumentException notFlat(Class<?> type) {
        return new IllegalArgumentException(type.getSimpleName() + " has no rows: hand its object to withColumns");
    }

    /** Returns whether an entity is alive and has the component. */
    public boolean has(long entity, Class<?> type) {
        Column column = columns.find(type);
        return column != null && slots.isAlive(entity) && column.has(slot(entity));
    }

    /** Takes a component away. Returns false if the entity is dead or has none. */
    public boolean remove(long entity, Class<?> type) {
        Column column = columns.find(type);
        changes++;
        visit.end();
        return column != null && slots.isAlive(entity) && column.remove(slot(entity));
    }

    /** Returns the first entity that matches, or {@link #NONE}. */
    public long first(Query query) {
        return matcher.from(query, 0, changes);
    }

    /** Returns the first entity that has a component, or {@link #NONE}. */
    public long first(Class<?> type) {
        return matcher.from(type, 0);
    }

    /**
     * Returns the match after {@code previous}, which may be dead by now, or {@link #NONE}. Such a loop reaches an entity
     * spawned on the way if it took a later slot; {@link #forEach(Query, Object, ObjLongConsumer) forEach} never does.
     */
    public long next(Query query, long previous) {
        return previous == NONE ? NONE : matcher.from(query, slot(previous) + 1, changes);
    }

    /** Returns the entity after {@code previous} that has a component, or {@link #NONE}. */
    public long next(Class<?> type, long previous) {
        return previous == NONE ? NONE : matcher.from(type, slot(previous) + 1);
    }

    /** Returns how many entities match. */
    public int count(Query query) {
        int count = 0;
        for (int word = 0; word << 6 < slots.end; word++) count += Long.bitCount(matcher.matches(query, word));
        return count;
    }

    /** Returns how many entities have a component. */
    public int count(Class<?> type) {
        Column column = columns.find(type);
        return column == null ? 0 : column.size;
    }

    /**
     * Visits the matches, except those spawned meanwhile. The context is passed on so that the action need capture
     * nothing, which would be garbage: {@code entities.forEach(BATS, this, Cave::flyBat)}.
     */
    public <C> void forEach(Query query, C context, ObjLongConsumer<? super C> action) {
        long newest = slots.generation;
        for (int word = 0; word << 6 < slots.end; word++) {
            for (long bits = pending(query, word, -1, newest); bits != 0; ) {
                int bit = Long.numberOfTrailingZeros(bits);
                long seen = changes;
                action.accept(context, matcher.reach(query, word << 6 | bit));
                bits = changes == seen ? bits & (bits - 1) : pending(query, word, -2L << bit, newest);
            }
        }
    }

    /** Hands over every component of a type, except those of entities spawned meanwhile. It looks nothing up. */
    public <T> void forEach(Class<T> type, Consumer<? super T> action) {
        Column found = columns.find(type);
        if (found == null) return;
        ObjectColumn<T> column = found.ofObjects();
        long newest = slots.generation;
        for (int word = 0; word << 6 < slots.end; word++) {
            for (long bits = slots.notAfter(newest, word, column.word(word)); bits != 0; ) {
                int bit = Long.numberOfTrailingZeros(bits);
                long seen = changes;
                action.accept(column.get(word << 6 | bit));
                bits = changes == seen
                        ? bits & (bits - 1)
                        : slots.notAfter(newest, word, column.word(word) & -2L << bit);
            }
        }
    }

    /**
     * Hands over two components of each match, except those spawned meanwhile. It is the fastest loop over objects, since it looks
     * nothing up: {@code entities.forEach(MOVERS, Place.class, Velocity.class, Place::moveBy)}.
     *
     * @throws IllegalArgumentException unless the query requires both types
     */
    public <A, B> void forEach(Query query, Class<A> first, Class<B> second, BiConsumer<? super A, ? super B> action) {
        if (!query.required().contains(first) || !query.required().contains(second)) {
            throw new IllegalArgumentException(
                    "The query must require both " + first.getSimpleName() + " and " + second.getSimpleName());
        }
        if (columns.find(first) == null || columns.find(second) == null) return;
        ObjectColumn<A> firsts = columns.open(first);
        ObjectColumn<B> seconds = columns.open(second);
        long newest = slots.generation;
        for (int word = 0; word << 6 < slots.end; word++) {
            long bits = pending(query, word, -1, newest);
            while (bits != 0) {
                long rest = visitUntilChanged(word << 6, bits, firsts.objects(), seconds.objects(), action);
                bits = rest == 0 ? 0 : pending(query, word, rest, newest);
            }
        }
    }

    /** Returns a mask of the slots after the one whose visit changed something, or 0 if all were visited. */
    private <A, B> long visitUntilChanged(
            int start, long bits, A[] firsts, B[] seconds, BiConsumer<? super A, ? super B> action) {
        long seen = changes;
        if (bits == -1) {
            // A counted loop, which the compiler unrolls and frees of range checks.
            for (int bit = 0; bit < Long.SIZE; bit++) {
                action.accept(firsts[start + bit], seconds[start + bit]);
                if (changes != seen) return -2L << bit;
            }
            return 0;
        }
        for (long rest = bits; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            action.accept(firsts[start + bit], seconds[start + bit]);
            if (changes != seen) return -2L << bit;
        }
        return 0;
    }

    /**
     * Hands over the matches as runs of neighbouring rows, except those spawned meanwhile. A plain loop over a run's
     * part of some flat columns is the fastest of all. A run is fixed once it has begun: if the action ends an entity
     * that is further on in it, {@link #inRow} tells.
     */
    public <C> void forEachRun(Query query, C context, RunAction<? super C> action) {
        long newest = slots.generation;
        for (int word = 0; word << 6 < slots.end; word++) {
            for (long bits = pending(query, word, -1, newest); bits != 0; ) {
                int from = word << 6 | Long.numberOfTrailingZeros(bits);
                // Adding the lowest bit carries through the run, to the bit after it.
                long carried = bits + (bits & -bits);
                while (carried == 0) {
                    bits = pending(query, ++word, -1, newest);
                    carried = bits + 1;
                }
                int after = Long.numberOfTrailingZeros(carried);
                long seen = changes;
                action.run(context, from, word << 6 | after);
                bits = changes == seen ? bits & carried : pending(query, word, -1L << after, newest);
            }
        }
    }

    private long pending(Query query, int word, long mask, long newest) {
        return slots.notAfter(newest, word, matcher.matches(query, word) & mask);
    }

    private IllegalStateException fault(long entity, String problem, Class<?> type) {
        String who = entity == NONE ? "Entities.NONE" : "Entity " + entity + " (slot " + slot(entity) + ")";
        String dead = entity == NONE || isAlive(entity) ? "" : " is dead, so it";
        return new IllegalStateException(who + dead + " " + problem + " " + type.getSimpleName());
    }

    @Override
    public void writeState(StateWriter out) {
        slots.write(out);
        columns.write(out);
    }

    @Override
    public void readState(StateReader in, int version) {
        changes++;
        visit.end();
        slots.read(in);
        columns.read(in, slots);
    }

    @Override
    public String toString() {
        return size() + " entities";
    }
}
