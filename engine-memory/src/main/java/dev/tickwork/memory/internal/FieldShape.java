package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateWriter;
import dev.tickwork.memory.spi.FieldAccess;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A plain class or a record, whose contents are its fields. */
final class FieldShape extends NodeShape {
    final List<Slot> slots;

    /** The slots that hold references, by offset. */
    final List<Slot> refSlots = new ArrayList<>();

    final int cellCount;
    final int refCount;
    /** The last of the slots: those that are marked as added. */
    final Slot[] added;

    // How many cells and references come before those of the added fields.
    final int firstCellCount;
    final int firstRefCount;

    final boolean isRecord;
    final FieldAccess access;

    // Found on first use, since only loading needs them. A race finds the same ones twice.
    private volatile @Nullable Constructor<?> constructor;
    private volatile @Nullable List<Slot> parameters;
    private volatile @Nullable Defaults defaults;
    private volatile @Nullable Supplier<Object> creator;
    private volatile @Nullable Supplier<Object> allocator;

    FieldShape(Class<?> type, boolean withTransient) {
        this(type, Slot.of(type, withTransient));
    }

    private FieldShape(Class<?> type, List<Slot> slots) {
        super(type, false, !slots.isEmpty() && slots.get(slots.size() - 1).isAdded());
        this.slots = slots;
        List<Slot> later = new ArrayList<>();
        int cells = 0;
        int firstCells = 0;
        int firstRefs = 0;
        for (Slot slot : slots) {
            if (slot.primitive == null) refSlots.add(slot);
            else cells += slot.primitive.cells();
            if (slot.isAdded()) {
                later.add(slot);
            } else {
                firstCells = cells;
                firstRefs = refSlots.size();
            }
        }
        added = later.toArray(new Slot[0]);
        firstCellCount = firstCells;
        firstRefCount = firstRefs;
        cellCount = cells;
        refCount = refSlots.size();
        isRecord = type.isRecord();
        access = SystemIntrospector.INSTANCE.access(type, Slot.fieldsOf(slots));
    }

    @Override
    void capture(Object object, Tape out) {
        int cellAt = out.claimCells(cellCount);
        int refAt = out.claimRefs(refCount);
        out.rewired |= access.save(object, out.cells, cellAt, out.refs, refAt);
    }

    @Override
    void restore(Object object, Tape in) {
        access.load(object, in.cells, in.cellAt, in.refs, in.refAt);
    }

    @Override
    Object create(Tape in, @Nullable Object blueprint) {
        if (!isRecord) return creator().get();
        List<Slot> inOrder = parameters();
        @Nullable Object[] arguments = new Object[inOrder.size()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = inOrder.get(i).valueIn(in);
        }
        return Reflection.construct(constructor(), arguments);
    }

    /** Makes an object with every field zero, running none of the class's code. */
    Object createBlank() {
        Supplier<Object> found = allocator;
        if (found == null) {
            found = SystemIntrospector.INSTANCE.allocator(type);
            allocator = found;
        }
        return found.get();
    }

    /** Whether {@link #create} runs the field initialisers. */
    boolean runsInitialisers() {
        return !isRecord && Reflection.noArgConstructor(type) != null;
    }

    Defaults defaults() {
        Defaults found = defaults;
        if (found == null) {
            found = new Defaults(this);
            defaults = found;
        }
        return found;
    }

    /** Returns the field that has this name now or, failing that, had it once. */
    @Nullable
    Slot slotNamed(String name) {
        Slot renamed = null;
        for (Slot slot : slots) {
            if (slot.name.equals(name)) return slot;
            if (slot.names.contains(name)) renamed = slot;
        }
        return renamed;
    }

    private List<Slot> parameters() {
        List<Slot> found = parameters;
        if (found == null) {
            found = Stream.of(type.getRecordComponents())
                    .map(component -> Objects.requireNonNull(slotNamed(component.getName())))
                    .toList();
            parameters = found;
        }
        return found;
    }

    private Supplier<Object> creator() {
        Supplier<Object> found = creator;
        if (found == null) {
            found = Reflection.creator(type);
            creator = found;
        }
        return found;
    }

    private Constructor<?> constructor() {
        Constructor<?> found = constructor;
        if (found == null) {
            found = canonicalConstructor();
            constructor = found;
        }
        return found;
    }

    private Constructor<?> canonicalConstructor() {
        try {
            Constructor<?> canonical = type.getDeclaredConstructor(
                    parameters().stream().map(slot -> slot.field.getType()).toArray(Class<?>[]::new));
            Reflection.open(canonical, type);
            return canonical;
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(type + " is a record with no canonical constructor", e);
        }
    }

    @Override
    void describe(Object object, StateWriter out) {
        for (Slot slot : slots) out.writeObject(slot.name, slot.read(object));
    }

    @Override
    boolean isValue(Object object) {
        return isRecord;
    }

    @Override
    int refsToCreate(int refCount) {
        return isRecord ? refCount : 0;
    }

    @Override
    long footprint(int storedCells, int storedRefs) {
        return super.footprint(cellCount, refCount);
    }
}
