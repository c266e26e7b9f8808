package dev.tickwork.core.internal.loop;

import dev.tickwork.core.DesyncException;
import dev.tickwork.core.Ending;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Feature;
import dev.tickwork.core.Options;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.View;
import dev.tickwork.core.internal.OpenRuns;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Display;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.FrameListener;
import dev.tickwork.core.spi.Platform;
import dev.tickwork.core.spi.Preparation;
import dev.tickwork.input.Devices;
import dev.tickwork.memory.StateException;
import dev.tickwork.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Runs frames: reads the devices, steps, draws and waits. When a run is over, it goes on to the next if there is one. */
public final class Loop implements Engine {
    private static final double NANOS_PER_SECOND = 1e9;
    // A little under the refresh period, so that the limiter never fights a working vsync.
    private static final double LIMITER_SHARE = 0.9;
    private static final long PREPARING_PAUSE_NANOS = 5_000_000;

    private final Platform platform;
    private final Clock clock;
    private final Machine machine;
    private final CurrentRun run;
    private final LongSupplier unseenFrame = this::runUnseenFrame;
    private long frameStart;

    /** What ended the current run in mid-frame, if anything did. */
    private @Nullable Throwable failure;

    private @Nullable String lastLine;
    private boolean foundFault;
    private boolean isScripted;
    private boolean windowClosed;
    private boolean closed;

    /** Opens the window and the first run, which has started unless it waits for a {@link Preparation}. */
    public Loop(Definition game, Platform platform, List<Extension> extensions, Options options) {
        this.platform = platform;
        clock = platform.clock();
        for (Extension extension : extensions) options = extension.complete(options);
        machine = new Machine(game, platform, extensions, options);
        run = machine.run;
        Assets outside = run.assets().makeCurrent();
        OpenRuns.replace(null, run.assets());
        boolean opened = false;
        try {
            machine.openRun();
            opened = true;
        } finally {
            outside.makeCurrent();
            if (!opened) {
                release();
            }
        }
        frameStart = clock.nanos();
    }

    /** Returns the platform's extensions and the game's own, in order. One that the game gives replaces its like. */
    public static List<Extension> extensionsOf(Definition game, Platform platform) {
        List<Extension> extensions = new ArrayList<>(platform.extensions());
        for (Feature feature : game.features()) {
            if (feature instanceof Extension given) {
                extensions.removeIf(given.getClass()::isInstance);
                extensions.add(given);
            }
        }
        extensions.sort(Comparator.comparingInt(Extension::order));
        return extensions;
    }

    /** Returns whether the first run has a simulation yet. */
    public boolean hasStarted() {
        return run.hasSimulation();
    }

    /** If no player is there to see a run fail, makes any failure end the program, so that a script learns of it. */
    public void failIfUnwatched() {
        isScripted = run.isHeadless();
    }

    /** Returns whether an exception ended the current run. */
    public boolean hasFailed() {
        return failure != null;
    }

    /** Returns whether a part that has finished found the game at fault. */
    public boolean hasFoundFault() {
        return foundFault;
    }

    @Override
    public boolean frame() {
        if (!hasWork()) {
            return false;
        }
        Assets outside = run.assets().makeCurrent();
        try {
            if (isRunDone()) {
                goToNextRun();
            }
            runFrame();
        } catch (RuntimeException | Error e) {
            if (!survives(e)) {
                throw e;
            }
        } finally {
            outside.makeCurrent();
        }
        return hasWork();
    }

    private boolean isRunDone() {
        return failure != null || windowClosed || (run.isOver() && !run.driver().isWindingDown());
    }

    private boolean hasWork() {
        return lastLine == null && !closed && (!isRunDone() || run.hasSuccessor());
    }

    /** Notes why the run failed, and returns whether the game goes on, as it does after bad input in a run it started. */
    private boolean survives(Throwable thrown) {
        boolean badInput = thrown instanceof TickworkException || thrown instanceof StateException;
        Ending.Reason reason;
        if (thrown instanceof DesyncException) {
            reason = Ending.Reason.DESYNC;
        } else {
            reason = machine.hasBegun() ? Ending.Reason.FAILED : Ending.Reason.NOT_STARTED;
        }
        failure = thrown;
        boolean explained = badInput || thrown instanceof DesyncException;
        run.fail(new Ending(reason, explained ? String.valueOf(thrown.getMessage()) : thrown.toString(), thrown));
        boolean failsTheTest =
                thrown instanceof DesyncException && run.options().has(Options.SYNC_TEST);
        if (explained && !failsTheTest && !isScripted && run.hasSuccessor()) {
            LoggerFactory.getLogger(Engine.class).warn("{}", thrown.getMessage());
            return true;
        }
        run.dropSuccessor();
        return false;
    }

    private void goToNextRun() {
        try {
            try {
                if (canFinish()) {
                    foundFault |= machine.parts.finish(new LinkedHashMap<>(), true, false);
                }
            } finally {
                machine.parts.close(false);
            }
        } catch (TickworkException | StateException e) {
            if (isScripted) {
                throw e;
            }
            LoggerFactory.getLogger(Engine.class).warn("The last run did not end cleanly", e);
            machine.stage.announce(String.valueOf(e.getMessage()));
        }
        failure = null;
        Assets before = run.assets();
        run.beginNext();
        OpenRuns.replace(before, run.assets());
        run.assets().makeCurrent();
        machine.openRun();
        frameStart = clock.nanos();
    }

