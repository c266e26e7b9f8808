package dev.tickwork.memory.internal;

import dev.tickwork.memory.Handle;
import dev.tickwork.memory.StateException;
import dev.tickwork.memory.spi.FieldAccess;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a freshly constructed object of a class looks like, transient fields included. Two are constructed and compared:
 * an object that both point at is shared, and one that each has for itself is owned.
 */
final class ResetPlan {
    /** The JVM specialises a method handle on its 128th call, which makes garbage; better now than during play. */
    private static final int WARM_UP_RESETS = 130;

    private static final ClassValue<ResetPlan> PLANS = new ClassValue<>() {
        @Override
        protected ResetPlan computeValue(Class<?> type) {
            ResetPlan plan = new ResetPlan(type);
            Resetter resetter = new Resetter(plan);
            Object spare = resetter.create();
            @Nullable Object[] kept = resetter.partsOf(spare, false);
            @Nullable Object[] caches = resetter.partsOf(spare, true);
            for (int i = 0; i < WARM_UP_RESETS; i++) {
                if (!resetter.tryResetFlat(spare)) resetter.reset(spare, kept, caches);
            }
            return plan;
        }
    };

    private static final ClassValue<FieldShape> WITH_TRANSIENT = new ClassValue<>() {
        @Override
        protected FieldShape computeValue(Class<?> type) {
            Refusals.check(type);
            return new FieldShape(type, true);
        }
    };

    /** The pooled object or one that it owns. */
    static final class Part {
        /** The {@link #ref} of an empty sorted collection's comparator, which the collection itself gives. */
        static final int COMPARATOR = -2;

        final Object example;
        final Object twin;
        final NodeShape shape;
        final int parent;

        /** Which of the parent's references leads here. */
        final int ref;

        /** The final field that leads here, if one does. Other parts may be replaced, so the pool remembers them. */
        final @Nullable Field field;

        /** Whether the way here passes a transient field, so that the part is not state. */
        final boolean cache;

        /** Its place among the remembered parts of its kind. */
        int remembered;

        int cellStart;
        int cellEnd;
        int refStart;
        int refEnd;

        Part(Object example, Object twin, int parent, int ref, @Nullable Field field, boolean cache) {
            this.example = example;
            this.twin = twin;
            this.shape = shapeOf(example);
            this.parent = parent;
            this.ref = ref;
            this.field = field;
            this.cache = cache;
        }

        boolean fits(@Nullable Object candidate) {
            return candidate != null
                    && candidate.getClass() == example.getClass()
                    && (!(shape instanceof ArrayShape) || Array.getLength(candidate) == Array.getLength(example));
        }
    }

    final Constructor<?> constructor;
    final List<Part> parts = new ArrayList<>();
    final Tape template = new Tape();

    /** Pairs of a reference in the template and the part that it leads to. */
    int[] links = {};

    /** Set when the pooled object owns nothing, which is the case worth a short cut. */
    final @Nullable FieldAccess flat;

    /** Whether a Resetter has exercised its method handles. */
    volatile boolean warm;

    int keptCount;
    int cacheCount;

    private final IdentityHashMap<Object, Integer> partIndexes = new IdentityHashMap<>();

    static ResetPlan of(Class<?> type) {
        return PLANS.get(type);
    }

    private ResetPlan(Class<?> type) {
        constructor = constructorOf(type);
        add(new Part(Reflection.construct(constructor), Reflection.construct(constructor), -1, -1, null, false));
        for (int i = 0; i < parts.size(); i++) explore(i);
        for (int i = parts.size() - 1; i >= 0; i--) addComparator(i);
        flat = links.length == 0 && parts.get(0).shape instanceof FieldShape fields
                ? SystemIntrospector.INSTANCE.resetAccess(type, Slot.fieldsOf(fields.slots), template.cells)
                : null;
    }

    static Constructor<?> constructorOf(Class<?> type) {
        boolean possible = !Modifier.isAbstract(type.getModifiers()) && !type.isRecord() && !type.isEnum();
        Constructor<?> constructor = possible ? Reflection.noArgConstructor(type) : null;
        if (constructor != null && !Handle.class.isAssignableFrom(type) && type != String.class) return constructor;
        throw new IllegalArgumentException(type.getTypeName() + " cannot be pooled: that takes a mutable class with a"
                + " no-argument constructor, which is static if it is nested");
    }

