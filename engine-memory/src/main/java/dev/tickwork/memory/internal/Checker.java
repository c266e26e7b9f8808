package dev.tickwork.memory.internal;

import java.util.Arrays;

/**
 * Works out the check of a {@link Mirror}, as docs/state-format.md specifies it. Replays store its results, so they must
 * never change. It is a sum, so the shares of runs and of pages are kept until those change.
 */
final class Checker extends PostOrder {
    private static final long CELL_BASE = 0x9E37_79B9_7F4A_7C15L;
    private static final long REF_BASE = 0xD1B5_4A32_D192_ED0DL;

    /** The first powers of each base, from the first on. */
    private static final long[] CELL_POWERS = powersOf(CELL_BASE), REF_POWERS = powersOf(REF_BASE);

    private final Mirror mirror;
    private final Survey survey;
    private final MirrorDefaults defaults;
    private int surveyed;
    private final long[] weights = new long[Mirror.RUN];

    // Each run's share: that of its plain objects' references, and all the rest.
    private long[] refSums = {};
    private long[] cellSums = {};

    private long[] pageSums = {};

    // For each container with a revision: the sum of its cells, and which scan read those.
    private long[] revisedSums = {};
    private int[] summedScans = {};

    /** What a reference to each node counts as: its label, or a value's digest in place of that. */
    private long[] identities = {};

    Checker(Mirror mirror, Survey survey) {
        this.mirror = mirror;
        this.survey = survey;
        defaults = new MirrorDefaults(mirror, survey);
    }

    private static long[] powersOf(long base) {
        long[] powers = new long[Pages.SIZE];
        powers[0] = base;
        for (int i = 1; i < powers.length; i++) powers[i] = powers[i - 1] * base;
        return powers;
    }

    long check() {
        survey.update();
        int runEnd = mirror.runEnd();
        if (cellSums.length < runEnd) {
            cellSums = Arrays.copyOf(cellSums, mirror.unsummed.length);
            refSums = Arrays.copyOf(refSums, cellSums.length);
        }
        if (pageSums.length < mirror.cells.pageCount()) pageSums = Arrays.copyOf(pageSums, mirror.cells.pageCount());
        boolean otherDefaults = defaults.update();
        if (otherDefaults) Arrays.fill(mirror.unsummed, Mirror.ALL_CHANGED);
        if ((otherDefaults || surveyed != survey.serial) && takeLabels(runEnd)) digestValues(runEnd);
        surveyed = survey.serial;
        long sum = identities[Mirror.ROOT];
        for (int run = 1; run < runEnd; run++) {
            if (mirror.unsummed[run] != 0) sumAgain(run, mirror.unsummed[run]);
            mirror.unsummed[run] = 0;
            sum += cellSums[run] + refSums[run];
        }
        return Hashing.finish(sum);
    }

    /** Takes over the labels that have changed, and returns whether any value may have another digest. */
    private boolean takeLabels(int runEnd) {
        if (identities.length < survey.labels.length) identities = Arrays.copyOf(identities, survey.labels.length);
        boolean valuesChanged = false;
        for (int run = 1; run < runEnd; run++) {
            int changed = mirror.unsummed[run];
            int first = run << Mirror.RUN_SHIFT;
            if (changed != 0 && mirror.kind(run).isValue) {
                valuesChanged = true;
            } else if ((changed & Mirror.NODES_CHANGED) != 0) {
                System.arraycopy(survey.labels, first, identities, first, Mirror.RUN);
            }
        }
        return valuesChanged;
    }

    /** Nothing tells who holds a value, so every share is then summed again. */
    private void digestValues(int runEnd) {
        Arrays.fill(mirror.unsummed, Mirror.ALL_CHANGED);
        reset(runEnd << Mirror.RUN_SHIFT);
        for (int run = 1; run < runEnd; run++) {
            if (!mirror.kind(run).isValue) continue;
            for (int rest = mirror.members(run); rest != 0; rest &= rest - 1) {
                visit((run << Mirror.RUN_SHIFT) + Integer.numberOfTrailingZeros(rest));
            }
        }
    }

