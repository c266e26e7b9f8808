package dev.tickwork.memory.internal;

import dev.tickwork.memory.Added;
import java.lang.annotation.Annotation;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One field of a class, and where its value lies among that object's cells or references. */
final class Slot {
    final Field field;
    final @Nullable Primitive primitive;

    /** Every name the field has had, oldest first. A hidden field has {@code super.} before each. */
    final List<String> names;

    final String name;
    final int offset;

    /** The text of its {@link Added} mark, or null if it has none. */
    final @Nullable String statedDefault;

    /** The hash of its oldest name. */
    final long nameHash;

    private Slot(Field field, List<String> names, int offset) {
        this.field = field;
        this.primitive = field.getType().isPrimitive() ? Primitive.of(field.getType()) : null;
        this.names = names;
        this.name = names.get(names.size() - 1);
        this.offset = offset;
        this.statedDefault = statedDefault(field);
        this.nameHash = Hashing.of(names.get(0));
    }

    private static @Nullable String statedDefault(Field field) {
        for (Annotation mark : field.getDeclaredAnnotations()) {
            if (mark instanceof Added added) return added.value();
            // The other modules of the lowest layer cannot see ours, so each declares a mark of the same name.
            String type = mark.annotationType().getName();
            if (type.startsWith("dev.tickwork.") && type.endsWith(".Added")) return "";
        }
        return null;
    }

    /**
     * Returns the fields in the order of their oldest names, which neither reordering nor renaming changes. Added ones
     * come after all the others, which so keep their offsets.
     */
    static List<Slot> of(Class<?> type, boolean withTransient) {
        List<Slot> found = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                int modifiers = field.getModifiers();
                if (Modifier.isStatic(modifiers) || (Modifier.isTransient(modifiers) && !withTransient)) continue;
                Reflection.open(field, owner);
                String prefix = "";
                while (!taken.add(prefix.concat(field.getName()))) prefix = prefix.concat("super.");
                List<String> names = new ArrayList<>();
                for (String name : Reflection.names(field, field.getName())) names.add(prefix.concat(name));
                found.add(new Slot(field, names, 0));
            }
        }
        found.sort(new ByOldestName());

        List<Slot> slots = new ArrayList<>();
        int cells = 0;
        int refs = 0;
        for (Slot slot : found) {
            slots.add(new Slot(slot.field, slot.names, slot.primitive == null ? refs++ : cells));
            if (slot.primitive != null) cells += slot.primitive.cells();
        }
        return List.copyOf(slots);
    }

    static List<Field> fieldsOf(List<Slot> slots) {
        List<Field> fields = new ArrayList<>();
        for (Slot slot : slots) fields.add(slot.field);
        return fields;
    }

    boolean isAdded() {
        return statedDefault != null;
    }

    String qualifiedName() {
        return field.getDeclaringClass().getName() + "." + field.getName();
    }

    char code() {
        return primitive == null ? Primitive.REFERENCE : primitive.code;
    }

    /** Returns its value among the selected contents, boxed if it is primitive. */
    @Nullable
    Object valueIn(Tape in) {
        return primitive == null ? in.refs[in.refAt + offset] : primitive.boxAt(in.cells, in.cellAt + offset);
    }

    @Nullable
    Object read(Object owner) {
        return Reflection.read(field, owner);
    }

    // Not a lambda: the first pool is made during start-up, where each lambda costs milliseconds.
    private static final class ByOldestName implements Comparator<Slot> {
        @Override
        public int compare(Slot a, Slot b) {
            if (a.isAdded() != b.isAdded()) return a.isAdded() ? 1 : -1;
            int order = a.names.get(0).compareTo(b.names.get(0));
            return order != 0 ? order : a.name.compareTo(b.name);
        }
    }
}
