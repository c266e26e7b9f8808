package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link StoredType} matched to the class it means now, field by field. */
final class Binding {
    final Shape shape;
    final StoredType stored;

    /** The current field for each stored one, or null where it was removed. */
    private final @Nullable Slot[] slots;

    /** The same, for the stored references alone. */
    private final @Nullable Slot[] refSlots;

    /** Whether the stored cells and references lie just as the class wants them. */
    final boolean unchanged;

    /** The current fields that the bytes lack. */
    private final List<Slot> missing = new ArrayList<>();

    /** The shape that an array of primitives was stored in, if its elements are wider now. */
    final @Nullable ArrayShape widenedArray;

    /** Throws with a path that is at most the label of one field. */
    Binding(StoredType stored, Shape shape, @Nullable ArrayShape widenedArray) {
        this.widenedArray = widenedArray;
        this.stored = stored;
        this.shape = shape;
        int form =
                shape instanceof FieldShape ? Format.FIELDS : shape instanceof LeafShape ? Format.LEAF : Format.COUNTED;
        if (form != stored.form) {
            throw new StateException("", shape.type.getName() + " was stored as another kind of class", "");
        }
        slots = new Slot[stored.fields.size()];
        refSlots = new Slot[stored.refNames.size()];
        unchanged = !(shape instanceof FieldShape fields) || match(fields);
    }

    private boolean match(FieldShape current) {
        boolean same = slots.length == current.slots.size();
        for (int i = 0; i < slots.length; i++) {
            StoredType.StoredField field = stored.fields.get(i);
            boolean inPlace = same && current.slots.get(i).name.equals(field.name());
            Slot slot = inPlace ? current.slots.get(i) : current.slotNamed(field.name());
            same = inPlace;
            if (slot == null) continue;
            Primitive was = field.primitive();
            Class<?> now = slot.field.getType();
            if (slot.primitive != was) {
                same = false;
                if (was != null && !now.isAssignableFrom(was.box) && !Widening.exists(was.type, now)) {
                    throw changedType("." + slot.name, was.type.getName(), now);
                }
            }
            slots[i] = slot;
            if (was == null) refSlots[field.offset()] = slot;
        }
        missing.addAll(current.slots);
        missing.removeAll(Arrays.asList(slots));
        return same;
    }

    /** Whether the bytes have no value for the field, and it has no default to stand in for one. */
    boolean lacks(Slot slot) {
        return !slot.isAdded() && missing.contains(slot);
    }

    boolean lacksUnmarkedField() {
        return missing.stream().anyMatch(this::lacks);
    }

    /** Logs the values that loading drops or cannot initialise, and refuses a field that would be null for good. */
    void reportChanges(TypeTable table) {
        if (unchanged || !(shape instanceof FieldShape current)) return;
        String type = current.type.getName();
        for (int i = 0; i < slots.length; i++) {
            String name = Paths.printable(stored.fields.get(i).name());
            if (slots[i] != null) continue;
            table.warnOnce(
                    "The stored value of " + type + "." + name + " is dropped, because the class has no such field."
                            + " If the field was renamed, mark it with @RenamedFrom(\"" + name + "\").");
        }
        if (current.runsInitialisers()) return;
        for (Slot slot : missing) {
            if (slot.isAdded() || slot.field.isSynthetic()) continue;
            String problem =
                    "the stored state lacks this field, and " + type + " has no no-argument constructor to set it";
            String remedy = current.isRecord
                    ? "mark it with @Added, stating its default"
                    : "give the class such a constructor, which may be private, or mark the field with @Added";
            // A final string is most often a constant, which the compiler has copied to wherever it is used.
            boolean stuck = slot.primitive == null
                    && Modifier.isFinal(slot.field.getModifiers())
                    && slot.field.getType() != String.class;
            if (stuck && !current.isRecord) throw new StateException("." + slot.name, problem, remedy);
            table.warnOnce(slot.qualifiedName() + " is loaded as "
                    + (slot.primitive == null ? "null" : slot.primitive.box(0)) + ": " + problem + "; " + remedy + ".");
        }
    }

    static StateException changedType(String path, String was, Class<?> now) {
        return new StateException(
                path,
                "stored as " + was + ", but now declared as " + now.getTypeName(),
                "change the type back, or give the field a new name to leave the old value behind");
    }

    /** Returns the field that a stored reference goes into, if it goes into one. */
    @Nullable
    Slot slotOf(int ref) {
        return shape instanceof FieldShape ? refSlots[ref] : null;
    }

    /** Returns what a stored reference must lead to, or null if its field was removed. */
    @Nullable
    Class<?> expected(int ref) {
        if (!(shape instanceof FieldShape)) return shape.type.isArray() ? shape.type.getComponentType() : Object.class;
        Slot slot = refSlots[ref];
        return slot == null ? null : slot.primitive != null ? slot.primitive.box : slot.field.getType();
    }

    String label(int ref) {
        Slot slot = slotOf(ref);
        return slot != null ? "." + slot.name : "[" + ref + "]";
    }

    /** Lays stored fields over those of {@code defaults}, or over zeros, in the order that the class has now. */
    Tape migrate(Tape in, @Nullable Object defaults) {
        FieldShape current = (FieldShape) shape;
        Tape out = new Tape(new int[current.cellCount], new Object[current.refCount]);
        if (defaults != null) current.capture(defaults, out);
        for (Slot slot : missing) Defaults.write(current, slot, out);
        for (int i = 0; i < slots.length; i++) {
            Slot slot = slots[i];
            if (slot == null) continue;
            int offset = stored.fields.get(i).offset();
            Primitive was = stored.fields.get(i).primitive();
            Object value = was == null
                    ? in.refs[in.refAt + offset]
                    : Widening.of(was.boxAt(in.cells, in.cellAt + offset), slot.field.getType());
            if (slot.primitive == null) out.refs[slot.offset] = value;
            else if (value != null) slot.primitive.put(slot.primitive.bits(value), out.cells, slot.offset);
            else throw changedType("." + slot.name, "null", slot.field.getType());
        }
        return out.select(0, current.cellCount, 0, current.refCount);
    }
}
