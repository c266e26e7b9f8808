package dev.tickwork.replay.internal;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.ReplayEvent;
import dev.tickwork.core.ReplayEvent.Kind;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.EffectReceiver;
import dev.tickwork.core.spi.FrameListener;
import dev.tickwork.core.spi.Notices;
import dev.tickwork.core.spi.Overlay;
import dev.tickwork.core.spi.PlayedEffect;
import dev.tickwork.core.spi.Reporter;
import dev.tickwork.core.spi.RequestListener;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.RunListener;
import dev.tickwork.core.spi.RunLog;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Steering;
import dev.tickwork.core.spi.Storage;
import dev.tickwork.core.spi.TickListener;
import dev.tickwork.input.Key;
import dev.tickwork.memory.StateException;
import dev.tickwork.replay.Rewind;
import dev.tickwork.replay.Saves;
import dev.tickwork.replay.internal.controls.Hotkeys;
import dev.tickwork.replay.internal.controls.Indicators;
import dev.tickwork.replay.internal.format.FileKind;
import dev.tickwork.replay.internal.format.Recording;
import dev.tickwork.replay.internal.playback.Playback;
import dev.tickwork.replay.internal.recording.Recorders;
import dev.tickwork.replay.internal.recording.Rewinder;
import dev.tickwork.replay.internal.storage.Location;
import dev.tickwork.replay.internal.storage.SaveFile;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** This module's part in a run: it hands the run's moments to recording, playback, rewind and the save slots. */
public final class ReplayRun
        implements RunListener,
                FrameListener,
                RequestListener,
                EffectReceiver,
                TickListener,
                Overlay,
                Reporter,
                RunLog,
                AutoCloseable {
    /**
     * What the options ask of the run.
     *
     * @param source gives the replay or the save to start from, once the run has been prepared
     */
    record Plan(
            Supplier<@Nullable Recording> source,
            Function<Path, Recording> read,
            Function<Recording, Playback> newPlayback,
            Function<Rewind, Rewinder> newRewinder,
            @Nullable RecordingFiles record,
            @Nullable Location save) {}

    /** Where {@code --record} writes at first, and after each reload of the game's classes. */
    record RecordingFiles(Location first, Supplier<Location> next) {}

    private final Run run;
    private final Steering steering;
    private final Notices notices;
    private final Screen screen;
    private final View view;
    private final Hotkeys keys;
    private final Recorders recorders;
    private final MovedFiles moved;
    private final Plan plan;
    private final Indicators indicators;
    final RunPast past;
    private @Nullable Playback playback;
    private @Nullable Rewinder rewinder;
    private @Nullable String slotToLoad;
    private boolean fresh = true;
    private boolean started;

    ReplayRun(
            Run run,
            Steering steering,
            Notices notices,
            Screen screen,
            View view,
            Hotkeys keys,
            Recorders recorders,
            MovedFiles moved,
            Plan plan) {
        this.run = run;
        this.steering = steering;
        this.notices = notices;
        this.screen = screen;
        this.view = view;
        this.keys = keys;
        this.recorders = recorders;
        this.moved = moved;
        this.plan = plan;
        indicators = new Indicators(view);
        past = new RunPast(run, steering, view, recorders, plan.read(), () -> isPlayingBack() ? playback : null);
    }

    @Override
    public void start(Simulation simulation) {
        Recording source = plan.source().get();
        if (source == null) {
            return;
        }
        for (String change : source.header().changesIn(run.simulation())) {
            LoggerFactory.getLogger(ReplayRun.class).warn("{}: {}", source.name(), change);
        }
        fresh = source.start() == 0;
        if (source.kind() == FileKind.SAVE) {
            SaveFile.load(source, run.simulation());
            Simulation confirmed = run.driver().confirmed();
            if (confirmed != null) {
                SaveFile.load(source, confirmed);
            }
        } else if (run.driver().isNetworked()) {
            throw new TickworkException("--replay cannot be used in a networked match");
        } else {
            playback = plan.newPlayback().apply(source);
        }
    }

    @Override
    public void started(Simulation simulation) {
        started = true;
        fresh &= run.confirmed().tick() == 0;
        if (playback == null) {
            beginLivePlay(fresh);
        }
        RecordingFiles files = plan.record();
        if (files != null) {
            recorders.startRecording(files.first(), fresh);
        }
    }

    private void beginLivePlay(boolean fromTheStart) {
        recorders.startLog(fromTheStart);
        Rewind rewind = run.simulation().definition().feature(Rewind.class);
        if (rewind != null && !run.driver().isNetworked()) {
            rewinder = plan.newRewinder().apply(rewind);
        }
    }

    private boolean isPlayingBack() {
        return playback != null && !playback.isTakenOver();
    }

    @Override
    public void frame(float realSeconds) {
        recorders.frame(realSeconds);
        if (rewinder != null && run.driver().isNetworked()) {
            rewinder = null;
        }
        keys.sendOn(Key.F5, Kind.QUICK_SAVE);
        keys.sendOn(Key.F9, Kind.QUICK_LOAD);
        keys.sendOn(Key.F8, recorders.isClipping() ? Kind.STOP_CLIP : Kind.START_CLIP);
        if (playback != null && isPlayingBack()) {
            playback.readControls();
        }
        if (rewinder != null && !past.isLookingBack()) {
            rewinder.frame();
        }
        String slot = slotToLoad;
        if (slot != null) {
            slotToLoad = null;
            attempt(() -> load(slot));
        }
    }

    @Override
    public void request(ReplayEvent event) {
        switch (event.kind()) {
            case START_CLIP -> attempt(recorders::startClip);
            case STOP_CLIP -> attempt(this::stopClip);
            case QUICK_SAVE -> attempt(this::quickSave);
            case QUICK_LOAD -> attempt(() -> load(Saves.QUICK));
            default -> {
                if (playback != null && isPlayingBack()) {
                    playback.answer(event);
                    if (playback.isTakenOver()) {
                        beginLivePlay(false);
                    }
                } else if (rewinder != null && event.kind() == Kind.STEP_BACK && !past.isLookingBack()) {
                    rewinder.stepBack();
                }
            }
        }
    }

    @Override
    public void receive(PlayedEffect played) {
        // A replay holds the jumps that its loads made, and must leave the slots of whoever watches it alone.
        if (played.effect() instanceof SlotEffect effect && !isPlayingBack()) {
            switch (effect.action()) {
                case SAVE -> attempt(() -> saves().write(effect.slot(), run.confirmed()));
                case DELETE -> attempt(() -> saves().remove(effect.slot()));
                case LOAD -> slotToLoad = effect.slot();
            }
        }
    }

    private void stopClip() {
        endRewind();
        recorders.stopClip();
    }

    private void quickSave() {
        saves().write(Saves.QUICK, run.confirmed());
        notices.announce("Saved");
    }

    private void load(String slot) {
        if (run.driver().isNetworked() || isPlayingBack()) {
            notices.announce("Loading is off in a " + (isPlayingBack() ? "replay" : "networked match"));
            return;
        }
        Recording save = SaveFile.ofSlot(Objects.requireNonNull(view.find(Storage.class)), slot)
                .readIfThere();
        if (save == null) {
            notices.announce("There is no " + slot + " save yet");
        } else {
            past.showPresent();
            endRewind();
            recorders.keyframe();
            save.require(FileKind.SAVE, run.simulation().definition());
            moved.follow(save, run.simulation().config());
            SaveFile.load(save, run.simulation());
            steering.jumped();
            notices.announce("Loaded");
        }
    }

    /** Replaces the state in a way that a recording can follow. */
    public void jumpTo(byte[] state) {
        past.showPresent();
        endRewind();
        recorders.keyframe();
        run.simulation().load(state);
        steering.jumped();
    }

    /** Carries on in reloaded classes. What the old ones recorded would not play under them, so recordings end here. */
    public void switchTo(Simulation reloaded) {
        past.showPresent();
        stopClip();
        recorders.keyframe();
        recorders.close();
        steering.setSimulation(reloaded);
        beginLivePlay(false);
        RecordingFiles files = plan.record();
        if (files != null) {
            attempt(() -> recorders.startRecording(files.next().get(), false));
        }
    }

    /** A file that cannot be read or written must not end the player's game. */
    private void attempt(Runnable action) {
        try {
            action.run();
        } catch (TickworkException | StateException e) {
            notices.announce(String.valueOf(e.getMessage()));
        }
    }

    private void endRewind() {
        if (rewinder != null) {
            rewinder.release();
        }
    }

    @Override
    public void settled(Simulation confirmed) {
        recorders.settled(confirmed);
        if (rewinder != null && !run.driver().isNetworked()) {
            rewinder.stepped();
        }
    }

    @Override
    public void jumped(Simulation simulation) {
        if (!started) {
            fresh = false;
        } else if (rewinder == null || !rewinder.isRewinding()) {
            recorders.jumped(run.confirmed());
            if (rewinder != null) {
                rewinder.forget();
            }
        }
    }

    @Override
    public void crashed(Simulation simulation, long tick, Throwable cause) {
        if (cause instanceof TickworkException || cause instanceof StateException) {
            return;
        }
        Location file = recorders.crashed(simulation, tick, cause);
        if (file != null) {
            String note = "A replay of this crash at tick " + tick + " is in " + file.fullName();
            // On the exception rather than in a log, so that it is in every stack trace that a player sends.
            cause.addSuppressed(new CrashReplay(note));
        }
    }

    @Override
    public String writeReplay(String label) {
        return recorders.writeLog(label).name();
    }

    @Override
    public void drawOverlay(Canvas canvas) {
        if (screen.isHeadless()) {
            return;
        }
        if (playback != null && isPlayingBack()) {
            playback.draw(canvas);
        }
        if (rewinder != null && rewinder.isRewinding()) {
            indicators.drawRewind(canvas, rewinder.secondsLeft());
        }
        if (recorders.isClipping()) {
            indicators.drawClipLight(canvas);
        }
    }

    @Override
    public void finish(Map<String, String> report) {
        if (playback != null) {
            report.put("played", Long.toString(playback.played()));
        }
        stopClip();
        recorders.keyframe();
        recorders.endWithRun();
        if (recorders.isIncomplete()) {
            report.put("recording", "incomplete");
        }
        Location file = plan.save();
        if (file != null) {
            SaveFile.write(file, run.confirmed());
        }
    }

    @Override
    public void close() {
        recorders.endWithRun();
    }

    /** One line in a stack trace, which says where the replay is. */
    private static final class CrashReplay extends Exception {
        private static final long serialVersionUID = 1;

        CrashReplay(String note) {
            super(note, null, false, false);
        }
    }

    private Saves saves() {
        return Saves.of(view);
    }
}
