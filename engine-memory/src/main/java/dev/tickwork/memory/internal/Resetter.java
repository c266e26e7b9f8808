package dev.tickwork.memory.internal;

import dev.tickwork.memory.Restorable;
import dev.tickwork.memory.StateException;
import dev.tickwork.memory.spi.FieldAccess;
import java.lang.reflect.Field;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes one pool's objects like new again, in place, by a {@link ResetPlan}. */
public final class Resetter {
    private static final int WARM_UP_CALLS = 130;
    private static final int[] NO_CELLS = {};
    private static final Object[] NO_ARGUMENTS = {};

    private final ResetPlan plan;
    private final ResetPlan.Part[] parts;
    private final Tape tape;
    private final Object[] located;
    private final @Nullable Refiller refiller;
    private final @Nullable FieldAccess flat;
    private final @Nullable Object[] flatRefs;

    public Resetter(Class<?> type) {
        this(ResetPlan.of(type));
    }

    Resetter(ResetPlan plan) {
        this.plan = plan;
        parts = plan.parts.toArray(new ResetPlan.Part[0]);
        tape = new Tape(plan.template.cells, plan.template.refs.clone());
        located = new Object[parts.length];
        boolean hashes = false;
        for (ResetPlan.Part part : parts) hashes |= part.shape.hashed;
        refiller = hashes ? new OwnedCollections() : null;
        flat = plan.flat;
        flatRefs = tape.refs;
    }

    /** Throws unless the class can be pooled, running none of its code. */
    public static void checkPoolable(Class<?> type) {
        ResetPlan.constructorOf(type);
    }

    /** Allocates nothing else, so that objects made in a row lie side by side and share cache lines. */
    public Object create() {
        return Reflection.construct(plan.constructor, NO_ARGUMENTS);
    }

    /**
     * Exercises every field's method handles on a throwaway object. The JVM links a handle on its first call and
     * specialises it on its 128th, and both allocate, which is better done now than in the middle of play.
     */
    public void warmUp() {
        if (plan.warm) return;
        plan.warm = true;
        Object[] all = allPartsOf(create());
        for (int i = 0; i < all.length; i++) {
            if (!(parts[i].shape instanceof FieldShape fields)) continue;
            FieldAccess access = flat != null ? flat : fields.access;
            int[] cells = new int[fields.cellCount];
            @Nullable Object[] refs = new Object[fields.refCount];
            @Nullable Object[] nulls = new Object[fields.refCount];
            access.save(all[i], cells, 0, refs, 0);
            // A reference is stored only when it differs, hence the alternation.
            for (int call = 0; call < WARM_UP_CALLS; call++) {
                access.load(all[i], cells, 0, call % 2 == 0 ? nulls : refs, 0);
            }
        }
    }

    /** Returns how many parts a pool must remember for each object: those that are state, or the caches. */
    public int partCount(boolean caches) {
        return caches ? plan.cacheCount : plan.keptCount;
    }

    /**
     * Returns the objects that a fresh object owns through a place that can be assigned. By the time it is reset, such a
     * place may point at something shared, which must be left alone.
     */
    public @Nullable Object[] partsOf(Object fresh, boolean caches) {
        @Nullable Object[] remembered = new Object[partCount(caches)];
        Object[] all = allPartsOf(fresh);
        for (int i = 1; i < parts.length; i++) {
            if (parts[i].field == null && parts[i].ref >= 0 && parts[i].cache == caches)
                remembered[parts[i].remembered] = all[i];
        }
        return remembered;
    }

    private Object[] allPartsOf(Object fresh) {
        Object[] all = new Object[parts.length];
        all[0] = fresh;
        @Nullable Object[] siblings = {};
        for (int i = 1; i < parts.length; i++) {
            int parent = parts[i].parent;
            if (parts[i].ref == ResetPlan.Part.COMPARATOR) {
                all[i] = Objects.requireNonNull(SavedOrder.comparatorOf(all[parent]));
                continue;
            }
            if (parent != parts[i - 1].parent) siblings = ResetPlan.refsOf(parts[parent].shape, all[parent]);
            all[i] = Objects.requireNonNull(siblings[parts[i].ref]);
        }
        return all;
    }

    /** Resets an object that owns nothing and returns true, or returns false. */
    public boolean tryResetFlat(Object object) {
        if (flat == null) return false;
        flat.load(object, NO_CELLS, 0, flatRefs, 0);
        return true;
    }

    /** Resets an object and what it owns, given the two arrays from {@link #partsOf}. */
    public void reset(Object object, @Nullable Object[] kept, @Nullable Object[] caches) {
        locate(object, kept, caches);
        int[] links = plan.links;
        for (int i = 0; i < links.length; i += 2) tape.refs[links[i]] = located[links[i + 1]];
        if (refiller != null) refiller.clear();
        for (int i = parts.length - 1; i >= 0; i--) {
            ResetPlan.Part part = parts[i];
            if (refiller != null && part.shape.hashed) refiller.add(i);
            else part.shape.restore(located[i], select(i));
        }
        if (refiller != null) refiller.finish();
        else tellContainers();
    }

    private Tape select(int index) {
        ResetPlan.Part part = parts[index];
        return tape.select(part.cellStart, part.cellEnd, part.refStart, part.refEnd);
    }

    /** Other objects have their caches reset with their fields. */
    private boolean tellContainers() {
        boolean any = false;
        for (int i = parts.length - 1; i >= 0; i--) {
            if (parts[i].shape.restorable && parts[i].shape instanceof ContainerShape) {
                if (refiller != null) refiller.tell((Restorable) located[i]);
                else ((Restorable) located[i]).afterRestore();
                any = true;
            }
        }
        return any;
    }

    private void locate(Object object, @Nullable Object[] kept, @Nullable Object[] caches) {
        located[0] = object;
        Object[] spares = null;
        for (int i = 1; i < parts.length; i++) {
            ResetPlan.Part part = parts[i];
            if (part.ref == ResetPlan.Part.COMPARATOR) {
                Object comparator = SavedOrder.comparatorOf(located[part.parent]);
                located[i] = comparator != null && part.fits(comparator) ? comparator : allPartsOf(create())[i];
                continue;
            }
            @Nullable Object[] remembered = part.cache ? caches : kept;
            Object found = part.field != null
                    ? Reflection.read(part.field, located[part.parent])
                    : remembered[part.remembered];
            // After loading, caches are missing, and other parts may be those of an older version of the class.
            if (found == null || !part.fits(found)) {
                if (spares == null) spares = allPartsOf(create());
                found = spares[i];
                if (part.field == null) remembered[part.remembered] = found;
            }
            located[i] = found;
        }
    }

    private final class OwnedCollections extends Refiller {
        @Override
        Object object(int part) {
            return located[part];
        }

        @Override
        NodeShape shape(int part) {
            return parts[part].shape;
        }

        @Override
        Tape select(int part) {
            return Resetter.this.select(part);
        }

        @Override
        StateException fault(int part, RuntimeException cause) {
            Field field = parts[part].field;
            return unfillable(plan.constructor.getName() + (field == null ? "" : "." + field.getName()), cause);
        }

        @Override
        boolean afterRestore() {
            return tellContainers();
        }
    }
}