    private void sumAgain(int run, int changed) {
        Kind kind = mirror.kind(run);
        int first = run << Mirror.RUN_SHIFT;
        int members = kind.isValue ? 0 : mirror.members(run) & ~defaults.hiddenIn(run);
        FieldShape shape = kind.fields;
        if (shape == null || members == 0) {
            cellSums[run] = sumOfContents(first, members, kind);
            refSums[run] = 0;
            return;
        }
        int count = Integer.SIZE - Integer.numberOfLeadingZeros(members);
        long weight = 0;
        for (int place = 0; place < count; place++) {
            weights[place] = weightOf(first + place) * (members >>> place & 1);
            weight += weights[place];
        }
        if ((changed & Mirror.REFS_CHANGED) != 0) refSums[run] = sumOfRefFields(first, count, shape);
        long sum = weight * startOf(kind, shape.firstCellCount, shape.firstRefCount);
        for (int rest = shape.grown ? members : 0; rest != 0; rest &= rest - 1) {
            int place = Integer.numberOfTrailingZeros(rest);
            sum += weights[place] * sumOfAdded(first + place, shape);
        }
        cellSums[run] = sum + sumOfCellFields(first, count, shape);
    }

    private long sumOfContents(int first, int members, Kind kind) {
        long sum = 0;
        for (int rest = members; rest != 0; rest &= rest - 1) {
            int node = first + Integer.numberOfTrailingZeros(rest);
            sum += weightOf(node) * digestOfContents(node, kind);
        }
        return sum;
    }

    /** A few fields at a time and not object by object, since longer loops are quicker. */
    private long sumOfCellFields(int first, int count, FieldShape shape) {
        int[] cells = mirror.cells.values;
        int start = mirror.cellStart(first, shape);
        int stride = shape.cellCount;
        long sum = 0;
        int field = shape.firstCellCount - 1;
        for (; field >= 2; field -= 3) {
            long middle = 0;
            long low = 0;
            for (int place = 0, at = start + field; place < count; place++, at += stride) {
                long weight = weights[place];
                sum += weight * cells[at];
                middle += weight * cells[at - 1];
                low += weight * cells[at - 2];
            }
            sum = ((sum * CELL_BASE + middle) * CELL_BASE + low) * CELL_BASE;
        }
        for (; field >= 0; field--) {
            for (int place = 0, at = start + field; place < count; place++, at += stride) {
                sum += weights[place] * cells[at];
            }
            sum *= CELL_BASE;
        }
        return sum;
    }

    private long sumOfRefFields(int first, int count, FieldShape shape) {
        long[] links = mirror.links.values;
        int start = mirror.refStart(first, shape);
        int stride = shape.refCount;
        long sum = 0;
        for (int field = shape.firstRefCount - 1; field >= 0; field--) {
            for (int place = 0, at = start + field; place < count; place++, at += stride) {
                sum += weights[place] * identityOf(links[at]);
            }
            sum *= REF_BASE;
        }
        return sum;
    }

    /** Odd, so that no change to one digest is lost, and turned, so that a link from A to B is not one from B to A. */
    private long weightOf(int node) {
        return Long.rotateLeft(identities[node], Integer.SIZE) | 1;
    }

    private static long startOf(Kind kind, int cellCount, int refCount) {
        return Hashing.mix(kind.nameHash, (long) cellCount << Integer.SIZE | refCount);
    }

    private long digestOfFields(int node, Kind kind, FieldShape shape) {
        return startOf(kind, shape.firstCellCount, shape.firstRefCount)
                + sumOfCells(mirror.cellStart(node, shape), shape.firstCellCount)
                + sumOfRefs(mirror.refStart(node, shape), shape.firstRefCount)
                + (shape.grown ? sumOfAdded(node, shape) : 0);
    }

