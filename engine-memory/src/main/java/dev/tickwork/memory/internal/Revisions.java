package dev.tickwork.memory.internal;

import dev.tickwork.memory.Revised;
import java.util.Arrays;

/**
 * Knows which {@link Revised} containers still hold what a {@link Mirror} has of them. A node's header says which scan
 * read its contents, and is restored with them. What is kept here is about the object, and is not.
 */
final class Revisions {
    private final Mirror mirror;
    private int scans;

    // For each node: at this revision, its object held what this scan read.
    private long[] revision = {};
    private int[] scan = {};

    Revisions(Mirror mirror) {
        this.mirror = mirror;
    }

    void nextScan() {
        if (++scans == 0) scans++;
    }

    boolean isCurrent(int node, Revised object) {
        int scannedAt = scannedAt(node);
        return scannedAt != 0
                && node < scan.length
                && scan[node] == scannedAt
                && revision[node] == object.stateRevision();
    }

    void scanned(int node, Revised object) {
        mirror.cells.set(mirror.header(node) + Mirror.SCANNED_AT, scans);
        agreed(node, object);
    }

    /** Notes that the object and the mirror hold the same. */
    void agreed(int node, Revised object) {
        if (node >= scan.length) {
            scan = Arrays.copyOf(scan, mirror.objects.values.length);
            revision = Arrays.copyOf(revision, scan.length);
        }
        scan[node] = scannedAt(node);
        revision[node] = object.stateRevision();
    }

    private int scannedAt(int node) {
        return mirror.cells.values[mirror.header(node) + Mirror.SCANNED_AT];
    }
}
