package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateException;
import org.jspecify.annotations.Nullable;

/** Follows one state from tick to tick in a {@link Mirror}, and takes snapshots and checks from that. */
public final class Tracker {
    /** How many scans may pass before objects that have left the state are let go of. */
    private static final int MAX_UNSURVEYED_SCANS = 64;

    private static final Image EMPTY = new Image();

    final Mirror mirror;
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

    /** Reads the state as it is now, for {@link #save} and {@link #check}. */
    public void scan(Object root) {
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
    public void forget() {
        mirror.restore(EMPTY.tables);
    }

    public void save(Image into) {
        into.save(this, mirror);
    }

    public long check() {
        if (checker == null) checker = new Checker(mirror, survey);
        survey();
        return checker.check();
    }

    /** Writes an image back into its objects. */
    public static void restore(Image from) {
        Tracker owner = from.owner;
        if (owner == null || from.isEmpty) {
            throw new StateException("", "the snapshot is empty", "save into it before restoring it");
        }
        owner.mirror.restore(from.tables);
        owner.survey();
        owner.restorer.restore();
    }
}
