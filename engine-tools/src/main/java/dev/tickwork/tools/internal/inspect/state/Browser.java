package dev.tickwork.tools.internal.inspect.state;

import dev.tickwork.ecs.Entities;
import dev.tickwork.memory.Container;
import dev.tickwork.memory.Grid;
import dev.tickwork.memory.Pool;
import dev.tickwork.memory.StateException;
import dev.tickwork.memory.StateTree;
import dev.tickwork.physics.Crowd;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a state as its author thinks of it: a pool as its live objects, a crowd as its members, entities by slot and a
 * grid by column and row. Nothing big is copied. It is not thread-safe.
 */
public final class Browser {
    public static final Object ABSENT = StateTree.ABSENT;
    private static final Members NOTHING = new Members.Numbered(0, index -> null);

    private final StateTree tree = new StateTree();

    /** Returns whether a value has no members. What cannot be state has none, since plain local play allows it. */
    public static boolean isLeaf(@Nullable Object value) {
        try {
            return !(value instanceof Members) && StateTree.isLeaf(value);
        } catch (StateException notState) {
            return true;
        }
    }

    public Members membersOf(@Nullable Object owner) {
        if (owner instanceof Members members) return members;
        if (owner == null || isLeaf(owner)) return NOTHING;
        if (owner.getClass().isArray()) return new Members.Numbered(Array.getLength(owner), i -> Array.get(owner, i));
        if (owner instanceof Collection<?> items) {
            List<?> list = items instanceof List<?> own && own instanceof RandomAccess ? own : new ArrayList<>(items);
            return new Members.Numbered(list.size(), list::get);
        }
        if (owner instanceof Pool<?> pool) return new Members.Numbered(pool.size(), pool::get);
        if (owner instanceof Grid grid) {
            return new Members.Numbered(grid.width(), x -> new Members.Numbered(grid.height(), y -> grid.get(x, y)));
        }
        if (owner instanceof Crowd<?> crowd) return membersOf(crowd);
        if (owner instanceof Entities) return entitiesIn(Contents.of(tree, owner));
        if (owner instanceof Container) return Contents.of(tree, owner);
        Members.Named fields = new Members.Named(StateTree.show(owner));
        tree.children(owner).forEach((label, value) -> {
            if (!(owner instanceof Map) || label.startsWith("[")) fields.add(label, value);
        });
        return fields;
    }

    /** Returns a member or {@link #ABSENT}. It also knows what a container stores, which is how a desync names it. */
    public @Nullable Object child(@Nullable Object owner, String label) {
        if (owner == null || isLeaf(owner)) return ABSENT;
        if (owner instanceof Container && label.startsWith("."))
            return Contents.of(tree, owner).get(label);
        if (owner instanceof Container || owner instanceof Members)
            return membersOf(owner).get(label);
        return label.startsWith(".") && isSequence(owner) ? ABSENT : tree.child(owner, label);
    }

    private static boolean isSequence(Object value) {
        return value.getClass().isArray() || value instanceof Collection;
    }

    /** Returns how many things a value holds, or -1 if it is not a text or any kind of collection. */
    public static int sizeOf(@Nullable Object value) {
        if (value instanceof Collection<?> items) return items.size();
        if (value instanceof Map<?, ?> map) return map.size();
        if (value instanceof CharSequence text) return text.length();
        if (value instanceof Pool<?> pool) return pool.size();
        if (value instanceof Crowd<?> crowd) return crowd.size();
        if (value instanceof Entities entities) return entities.size();
        if (value instanceof Members.Numbered numbered) return numbered.size();
        return value != null && value.getClass().isArray() ? Array.getLength(value) : -1;
    }

    /** Returns the number by which a path knows a crowd's member, which stays while the member does. */
    static int slotOf(long member) {
        return (int) member;
    }

    private static Members membersOf(Crowd<?> crowd) {
        long[] ids = new long[crowd.size()];
        long id = crowd.first();
        for (int i = 0; i < ids.length; i++, id = crowd.next(id)) ids[i] = id;
        return new Members.Numbered(
                ids.length,
                i -> slotOf(ids[i]),
                i -> new Members.Named("Member")
                        .add(".x", crowd.x(ids[i]))
                        .add(".y", crowd.y(ids[i]))
                        .add(".velocityX", crowd.velocityX(ids[i]))
                        .add(".velocityY", crowd.velocityY(ids[i]))
                        .add(".radius", crowd.radius(ids[i]))
                        .add(".mass", crowd.mass(ids[i]))
                        .add(".layer", crowd.layer(ids[i]))
                        .add(".tag", crowd.tag(ids[i]))
                        .add(".owner", crowd.owner(ids[i])));
    }

    private Members entitiesIn(Members.Named stored) {
        if (!(stored.get(".ids") instanceof Members ids)) return NOTHING;
        int[] slots = IntStream.range(0, ids.size())
                .filter(slot -> !Objects.equals(ids.value(slot), Entities.NONE))
                .toArray();
        return new Members.Numbered(slots.length, i -> slots[i], i -> entity(stored, slots[i], ids.value(slots[i])));
    }

    private Members entity(Members.Named stored, int slot, @Nullable Object id) {
        Members.Named entity = new Members.Named("Entity").add(".id", id);
        for (int i = 0; i < stored.size(); i++) {
            String label = stored.label(i);
            Object column = stored.value(i);
            if (stored.labels().contains(label + ".type") && column instanceof Members.Numbered components) {
                int index = components.indexOf(slot);
                if (index >= 0) entity.add(label, components.value(index));
            } else if (stored.get(label + ".held") instanceof Members held && isHeld(held, slot)) {
                Members.Named row = new Members.Named(label.substring(1));
                tree.children(column).forEach((field, array) -> row.add(field, Array.get(array, slot)));
                entity.add(label, row);
            }
        }
        return entity;
    }

    /** A flat column stores a count of words, and then a bit for each slot. */
    private static boolean isHeld(Members held, int slot) {
        int word = 1 + slot / Long.SIZE;
        return word < held.size() && held.value(word) instanceof Long bits && (bits >>> slot & 1) != 0;
    }
}