    /** An exception may have spoiled the state, whereas a failed check leaves it worth reporting. */
    private boolean canFinish() {
        return !run.isPreparing() && (failure == null || failure instanceof DesyncException);
    }

    private void runFrame() {
        long start = clock.nanos();
        Display window = machine.stage.window();
        if (window != null) {
            window.pumpEvents(run.driver().isNetworked() ? unseenFrame : null);
        }
        if (isRunDone()) {
            return;
        }
        // Unseen frames may have run since the start.
        float seconds = beginFrame(start - frameStart < 0 ? clock.nanos() : start);
        if (window != null && !window.poll()) {
            windowClosed = true;
            run.end(new Ending(Ending.Reason.WINDOW_CLOSED));
            return;
        }
        if (run.isPreparing()) {
            prepare(seconds);
        } else {
            advance(seconds);
            machine.assets.load();
        }
        machine.stage.frame(machine.time.alpha(), seconds);
        machine.players.devices.markSeen();
    }

    private void prepare(float seconds) {
        if (hasStarted()) {
            for (FrameListener listener : machine.parts.windowFrameListeners) listener.frame(seconds);
        }
        if (!run.isOver()) {
            machine.prepare();
        }
    }

    /** Runs a frame that leaves the window alone, and returns the nanoseconds until the next, or -1. */
    private long runUnseenFrame() {
        if (isRunDone()) {
            return -1;
        }
        Assets outside = run.assets().makeCurrent();
        try {
            advance(beginFrame(clock.nanos()));
        } finally {
            outside.makeCurrent();
        }
        machine.players.devices.markSeen();
        return machine.time.nanosUntilNextTick();
    }

    /** Returns the seconds since the last frame began. */
    private float beginFrame(long start) {
        long nanos = start - frameStart;
        frameStart = start;
        machine.players.devices.forgetSeen();
        return isPaced() ? (float) (nanos / NANOS_PER_SECOND) : 1f / machine.view.ticksPerSecond();
    }

    private void advance(float seconds) {
        for (FrameListener listener : machine.parts.frameListeners) listener.frame(seconds);
        machine.time.frame();
        long polled = clock.nanos();
        int due = isPaced() ? machine.time.ticksDue() : 1;
        run.driver().advance(due);
        machine.stats.ticks = due;
        machine.stats.inputNanos = polled - frameStart;
        machine.stats.stepNanos = clock.nanos() - polled;
        machine.view.setTick(run.simulation().tick());
    }

    @Override
    public void awaitNextFrame() {
        Display window = machine.stage.window();
        long nanos;
        if (window != null) {
            nanos = frameStart + (long) (LIMITER_SHARE * NANOS_PER_SECOND / window.refreshRate()) - clock.nanos();
        } else if (run.isPreparing()) {
            nanos = PREPARING_PAUSE_NANOS;
        } else {
            nanos = isPaced() ? machine.time.nanosUntilNextTick() : 0;
        }
        if (nanos > 0) {
            platform.sleep(nanos);
        }
    }

    private boolean isPaced() {
        return !run.isHeadless() || run.driver().isNetworked();
    }

    @Override
    public Simulation simulation() {
        return run.simulation();
    }

    @Override
    public View view() {
        return machine.view;
    }

    @Override
    public Devices devices() {
        return machine.players.devices;
    }

    @Override
    public String finish() {
        if (lastLine == null) {
            lastLine = "";
            run.end(Objects.requireNonNullElse(run.ending(), new Ending(Ending.Reason.QUIT)));
            run.dropSuccessor();
            if (hasStarted()) {
                lastLine = report();
            }
        }
        return lastLine;
    }

    private String report() {
        Map<String, String> pairs = new LinkedHashMap<>();
        Assets outside = run.assets().makeCurrent();
        try {
            try {
                describe(pairs);
            } finally {
                foundFault |= machine.parts.finish(pairs, !run.isPreparing(), true);
            }
        } finally {
            outside.makeCurrent();
        }
        StringJoiner line = new StringJoiner(" ");
        pairs.forEach((key, value) -> line.add(key + "=" + value.replaceAll("\\s", "_")));
        return line.toString();
    }

    private void describe(Map<String, String> pairs) {
        Simulation confirmed = run.confirmed();
        pairs.put("ticks", Long.toString(confirmed.tick()));
        pairs.put("hash", String.format("%016x", confirmed.hash()));
        pairs.put("scene", confirmed.sceneName());
        if (machine.view.waitingCommands() > 0) {
            LoggerFactory.getLogger(Engine.class)
                    .warn("The run ended before {} of its commands reached a tick", machine.view.waitingCommands());
        }
        if (failure instanceof DesyncException desync) {
            pairs.put("desync", Long.toString(desync.tick()));
            String field = desync.field();
            if (field != null) {
                pairs.put("field", field);
            }
        }
    }

    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        try {
            if (failure == null || failure instanceof DesyncException) {
                finish();
            }
        } finally {
            release();
        }
    }

    private void release() {
        OpenRuns.replace(run.assets(), null);
        machine.parts.close(true);
    }
}
