package dev.tickwork.memory.internal;

import org.jspecify.annotations.Nullable;

/**
 * Follows one state from tick to tick in a {@link Mirror}, and takes snapshots and checks from that. It locks because an
 * image is restored through the tracker that saved it, even when it has been handed to another thread.
 */
public final class Tracker {
    /** How many scans may pass before objects that have left the state are let go of. */
    private static final int MAX_UNSURVEYED_SCANS = 64;

    private static final Image EMPTY = new Image();

    private final Mirror mirror;
    private final Scanner scanner;
    private final Survey survey;
    private final MirrorRestorer restorer;
    private @Nullable Checker checker;
    private int unsurveyedScans;
    private int unsurveyedNodes;
    private long surveyedBulk;

    public Tracker(TypeTable table) {
        mirror = new Mirror(table);
        Revisions revisions = new Revisions(mirror);
        scanner = new Scanner(mirror, revisions);
        survey = new Survey(mirror);
        restorer = new MirrorRestorer(mirror, survey, revisions);
    }

    private void scan(Object root) {
        if (mirror.objects.values[Mirror.ROOT] != root || isWasteful()) forget();
        boolean afresh = mirror.runEnd() == 1;
        boolean done = false;
        try {
            unsurveyedNodes += scanner.scan(root);
            done = true;
        } catch (RuntimeException e) {
            if (afresh) {
                // This walk knows the paths, and so says where the fault is.
                new Walker(mirror.table).capture(root, new Graph());
                throw e;
            }
        } finally {
            if (!done) forget();
        }
        // The fault may have been in an object that has left the state.
        if (!done) scan(root);
        // A survey waits until what it could let go of may be worth it, in objects or in bulk.
        boolean swollen = unsurveyedNodes > survey.count / 8 || bulk() > surveyedBulk + surveyedBulk / 8;
        if (survey.isCurrent() || swollen || afresh || ++unsurveyedScans >= MAX_UNSURVEYED_SCANS) survey();
    }

    private long bulk() {
        return (long) mirror.cellHeap.inUse() + mirror.refHeap.inUse();
    }

    private void survey() {
        survey.update();
        unsurveyedScans = 0;
        unsurveyedNodes = 0;
        surveyedBulk = bulk();
    }

    /** A mirror that has just been filled has next to nothing free, so this cannot hold on every scan. */
    private boolean isWasteful() {
        int places = mirror.runEnd() << Mirror.RUN_SHIFT;
        return mirror.cellHeap.isMostlyFree()
                || mirror.refHeap.isMostlyFree()
                || (survey.isCurrent() && places > 65_536 && survey.count < places / 8);
    }

    /** Lets go of the state. Snapshots keep what they hold. */
    public synchronized void forget() {
        mirror.restore(EMPTY.tables);
    }

    /** Saves the state, and returns its check if asked to, or else 0. If it is refused, the image is left empty. */
    public long save(Object root, Image into, boolean checked) {
        // Outside the lock, so that no thread ever holds two.
        if (into.owner != this) into.clear();
        synchronized (this) {
            boolean saved = false;
            try {
                scan(root);
                into.save(this, mirror);
                saved = true;
            } finally {
                if (!saved) into.clear();
            }
            return checked ? checkScanned() : 0;
        }
    }

    public synchronized long check(Object root) {
        scan(root);
        return checkScanned();
    }

    private long checkScanned() {
        if (checker == null) checker = new Checker(mirror, survey);
        survey();
        return checker.check();
    }

    synchronized void restore(Image from) {
        mirror.restore(from.tables);
        survey();
        restorer.restore();
    }

    synchronized void release(Image image) {
        for (int part = 0; part < image.tables.length; part++) mirror.parts[part].release(image.tables[part]);
    }
}
