package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Objects;

/**
 * Bounds the work of filling sets and maps. A few stored bytes can make a key whose {@code hashCode} never ends, or
 * thousands of keys with one hash code. Work is counted in objects visited, for records, collections and strings; what
 * a game's own {@code hashCode} or {@code compareTo} does is not known.
 */
final class KeyBudget extends PostOrder {
    private static final long MAX_WORK = 30_000_000;
    private static final int CHARACTERS_PER_UNIT = 16;

    private final Resolver nodes;

    /** The work of one hashCode or equals on each node. */
    private int[] weights = {};

    private long work;

    KeyBudget(Resolver nodes) {
        this.nodes = nodes;
    }

    /** Whether filling the node calls methods of this reference: it is a key or a comparator. */
    boolean isLookedInto(int node, int ref) {
        NodeShape shape = nodes.shape(node);
        if (!shape.keyed) return false;
        int entry = ref - shape.refsToCreate(1);
        return entry < 0 || !(shape instanceof MapShape) || entry % 2 == 0;
    }

    /** Counts the work of filling a keyed node from the selected contents, before it is done. */
    void charge(int node, Tape in) {
        int first = nodes.shape(node).refsToCreate(1);
        boolean sorted = first > 0;
        int stride = nodes.shape(node) instanceof MapShape ? 2 : 1;
        int count = Math.max(0, in.refsLeft() - first + stride - 1) / stride;
        int depth = Integer.SIZE - Integer.numberOfLeadingZeros(count);
        long[] hashesAndWeights = new long[sorted ? 0 : count];
        for (int i = 0; i < count; i++) {
            int ref = first + i * stride;
            int weight = weigh(nodes.target(node, ref));
            spend((long) weight * (sorted ? depth : 2));
            if (!sorted) hashesAndWeights[i] = (long) Objects.hashCode(in.refs[in.refAt + ref]) << 32 | weight;
        }
        Arrays.sort(hashesAndWeights);
        int sameHash = 0;
        for (int i = 1; i < hashesAndWeights.length; i++) {
            sameHash = hashesAndWeights[i] >> 32 == hashesAndWeights[i - 1] >> 32 ? sameHash + 1 : 0;
            spend((long) sameHash * (int) hashesAndWeights[i]);
        }
    }

    private void spend(long amount) {
        work += amount;
        if (work > MAX_WORK) {
            throw new StateException(
                    "", "the keys here would take too long to hash", "use simpler keys, with fewer equal hash codes");
        }
    }

    private int weigh(int target) {
        if (target == StoredGraph.NULL) return 1;
        if (target < 0) {
            return 1 + nodes.stored.leafTexts[StoredGraph.FIRST_LEAF - target].length() / CHARACTERS_PER_UNIT;
        }
        if (weights.length == 0) {
            weights = new int[nodes.order.length];
            reset(weights.length);
        }
        visit(target);
        return isOpen(target) ? Integer.MAX_VALUE : weights[target];
    }

    @Override
    int edgeCount(int node) {
        NodeShape shape = nodes.shape(node);
        boolean hashesContents = shape instanceof CollectionShape
                || shape instanceof MapShape
                || shape instanceof ImmutableListShape
                || (shape instanceof FieldShape fields && fields.isRecord);
        return hashesContents && shape.type != ArrayDeque.class ? nodes.stored.refCount(node) : 0;
    }

    @Override
    int follow(int node, int ref) {
        return nodes.target(node, ref);
    }

    @Override
    void finish(int node) {
        long weight = 1 + (nodes.shape(node) instanceof BitSetShape ? nodes.stored.cellCount(node) : 0L);
        for (int ref = 0; ref < edgeCount(node); ref++) weight += weigh(nodes.target(node, ref));
        weights[node] = (int) Math.min(weight, Integer.MAX_VALUE);
    }
}
