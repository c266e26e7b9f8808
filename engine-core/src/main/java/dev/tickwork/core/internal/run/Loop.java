package dev.tickwork.core.internal.run;

import dev.tickwork.core.DesyncException;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.View;
import dev.tickwork.core.internal.Display;
import dev.tickwork.core.internal.FrameStats;
import dev.tickwork.core.internal.GarbageMeter;
import dev.tickwork.core.internal.Host;
import dev.tickwork.core.internal.Plugin;
import dev.tickwork.input.Devices;
import dev.tickwork.time.Clock;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Runs frames: reads the devices, steps, draws and waits. */
public final class Loop implements Engine {
    private static final double NANOS_PER_SECOND = 1e9;
    // A little under the refresh period, so that the limiter never fights a working vsync.
    private static final double LIMITER_SHARE = 0.9;

    private final Run run;
    private final LongSupplier unseenFrame = this::runUnseenFrame;
    private long frameStart;
    private @Nullable DesyncException desync;
    private @Nullable String lastLine;
    private boolean windowClosed;
    private boolean broken;
    private boolean closed;

    public Loop(CommandLine line, Clock clock) {
        run = new Run(line, clock);
        boolean opened = false;
        try {
            run.open();
            opened = true;
        } finally {
            if (!opened) {
                run.plugins.close();
            }
        }
        frameStart = clock.nanos();
    }

    @Override
    public boolean frame() {
        if (isOver()) {
            return false;
        }
        boolean whole = false;
        try {
            runFrame();
            whole = true;
        } catch (DesyncException e) {
            desync = e;
            whole = true;
            throw e;
        } finally {
            broken = !whole;
        }
        return !isOver();
    }

    private void runFrame() {
        long start = run.clock().nanos();
        Display window = run.window();
        if (window != null) {
            window.pumpEvents(run.driver().isNetworked() ? unseenFrame : null);
            if (isOver()) {
                return;
            }
        }
        // Unseen frames may have run since the start.
        float seconds = beginFrame(start - frameStart < 0 ? run.clock().nanos() : start);
        if (window != null && !window.poll()) {
            windowClosed = true;
            run.stop();
            return;
        }
        advance(seconds);
        run.assets.load();
        run.stage.frame(window, seconds);
        run.devices().markSeen();
    }

    /** Runs a frame that leaves the window alone, and returns the nanoseconds until the next, or -1. */
    private long runUnseenFrame() {
        if (isOver()) {
            return -1;
        }
        advance(beginFrame(run.clock().nanos()));
        run.devices().markSeen();
        return run.time.nanosUntilNextTick();
    }

    /** Returns the seconds since the last frame began. */
    private float beginFrame(long start) {
        long nanos = start - frameStart;
        frameStart = start;
        run.devices().forgetSeen();
        return isPaced()
                ? (float) (nanos / NANOS_PER_SECOND)
                : 1f / run.definition().ticksPerSecond();
    }

    private void advance(float seconds) {
        for (Plugin plugin : run.plugins.all) plugin.frame(seconds);
        run.time.frame();
        long polled = run.clock().nanos();
        int due = isPaced() ? run.time.ticksDue() : 1;
        run.driver().advance(due);
        FrameStats stats = run.stats();
        stats.ticks = due;
        stats.inputNanos = polled - frameStart;
        stats.stepNanos = run.clock().nanos() - polled;
        run.view().setTick(run.simulation().tick());
    }

    @Override
    public void awaitNextFrame() {
        if (!isPaced()) {
            return;
        }
        Display window = run.window();
        long nanos = window == null
                ? run.time.nanosUntilNextTick()
                : frameStart
                        + (long) (LIMITER_SHARE * NANOS_PER_SECOND / window.refreshRate())
                        - run.clock().nanos();
        if (nanos > 0) {
            run.driver().idle(nanos);
        }
    }

    private boolean isPaced() {
        return !run.isHeadless() || run.driver().isNetworked();
    }

    private boolean isOver() {
        boolean cutShort = broken || windowClosed || desync != null || lastLine != null;
        return cutShort || (run.isOver() && !run.driver().isWindingDown());
    }

    @Override
    public Simulation simulation() {
        return run.simulation();
    }

    @Override
    public View view() {
        return run.view();
    }

    @Override
    public Devices devices() {
        return run.devices();
    }

    public Host host() {
        return run;
    }

    @Override
    public String finish() {
        if (lastLine == null) {
            lastLine = "";
            Map<String, String> report = new LinkedHashMap<>();
            try {
                describe(report);
            } finally {
                run.plugins.finish(report);
            }
            StringJoiner pairs = new StringJoiner(" ");
            report.forEach((key, value) -> pairs.add(key + "=" + value.replaceAll("\\s", "_")));
            lastLine = pairs.toString();
        }
        return lastLine;
    }

    private void describe(Map<String, String> report) {
        Simulation confirmed = run.confirmed();
        report.put("ticks", Long.toString(confirmed.tick()));
        report.put("hash", String.format("%016x", confirmed.hash()));
        report.put("scene", confirmed.sceneName());
        if (run.view().waitingCommands() > 0) {
            LoggerFactory.getLogger(Engine.class)
                    .warn(
                            "The run ended before {} of its commands reached a tick",
                            run.view().waitingCommands());
        }
        GarbageMeter meter = run.meter;
        if (meter != null) {
            report.put("garbage", Long.toString(meter.meanBytes()));
            LoggerFactory.getLogger(Engine.class)
                    .info(
                            "{} ticks of play after tick {} allocated {} bytes in all",
                            meter.ticks(),
                            GarbageMeter.WARM_UP_TICKS,
                            meter.bytes());
        }
        if (desync != null) {
            report.put("desync", Long.toString(desync.tick()));
            String field = desync.field();
            if (field != null) {
                report.put("field", field);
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
            if (!broken) {
                finish();
            }
        } finally {
            run.plugins.close();
        }
    }
}
