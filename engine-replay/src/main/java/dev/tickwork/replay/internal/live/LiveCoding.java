package dev.tickwork.replay.internal.live;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.internal.Capture;
import dev.tickwork.core.internal.Definition;
import dev.tickwork.core.internal.Driver;
import dev.tickwork.core.internal.Host;
import dev.tickwork.core.internal.Origin;
import dev.tickwork.core.internal.Plugin;
import dev.tickwork.input.InputFrame;
import dev.tickwork.input.Key;
import dev.tickwork.memory.StateException;
import dev.tickwork.replay.internal.Hotkeys;
import dev.tickwork.replay.internal.ReplayPlugin;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Carries a run over into recompiled classes, re-runs recent inputs under them, and outlives their mistakes. */
final class LiveCoding implements Plugin, Driver {
    private final Host host;
    private final ClassFolder folder;
    private final Watcher watcher;
    private final Hotkeys keys;
    private final RecentPlay recent = new RecentPlay();
    private Driver live;
    private RecentPlay.@Nullable Stretch rerun;
    private int rerunTicks;
    private boolean pausedByCrash;

    LiveCoding(Host host) {
        this.host = host;
        folder = ClassFolder.ofCaller();
        folder.pinRunningClasses();
        watcher = new Watcher(folder);
        keys = new Hotkeys(host);
        live = host.driver();
    }

    @Override
    public void started(Simulation simulation) {
        if (host.driver().isNetworked() || replays().isPlayingBack()) {
            throw new TickworkException("--watch works in local play only, not in a replay or a networked match");
        }
        live = host.setDriver(this);
        recent.restart(simulation);
        host.announce("Recompile to reload. F6 re-runs the last " + RecentPlay.SECONDS + " seconds.");
    }

    private ReplayPlugin replays() {
        return Objects.requireNonNull(host.plugin(ReplayPlugin.class));
    }

    @Override
    public void frame(float realSeconds) {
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
        replays().switchTo(next);
        resumeAfterCrash();
        host.announce("Reloaded");
    }

    private Simulation rebuild() throws IOException, ReflectiveOperationException {
        Class<?> main = folder.loadMain();
        Definition definition = Capture.from(() -> call(main));
        requireSameFrame(host.definition(), definition);
        Simulation next = definition.simulate(host.config());
        next.load(host.simulation().toBytes());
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
        Simulation running = host.setSimulation(next);
        try {
            host.render();
        } finally {
            host.setSimulation(running);
        }
    }

    private void beginRerun() {
        RecentPlay.Stretch stretch = rerun == null ? recent.all() : rerun;
        if (jumpTo(stretch.start())) {
            rerun = stretch;
            rerunTicks = 0;
            resumeAfterCrash();
            host.announce("Running the last inputs again");
        }
    }

    private boolean jumpTo(byte[] state) {
        try {
            replays().jumpTo(state);
            return true;
        } catch (TickworkException | StateException e) {
            report("Cannot go back", e);
            return false;
        }
    }

    private void resumeAfterCrash() {
        if (pausedByCrash) {
            pausedByCrash = false;
            host.timeline().resume();
        }
    }

    @Override
    public void advance(int ticksDue) {
        try {
            int left = ticksDue;
            for (; left > 0 && host.simulation().tick() < host.lastTick() && stepRerun(); left--) {
                host.stepConfirmed();
            }
            live.advance(left);
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            if (host.isHeadless()) {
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
            host.collect(seat, seat, host.simulation().input(seat));
            host.simulation().input(seat).copyFrom(frames.get(seat));
        }
        return true;
    }

    /** A step threw and spoiled the state. Goes back a moment, and waits for a fix. */
    private void recover(Throwable failure) {
        host.simulation().load(recent.latest());
        host.jumped();
        host.timeline().pause();
        pausedByCrash = true;
        report("Paused until you recompile", failure);
    }

    private void report(String what, Throwable failure) {
        Throwable cause = failure;
        while (!isExplained(cause) && cause.getCause() != null) {
            cause = cause.getCause();
        }
        if (isExplained(cause)) {
            host.announce(what + ": " + cause.getMessage());
            return;
        }
        host.announce(what + ": " + cause + " (" + Origin.of(cause) + ")");
        LoggerFactory.getLogger(LiveCoding.class).warn("It was thrown here:", failure);
    }

    private static boolean isExplained(Throwable failure) {
        return failure instanceof TickworkException || failure instanceof StateException;
    }

    @Override
    public void settled(Simulation confirmed) {
        recent.stepped(confirmed);
    }

    @Override
    public void jumped(Simulation simulation) {
        rerun = null;
        recent.restart(simulation);
    }

    @Override
    public void close() {
        watcher.close();
    }
}