    private void add(Part part) {
        if (part.field == null && part.ref >= 0) part.remembered = part.cache ? cacheCount++ : keptCount++;
        partIndexes.put(part.example, parts.size());
        parts.add(part);
    }

    private void explore(int index) {
        Part part = parts.get(index);
        part.cellStart = template.cellAt;
        part.refStart = template.refAt;
        part.shape.capture(part.example, template);
        part.cellEnd = template.cellAt;
        part.refEnd = template.refAt;
        @Nullable Object[] twins = refsOf(part.shape, part.twin);
        if (twins.length != part.refEnd - part.refStart) throw unsteady();
        for (int ref = 0; ref < twins.length; ref++) {
            Object child = template.refs[part.refStart + ref];
            Object twin = twins[ref];
            if (isConstant(child, twin)) continue;
            if (child == null || twin == null || child.getClass() != twin.getClass()) throw unsteady();
            if (!partIndexes.containsKey(child)) addChild(index, ref, child, twin);
            links = Arrays.copyOf(links, links.length + 2);
            links[links.length - 2] = part.refStart + ref;
            links[links.length - 1] = Objects.requireNonNull(partIndexes.get(child));
        }
    }

    /**
     * An empty collection is not read, so its comparator is met only here. One that owns objects is left alone, since
     * remembering those would change the pool's hash.
     */
    private void addComparator(int parent) {
        Object own = SavedOrder.comparatorOf(parts.get(parent).example);
        Object twin = SavedOrder.comparatorOf(parts.get(parent).twin);
        if (own == null || twin == null || own == twin || partIndexes.containsKey(own)) return;
        Class<?> type = own.getClass();
        if (type != twin.getClass() || type.isHidden() || type.isRecord() || !Shapes.isPlain(type)) return;
        Part part;
        try {
            part = new Part(own, twin, parent, Part.COMPARATOR, null, true);
        } catch (StateException unreadable) {
            return; // A pool that is no part of a state may hold any library's comparator.
        }
        @Nullable Object[] refs = refsOf(part.shape, own);
        @Nullable Object[] twins = refsOf(part.shape, twin);
        for (int i = 0; i < refs.length; i++) {
            if (refs[i] != twins[i] && !partIndexes.containsKey(refs[i])) return;
        }
        add(part);
        explore(parts.size() - 1);
    }

    private void addChild(int parent, int ref, Object child, Object twin) {
        Part owner = parts.get(parent);
        Field field = owner.shape instanceof FieldShape fields ? fields.refSlots.get(ref).field : null;
        int modifiers = field == null ? 0 : field.getModifiers();
        boolean cache = owner.cache || Modifier.isTransient(modifiers);
        try {
            add(new Part(child, twin, parent, ref, Modifier.isFinal(modifiers) ? field : null, cache));
        } catch (StateException e) {
            String holder = owner.example.getClass().getSimpleName();
            throw new StateException(
                    field == null ? holder : holder + "." + field.getName(),
                    "a pool cannot reset this: " + e.problem(),
                    cache ? "create it on first use, not in the constructor" : e.remedy());
        }
    }

    /** Whether every object can be given this same value: it is shared already, or immutable all the way down. */
    private static boolean isConstant(@Nullable Object value, @Nullable Object twin) {
        if (value == twin) return true;
        if (value == null || twin == null || value.getClass() != twin.getClass()) return false;
        Class<?> type = value.getClass();
        if (Paths.isLeaf(value)) return true;
        if (!type.isRecord() && Shapes.canonical(type) != ImmutableListShape.TYPE) return false;
        @Nullable Object[] own = refsOf(shapeOf(value), value);
        @Nullable Object[] others = refsOf(shapeOf(twin), twin);
        boolean constant = own.length == others.length;
        for (int i = 0; i < own.length && constant; i++) constant = isConstant(own[i], others[i]);
        return constant;
    }

    private static NodeShape shapeOf(Object object) {
        Class<?> type = object.getClass();
        if (UnreadShape.covers(object)) return new UnreadShape(type);
        return Shapes.isPlain(type) ? WITH_TRANSIENT.get(type) : (NodeShape) Shapes.of(type);
    }

    static @Nullable Object[] refsOf(NodeShape shape, Object object) {
        Tape tape = new Tape();
        shape.capture(object, tape);
        return Arrays.copyOf(tape.refs, tape.refAt);
    }

    private IllegalArgumentException unsteady() {
        return new IllegalArgumentException(
                constructor.getName() + " cannot be pooled: its constructor builds something different each time");
    }
}
