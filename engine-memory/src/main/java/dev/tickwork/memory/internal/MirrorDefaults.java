package dev.tickwork.memory.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds the added reference fields in a {@link Mirror} that hold their defaults, by the rules of a {@link DefaultMatcher}. */
final class MirrorDefaults {
    private final Mirror mirror;
    private final Survey survey;

    /** For each run, a bit for each node that is there only as a default: now, and at the update before. */
    private int[] hidden = {};

    private int[] hiddenBefore = {};

    MirrorDefaults(Mirror mirror, Survey survey) {
        this.mirror = mirror;
        this.survey = survey;
    }

    /** Finds the objects that are only defaults, and returns whether they are others than last time. */
    boolean update() {
        int[] found = hiddenBefore;
        hiddenBefore = hidden;
        if (found.length < mirror.unsummed.length) found = new int[mirror.unsummed.length];
        else Arrays.fill(found, 0);
        hidden = found;
        for (int run = 1; run < mirror.runEnd(); run++) {
            FieldShape shape = mirror.kind(run).fields;
            if (shape != null && shape.firstRefCount < shape.refCount) hideDefaultsIn(run, shape);
        }
        return !Arrays.equals(hidden, hiddenBefore);
    }

    int hiddenIn(int run) {
        return hidden[run];
    }

    private void hideDefaultsIn(int run, FieldShape shape) {
        if (mirror.members(run) == 0) return;
        for (Slot slot : shape.added) {
            if (slot.primitive != null
                    || !(shape.defaults().refs[slot.offset] instanceof Template template)
                    || template.constant) {
                continue;
            }
            for (int rest = mirror.members(run); rest != 0; rest &= rest - 1) {
                int node = (run << Mirror.RUN_SHIFT) + Integer.numberOfTrailingZeros(rest);
                if (holdsDefault(node, shape, slot)) hide(mirror.refStart(node, shape) + slot.offset, template);
            }
        }
    }

    private void hide(int ref, Template template) {
        int node = (int) mirror.links.values[ref];
        hidden[node >> Mirror.RUN_SHIFT] |= 1 << (node & (Mirror.RUN - 1));
        for (int i = 0; i < template.refs.length; i++) {
            if (template.refs[i] instanceof Template part) hide(mirror.refStart(node) + i, part);
        }
    }

    boolean holdsDefault(int node, FieldShape shape, Slot slot) {
        return matches(mirror.refStart(node, shape) + slot.offset, shape.defaults().refs[slot.offset], node);
    }

    private boolean matches(int ref, @Nullable Object expected, int owner) {
        long link = mirror.links.values[ref];
        if (expected == Template.OWNER) return link == owner;
        if (!(expected instanceof Template template)) {
            return mirror.refs.values[ref] == expected
                    || (link < 0 && expected != null && link == mirror.leafLink(expected));
        }
        if (link <= 0 || mirror.kindOf((int) link).shape != template.shape) return false;
        Tape actual = mirror.select((int) link);
        int first = actual.refAt;
        if (actual.refsLeft() != template.refs.length
                || !Arrays.equals(
                        actual.cells, actual.cellAt, actual.cellEnd, template.cells, 0, template.cells.length)) {
            return false;
        }
        for (int i = 0; i < template.refs.length; i++) {
            if (!matches(first + i, template.refs[i], owner)) return false;
        }
        return template.constant || !survey.isShared((int) link);
    }
}