    private long digestOfContents(int node, Kind kind) {
        int[] cells = mirror.cells.values;
        int header = mirror.header(node);
        int cell = cells[header + Mirror.CELLS + Mirror.START];
        int cellCount = cells[header + Mirror.CELLS + Mirror.COUNT];
        int refCount = cells[header + Mirror.REFS + Mirror.COUNT];
        boolean paged = cells[header + Mirror.CELLS + Mirror.ROOM] >= Pages.SIZE;
        return startOf(kind, cellCount, refCount)
                + (paged
                        ? sumOfPages(cell, cellCount)
                        : sumOfCells(node, cells[header + Mirror.SCANNED_AT], cell, cellCount))
                + sumOfRefs(cells[header + Mirror.REFS + Mirror.START], refCount);
    }

    /** A container with a revision holds the same cells for as long as the same scan is the last to have read it. */
    private long sumOfCells(int node, int scan, int start, int count) {
        if (scan == 0) return sumOfCells(start, count);
        if (node >= summedScans.length) {
            summedScans = Arrays.copyOf(summedScans, mirror.objects.values.length);
            revisedSums = Arrays.copyOf(revisedSums, summedScans.length);
        }
        if (summedScans[node] != scan) revisedSums[node] = sumOfCells(start, count);
        summedScans[node] = scan;
        return revisedSums[node];
    }

    /** The rest of the last page is zeros, which add nothing. */
    private long sumOfPages(int start, int count) {
        boolean[] changed = mirror.cells.changed;
        long sum = 0;
        for (int page = (start + count - 1) >> Pages.SHIFT; page >= start >> Pages.SHIFT; page--) {
            if (changed[page]) pageSums[page] = sumOfCells(page << Pages.SHIFT, Pages.SIZE);
            changed[page] = false;
            sum = sum * CELL_POWERS[Pages.SIZE - 1] + pageSums[page];
        }
        return sum;
    }

    private long sumOfCells(int start, int count) {
        if (count > Pages.SIZE) {
            return sumOfCells(start, Pages.SIZE)
                    + CELL_POWERS[Pages.SIZE - 1] * sumOfCells(start + Pages.SIZE, count - Pages.SIZE);
        }
        int[] cells = mirror.cells.values;
        long sum = 0;
        for (int i = 0; i < count; i++) sum += cells[start + i] * CELL_POWERS[i];
        return sum;
    }

    private long sumOfRefs(int start, int count) {
        if (count <= Pages.SIZE) return sumOfFewRefs(start, count);
        long sum = 0;
        for (int at = (count - 1) & -Pages.SIZE; at >= 0; at -= Pages.SIZE) {
            sum = sum * REF_POWERS[Pages.SIZE - 1] + sumOfFewRefs(start + at, Math.min(Pages.SIZE, count - at));
        }
        return sum;
    }

    private long sumOfFewRefs(int start, int count) {
        long[] links = mirror.links.values;
        long sum = 0;
        for (int i = 0; i < count; i++) sum += identityOf(links[start + i]) * REF_POWERS[i];
        return sum;
    }

    private long identityOf(long link) {
        return link > 0 ? identities[(int) link] : link;
    }

    private long sumOfAdded(int node, FieldShape shape) {
        Defaults expected = shape.defaults();
        long sum = 0;
        for (Slot slot : shape.added) {
            long value;
            if (slot.primitive == null) {
                if (defaults.holdsDefault(node, shape, slot)) continue;
                value = identityOf(mirror.links.values[mirror.refStart(node, shape) + slot.offset]);
            } else {
                value = slot.primitive.bitsAt(mirror.cells.values, mirror.cellStart(node, shape) + slot.offset);
                if (value == slot.primitive.bitsAt(expected.cells, slot.offset)) continue;
            }
            sum += Hashing.finish(Hashing.mix(slot.nameHash, value));
        }
        return sum;
    }

    // The search below digests a value after the values that it holds.

    @Override
    int edgeCount(int node) {
        return mirror.refCount(node);
    }

    @Override
    int follow(int node, int edge) {
        long link = mirror.links.values[mirror.refStart(node) + edge];
        return link > 0 && mirror.kindOf((int) link).isValue ? (int) link : Graph.NO_NODE;
    }

    @Override
    void finish(int node) {
        Kind kind = mirror.kindOf(node);
        long digest = kind.fields != null ? digestOfFields(node, kind, kind.fields) : digestOfContents(node, kind);
        identities[node] = Hashing.finish(digest);
    }
}
