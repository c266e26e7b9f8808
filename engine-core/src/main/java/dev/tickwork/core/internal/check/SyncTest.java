package dev.tickwork.core.internal.check;

import dev.tickwork.core.DesyncException;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.Origin;
import dev.tickwork.memory.Difference;
import dev.tickwork.memory.Snapshot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds whatever feeds a step besides the state and the inputs. Before each tick a twin is built from the state's bytes;
 * it runs the tick, is rolled back in memory and runs it again, and must agree with the real game both times. Then
 * the twin is drawn, which must not change it.
 */
public final class SyncTest {
    private static final int FIELDS_SHOWN = 8;
    private static final String STEP_CAUSES =
            "Look for a mutable static or enum constant, a transient field that step reads, a clock or unseeded randomness.";

    private final Simulation real;
    private final Snapshot snapshot = new Snapshot();
    private final DrawCheck drawing;
    private final EnumCheck enums;
    private @Nullable Simulation twin;
    private boolean twinMatchesLastStep;
    private long lastHash;
    private long lastCheck;

    public SyncTest(Simulation real) {
        this.real = real;
        enums = new EnumCheck(real);
        drawing = new DrawCheck(real.definition());
    }

    public void forgetLastStep() {
        twinMatchesLastStep = false;
    }

    public void beforeStep() {
        if (twin == null) {
            twin = real.copy();
        } else {
            if (twinMatchesLastStep && real.hash() != lastHash) {
                throw failure(
                        twin, real, "the state changed outside step", "Neither draw nor autopilot may change it.");
            }
            twin.load(real.toBytes());
        }
        // The twin is newly loaded, so this check has read every container.
        if (twin.saveAndCheck(snapshot) != lastCheck && twinMatchesLastStep) {
            throw new DesyncException(
                    real.tick(),
                    null,
                    heading("a snapshot missed a change")
                            + "\nA Revised container must raise its revision at each one.");
        }
        enums.beforeStep();
    }

    public void afterStep() {
        if (twin == null) {
            return;
        }
        enums.afterStep(real.tick(), false);
        lastHash = real.hash();
        repeatStep(twin, "a copy restored from bytes stepped differently");
        twin.restore(snapshot);
        drawBeforeStep(twin);
        repeatStep(twin, "a copy that was rolled back stepped differently");
        if (!drawing.everyFrameKeeps(twin, lastHash)) {
            throw drawFailure(real, twin);
        }
        lastCheck = twin.check();
        twinMatchesLastStep = true;
    }

    /** Draws the tick before, so that positions have somewhere to glide from and the step follows a draw. */
    private void drawBeforeStep(Simulation copy) {
        long hash = copy.hash();
        // No step led to a first or a loaded state, so it has not been drawn yet.
        if (!(twinMatchesLastStep ? drawing.oneFrameKeeps(copy, hash) : drawing.everyFrameKeeps(copy, hash))) {
            Simulation drawn = copy.copy();
            copy.restore(snapshot);
            throw drawFailure(copy, drawn);
        }
    }

    private DesyncException drawFailure(Simulation expected, Simulation drawn) {
        return failure(expected, drawn, "draw changed the state", "Move that change into step.");
    }

    private void repeatStep(Simulation copy, String problem) {
        for (int seat = 0; seat < real.config().seats(); seat++) {
            copy.input(seat).copyFrom(real.lastInput(seat));
        }
        enums.beforeStep();
        try {
            copy.step();
        } catch (RuntimeException e) {
            DesyncException failure = new DesyncException(
                    real.tick(),
                    null,
                    heading(problem) + ": it threw " + e + " at " + Origin.of(e) + "\n" + STEP_CAUSES);
            failure.initCause(e);
            throw failure;
        }
        enums.afterStep(real.tick(), true);
        if (copy.hash() != lastHash) {
            throw failure(real, copy, problem, STEP_CAUSES);
        }
    }

    private DesyncException failure(Simulation expected, Simulation actual, String problem, String advice) {
        List<Difference> differences = expected.diff(actual, FIELDS_SHOWN);
        StringBuilder message = new StringBuilder(heading(problem));
        differences.forEach(difference -> message.append("\n  ").append(difference));
        String field = differences.isEmpty() ? null : differences.get(0).path();
        return new DesyncException(real.tick(), field, message + "\n" + advice);
    }

    private String heading(String problem) {
        return "Sync test failed at tick " + real.tick() + ": " + problem;
    }
}
