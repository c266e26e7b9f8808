package dev.tickwork.memory.internal;

import dev.tickwork.memory.Restorable;
import dev.tickwork.memory.Revised;
import dev.tickwork.memory.StateException;

/** Writes a {@link Mirror} back into the objects that it was taken from. */
final class MirrorRestorer extends Refiller {
    private final Mirror mirror;
    private final Survey survey;
    private final Revisions revisions;

    MirrorRestorer(Mirror mirror, Survey survey, Revisions revisions) {
        this.mirror = mirror;
        this.survey = survey;
        this.revisions = revisions;
    }

    /** The survey must be current, since objects that had left the state are not to be written. */
    void restore() {
        // Plain objects come last, so that their fields are as saved whatever a container does to those that it reads.
        for (int run = 1; run < mirror.runEnd(); run++) {
            Kind kind = mirror.kind(run);
            if (kind.fields == null && !kind.isValue && !kind.shape.keyed) restoreContents(run, kind);
        }
        for (int run = 1; run < mirror.runEnd(); run++) {
            Kind kind = mirror.kind(run);
            if (kind.fields != null && !kind.isValue) restoreFields(run, kind.fields);
        }
        clear();
        for (int i = survey.lateCount - 1; i >= 0; i--) {
            int node = survey.late[i];
            NodeShape shape = shape(node);
            if (shape.hashed) add(node);
            else if (shape.keyed) shape.restore(object(node), select(node));
        }
        finish();
    }

    private void restoreContents(int run, Kind kind) {
        for (int rest = mirror.members(run); rest != 0; rest &= rest - 1) {
            int node = (run << Mirror.RUN_SHIFT) + Integer.numberOfTrailingZeros(rest);
            Object object = object(node);
            if (kind.revised && revisions.isCurrent(node, (Revised) object)) continue;
            kind.shape.restore(object, select(node));
            if (kind.revised) revisions.agreed(node, (Revised) object);
        }
    }

    private void restoreFields(int run, FieldShape shape) {
        int first = run << Mirror.RUN_SHIFT;
        for (int rest = mirror.members(run); rest != 0; ) {
            int from = first + Integer.numberOfTrailingZeros(rest);
            int carried = rest + Integer.lowestOneBit(rest);
            int differing = shape.access.loadAll(
                    mirror.objects.values,
                    mirror.cells.values,
                    mirror.cellStart(from, shape),
                    mirror.refs.values,
                    mirror.refStart(from, shape),
                    from,
                    first + Integer.numberOfTrailingZeros(carried),
                    shape.cellCount,
                    shape.refCount);
            for (; differing != 0; differing &= differing - 1) {
                int node = first + Integer.numberOfTrailingZeros(differing);
                shape.restore(object(node), select(node));
            }
            rest &= carried;
        }
    }

    @Override
    Object object(int node) {
        return mirror.object(node);
    }

    @Override
    NodeShape shape(int node) {
        return mirror.kindOf(node).shape;
    }

    @Override
    Tape select(int node) {
        return mirror.select(node);
    }

    @Override
    StateException fault(int node, RuntimeException cause) {
        return unfillable(survey.pathTo(node), cause);
    }

    @Override
    boolean afterRestore() {
        boolean any = false;
        for (int i = survey.lateCount - 1; i >= 0; i--) {
            if (!shape(survey.late[i]).restorable) continue;
            tell((Restorable) object(survey.late[i]));
            any = true;
        }
        return any;
    }
}
