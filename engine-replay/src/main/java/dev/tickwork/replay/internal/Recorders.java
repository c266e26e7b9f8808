package dev.tickwork.replay.internal;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.internal.Host;
import dev.tickwork.memory.StateException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Everything that follows a run's confirmed ticks: {@code --record}, a clip, and the log that a crash is written from. */
final class Recorders {
    private final Host host;
    private final List<Recorder> active = new ArrayList<>();
    private @Nullable Recorder whole;
    private @Nullable Recorder clip;
    private @Nullable InputLog log;
    private long tick;
    private boolean incomplete;

    Recorders(Host host) {
        this.host = host;
    }

    /** Returns the simulation at the last confirmed tick, which under a network driver may not be the shown one. */
    Simulation confirmed() {
        return Objects.requireNonNullElse(host.driver().confirmed(), host.simulation());
    }

    void startLog(boolean fresh) {
        log = new InputLog(confirmed(), fresh, InputLog.MAX_BYTES);
        tick = confirmed().tick();
    }

    void startRecording(Path file, boolean fresh) {
        confirmed().hash(); // A state that cannot be copied at all is a fault of the game, and ends the run.
        whole = start(() -> file, fresh);
        incomplete |= whole == null;
    }

    /** Returns null, and touches no file, if the state cannot be stored. */
    private @Nullable Recorder start(Supplier<Path> file, boolean fresh) {
        Header header = header();
        Simulation simulation = confirmed();
        tick = simulation.tick();
        Chunk firstState;
        try {
            firstState = Recorder.firstState(simulation, fresh);
        } catch (StateException e) {
            host.announce("A recording cannot start (" + e.getMessage() + ")");
            return null;
        }
        Recorder recorder = new Recorder(Spool.open(file.get()), header, simulation, firstState);
        active.add(recorder);
        return recorder;
    }

    private Header header() {
        Simulation fresh = host.definition().simulate(host.config());
        Map<String, Long> assets;
        try {
            assets = Fingerprints.ofContent(fresh);
        } catch (StateException e) {
            assets = Map.of(); // Inputs alone still reproduce a crash in a state that cannot be copied.
        }
        return Header.of(confirmed(), assets);
    }

    boolean isClipping() {
        return clip != null;
    }

    void startClip() {
        if (clip == null) {
            clip = start(() -> DataFiles.newReplay(host.definition(), "clip"), false);
            if (clip != null) {
                host.announce("Recording a clip");
            }
        }
    }

    void stopClip() {
        if (clip != null) {
            clip.keyframe(confirmed());
            clip.end();
            if (clip.failure() == null) {
                host.announce("Clip saved as " + clip.spool().file());
            }
            clip = null;
        }
    }

    void settled(Simulation confirmed) {
        if (confirmed.tick() != tick + 1) {
            jumped(confirmed);
            return;
        }
        tick++;
        if (log != null) {
            log.stepped(confirmed);
        }
        for (int i = 0; i < active.size(); i++) {
            active.get(i).stepped(confirmed);
        }
    }

    void jumped(Simulation confirmed) {
        tick = confirmed.tick();
        if (log != null) {
            log.jumped(confirmed);
        }
        active.forEach(recorder -> recorder.jumped(confirmed));
    }

    /** Marks the end of a stretch of play, before a jump or the end of the run. */
    void keyframe() {
        active.forEach(recorder -> recorder.keyframe(confirmed()));
    }

    void frame(float realSeconds) {
        for (int i = active.size() - 1; i >= 0; i--) {
            Recorder recorder = active.get(i);
            recorder.frame(realSeconds);
            if (recorder.spool().isDone()) {
                active.remove(i);
                reportFailure(recorder);
                if (recorder.equals(clip)) {
                    clip = null;
                }
            }
        }
    }

    /** Ends every recording in the crash, and returns the replay to look at, or null if none reaches the crash. */
    @Nullable
    Path crashed(Simulation spoiled, long crashTick, Throwable cause) {
        active.forEach(recorder -> recorder.crashed(spoiled, crashTick, cause));
        close();
        if (whole != null && whole.failure() == null) {
            return whole.spool().file();
        }
        if (log == null) {
            return null;
        }
        try {
            if (log.refusal() != null) {
                LoggerFactory.getLogger(Recorders.class)
                        .warn(
                                "The crash cannot be replayed ({}). The run until then is in {}",
                                log.refusal(),
                                write(log, "crash").toAbsolutePath());
                return null;
            }
            log.crashed(spoiled, crashTick, cause);
            return write(log, "crash");
        } finally {
            log = null;
        }
    }

    Path writeLog(String label) {
        if (log == null) {
            throw new TickworkException("This run keeps no inputs to write a replay from");
        }
        log.keyframe(confirmed());
        return write(log, label);
    }

    private Path write(InputLog inputs, String label) {
        Header header = header();
        Path file = DataFiles.newReplay(host.definition(), label);
        inputs.writeTo(file, header);
        return file;
    }

    /** Returns whether some recording was given up. */
    boolean isIncomplete() {
        return incomplete;
    }

    /** Ends every recording and waits for its file. */
    void close() {
        active.forEach(Recorder::end);
        for (Recorder recorder : active) {
            recorder.spool().await();
            reportFailure(recorder);
        }
        active.clear();
        clip = null;
    }

    private void reportFailure(Recorder recorder) {
        if (recorder.failure() != null) {
            incomplete = true;
            host.announce(recorder.spool().file() + ": recording stopped (" + recorder.failure()
                    + "). What was written still plays.");
        }
    }
}
