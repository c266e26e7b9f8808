package dev.tickwork.replay.internal.recording;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Notices;
import dev.tickwork.core.spi.Run;
import dev.tickwork.memory.StateException;
import dev.tickwork.replay.internal.format.ContentDigests;
import dev.tickwork.replay.internal.format.Header;
import dev.tickwork.replay.internal.storage.Location;
import dev.tickwork.replay.internal.storage.ReplayFolder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Everything that follows a run's confirmed ticks: {@code --record}, a clip, and the log that a crash is written from. */
public final class Recorders {
    private final Run run;
    private final Notices notices;
    private final ReplayFolder folder;
    private final EndedRecordings ended;
    private final List<Recorder> active = new ArrayList<>();
    private @Nullable Recorder whole;
    private @Nullable Recorder clip;
    private @Nullable InputLog log;
    private long tick;
    private boolean incomplete;

    public Recorders(Run run, Notices notices, ReplayFolder folder, EndedRecordings ended) {
        this.run = run;
        this.notices = notices;
        this.folder = folder;
        this.ended = ended;
    }

    public void startLog(boolean fresh) {
        log = new InputLog(run.confirmed(), fresh, InputLog.MAX_BYTES);
        tick = run.confirmed().tick();
    }

    public void startRecording(Location file, boolean fresh) {
        run.confirmed().check(); // A state that cannot be copied at all is a fault of the game, and ends the run.
        whole = start(() -> file, fresh);
        incomplete |= whole == null;
    }

    /** Returns null, and touches no file, if the state cannot be stored. */
    private @Nullable Recorder start(Supplier<Location> file, boolean fresh) {
        Header header = header();
        Simulation simulation = run.confirmed();
        tick = simulation.tick();
        Recorder recorder;
        try {
            recorder = new Recorder(() -> file.get().openSpool(), header, simulation, fresh);
        } catch (StateException e) {
            notices.announce("A recording cannot start (" + e.getMessage() + ")");
            return null;
        }
        active.add(recorder);
        return recorder;
    }

    private Header header() {
        Simulation fresh =
                Simulation.start(run.simulation().definition(), run.simulation().config());
        Map<String, Long> assets;
        try {
            assets = ContentDigests.of(fresh);
        } catch (StateException e) {
            assets = Map.of(); // Inputs alone still reproduce a crash in a state that cannot be copied.
        }
        return Header.of(run.confirmed(), assets);
    }

    public @Nullable InputLog log() {
        return log;
    }

    public boolean isClipping() {
        return clip != null;
    }

    public void startClip() {
        if (clip == null) {
            clip = start(() -> folder.newReplay("clip"), false);
            if (clip != null) {
                notices.announce("Recording a clip");
            }
        }
    }

    public void stopClip() {
        if (clip != null) {
            clip.keyframe(run.confirmed());
            clip.end();
            if (clip.failure() == null) {
                notices.announce("Clip saved as " + clip.spool().location().name());
            }
            clip = null;
        }
    }

    public void settled(Simulation confirmed) {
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

    public void jumped(Simulation confirmed) {
        tick = confirmed.tick();
        if (log != null) {
            log.jumped(confirmed);
        }
        active.forEach(recorder -> recorder.jumped(confirmed));
    }

    /** Marks the end of a stretch of play, before a jump or the end of the run. */
    public void keyframe() {
        active.forEach(recorder -> recorder.keyframe(run.confirmed()));
    }

    public void frame(float realSeconds) {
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
    public @Nullable Location crashed(Simulation spoiled, long crashTick, Throwable cause) {
        active.forEach(recorder -> recorder.crashed(spoiled, crashTick, cause));
        close();
        if (whole != null && whole.failure() == null) {
            return whole.spool().location();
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
                                write(log, "crash").fullName());
                return null;
            }
            log.crashed(spoiled, crashTick, cause);
            return write(log, "crash");
        } finally {
            log = null;
        }
    }

    public Location writeLog(String label) {
        if (log == null) {
            throw new TickworkException("This run keeps no inputs to write a replay from");
        }
        log.keyframe(run.confirmed());
        return write(log, label);
    }

    private Location write(InputLog inputs, String label) {
        Header header = header();
        Location file = folder.newReplay(label);
        inputs.writeTo(file, header);
        return file;
    }

    /** Returns whether some recording was given up. */
    public boolean isIncomplete() {
        return incomplete;
    }

    /** Ends every recording. If another run follows, their files are finished while it plays. */
    public void endWithRun() {
        if (run.hasSuccessor()) {
            active.forEach(ended::add);
            active.clear();
        }
        close();
    }

    /** Ends every recording and waits for its file. */
    public void close() {
        active.forEach(Recorder::end);
        for (Recorder recorder : active) {
            recorder.spool().await();
            reportFailure(recorder);
        }
        active.clear();
        clip = null;
    }

    private void reportFailure(Recorder recorder) {
        incomplete |= recorder.announceFailure(notices);
    }
}
