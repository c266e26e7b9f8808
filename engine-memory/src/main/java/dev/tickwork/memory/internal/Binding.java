package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateException;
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

    /** Throws with a path that is at most the label of one field. */
    Binding(StoredType stored, Shape shape) {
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
            if (slot.primitive != field.primitive()) {
                Primitive was = field.primitive();
                throw changedType(
                        "." + slot.name, was == null ? "an object" : was.type.getName(), slot.field.getType());
            }
            slots[i] = slot;
            if (slot.primitive == null) refSlots[field.offset()] = slot;
        }
        missing.addAll(current.slots);
        missing.removeAll(Arrays.asList(slots));
        return same;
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
        return slot == null ? null : slot.field.getType();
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
            if (slot.primitive == null) out.refs[slot.offset] = in.refs[in.refAt + offset];
            else System.arraycopy(in.cells, in.cellAt + offset, out.cells, slot.offset, slot.primitive.cells());
        }
        return out.select(0, current.cellCount, 0, current.refCount);
    }
}
