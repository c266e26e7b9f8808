package dev.tickwork.replay.internal.live;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Driver;
import dev.tickwork.core.spi.FrameListener;
import dev.tickwork.core.spi.LocalInput;
import dev.tickwork.core.spi.Notices;
import dev.tickwork.core.spi.Origin;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.RunListener;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Steering;
import dev.tickwork.core.spi.Stepper;
import dev.tickwork.core.spi.TickListener;
import dev.tickwork.input.InputFrame;
import dev.tickwork.input.Key;
import dev.tickwork.memory.StateException;
import dev.tickwork.replay.internal.ReplayRun;
import dev.tickwork.replay.internal.controls.Hotkeys;
import dev.tickwork.time.Timeline;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Carries a run over into recompiled classes, re-runs recent inputs under them, and outlives their mistakes. */
final class LiveCoding implements RunListener, FrameListener, TickListener, Driver {
    private final Run run;
    private final Stepper stepper;
    private final Steering steering;
    private final LocalInput input;
    private final Screen screen;
    private final Timeline timeline;
    private final Notices notices;
    private final Hotkeys keys;
    private final ReplayRun replays;
    private final Watcher watcher;
    private final boolean isFirstRun;
    private final RecentPlay recent = new RecentPlay();
    /** What fed the run before this did. It is null in a playback or a match, which this leaves alone. */
    private @Nullable Driver live;

    private RecentPlay.@Nullable Stretch rerun;
    private int rerunTicks;
    private boolean pausedByCrash;

    LiveCoding(
            Run run,
            Stepper stepper,
            Steering steering,
            LocalInput input,
            Screen screen,
            Timeline timeline,
            Notices notices,
            Hotkeys keys,
            ReplayRun replays,
            Watcher watcher,
            boolean isFirstRun) {
        this.run = run;
        this.stepper = stepper;
        this.steering = steering;
        this.input = input;
        this.screen = screen;
        this.timeline = timeline;
        this.notices = notices;
        this.keys = keys;
        this.replays = replays;
        this.watcher = watcher;
        this.isFirstRun = isFirstRun;
    }

    @Override
    public void started(Simulation simulation) {
        if (run.driver().isNetworked() || run.driver().isPlayback()) {
            if (isFirstRun) {
                throw new TickworkException("--watch works in local play only, not in a replay or a networked match");
            }
            return; // A change waits for the next run of local play.
        }
        live = steering.setDriver(this);
        recent.restart(simulation);
        if (isFirstRun) {
            notices.announce("Recompile to reload. F6 re-runs the last " + RecentPlay.SECONDS + " seconds.");
        }
    }

    @Override
    public void frame(float realSeconds) {
        if (live == null) {
            return;
        }
        if (watcher.takeChange()) {
            reload();
        }
        if (keys.pressed(Key.F6)) {
            beginRerun();
        }
    }

    private void reload() {
        Simulation next;
        try {
            next = rebuild();
            tryDrawing(next);
        } catch (IOException | ReflectiveOperationException | RuntimeException | LinkageError | AssertionError e) {
            report("Reload failed", e);
            return;
        }
        replays.switchTo(next);
        resumeAfterCrash();
        notices.announce("Reloaded");
    }

    private Simulation rebuild() throws IOException, ReflectiveOperationException {
        Class<?> main = watcher.folder().loadMain();
        Definition definition = Definition.launchedBy(() -> call(main));
        requireSameFrame(run.simulation().definition(), definition);
        Simulation next = Simulation.start(definition, run.simulation().config());
        next.load(run.simulation().toBytes());
        Simulation trial = next.copy();
        trial.step();
        trial.hash();
        return next;
    }

    private static void call(Class<?> main) {
        try {
            Method method = main.getDeclaredMethod("main", String[].class);
            method.setAccessible(true);
            method.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw new IllegalStateException("main threw", e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new TickworkException(main.getName() + " has no static main(String[])", e);
        }
    }

    /** The window, the loop and the devices were set up for the first edition. */
    private static void requireSameFrame(Definition running, Definition next) {
        if (!frameOf(running).equals(frameOf(next))) {
            throw new TickworkException("changing the actions, size, seats or tick rate needs a restart");
        }
    }

    private static List<Object> frameOf(Definition game) {
        List<String> actions =
                game.bindings().actions().stream().map(Enum::name).toList();
        return List.of(actions, game.width(), game.height(), game.seats(), game.ticksPerSecond());
    }

    private void tryDrawing(Simulation next) {
        Simulation running = steering.setSimulation(next);
        try {
            screen.render();
        } finally {
            steering.setSimulation(running);
        }
    }

    private void beginRerun() {
        RecentPlay.Stretch stretch = rerun == null ? recent.all() : rerun;
        if (jumpTo(stretch.start())) {
            rerun = stretch;
            rerunTicks = 0;
            resumeAfterCrash();
            notices.announce("Running the last inputs again");
        }
    }

    private boolean jumpTo(byte[] state) {
        try {
            replays.jumpTo(state);
            return true;
        } catch (TickworkException | StateException e) {
            report("Cannot go back", e);
            return false;
        }
    }

    private void resumeAfterCrash() {
        if (pausedByCrash) {
            pausedByCrash = false;
            timeline.resume();
        }
    }

    @Override
    public void advance(int ticksDue) {
        try {
            int left = ticksDue;
            for (; left > 0 && !run.isOver() && stepRerun(); left--) {
                stepper.stepConfirmed();
            }
            Objects.requireNonNull(live).advance(left);
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            if (screen.isHeadless()) {
                throw e; // Nobody is there to mend it, and a headless run cannot pause.
            }
            recover(e);
        }
    }

    /** Sets the next tick's inputs and returns true, or returns false once play is live again. */
    private boolean stepRerun() {
        if (rerun == null || rerunTicks == rerun.inputs().size()) {
            rerun = null;
            return false;
        }
        List<InputFrame> frames = rerun.inputs().get(rerunTicks++);
        for (int seat = 0; seat < frames.size(); seat++) {
            // Sampled and then overwritten, so that keys tapped meanwhile do not pile up.
            input.collect(seat, seat, run.simulation().input(seat));
            run.simulation().input(seat).copyFrom(frames.get(seat));
        }
        return true;
    }

    /** A step threw and spoiled the state. Goes back a moment, and waits for a fix. */
    private void recover(Throwable failure) {
        run.simulation().load(recent.latest());
        steering.jumped();
        timeline.pause();
        pausedByCrash = true;
        report("Paused until you recompile", failure);
    }

    private void report(String what, Throwable failure) {
        Throwable cause = failure;
        while (!isExplained(cause) && cause.getCause() != null) {
            cause = cause.getCause();
        }
        if (isExplained(cause)) {
            notices.announce(what + ": " + cause.getMessage());
            return;
        }
        notices.announce(what + ": " + cause + " (" + Origin.of(cause) + ")");
        LoggerFactory.getLogger(LiveCoding.class).warn("It was thrown here:", failure);
    }

    private static boolean isExplained(Throwable failure) {
        return failure instanceof TickworkException || failure instanceof StateException;
    }

    @Override
    public void settled(Simulation confirmed) {
        if (live != null) {
            recent.stepped(confirmed);
        }
    }

    @Override
    public void jumped(Simulation simulation) {
        rerun = null;
        if (live != null) {
            recent.restart(simulation);
        }
    }
}
