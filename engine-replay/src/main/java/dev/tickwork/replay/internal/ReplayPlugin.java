package dev.tickwork.replay.internal;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.ReplayEvent;
import dev.tickwork.core.ReplayEvent.Kind;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.internal.Host;
import dev.tickwork.core.internal.Playing;
import dev.tickwork.core.internal.Plugin;
import dev.tickwork.input.Key;
import dev.tickwork.memory.StateException;
import dev.tickwork.replay.Rewind;
import dev.tickwork.replay.Saves;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** This module's part in a run: it hands the run's moments to recording, playback, rewind and the save slots. */
public final class ReplayPlugin implements Plugin, RunLog {
    private final Host host;
    private final MovedFiles moved;
    private final ReplayExtension.Plan plan;
    private final Recorders recorders;
    private final Hotkeys keys;
    private final Overlay overlay;
    private @Nullable Playback playback;
    private @Nullable Rewinder rewinder;
    private @Nullable String slotToLoad;
    private boolean fresh = true;
    private boolean started;

    ReplayPlugin(Host host, MovedFiles moved, ReplayExtension.Plan plan) {
        this.host = host;
        this.moved = moved;
        this.plan = plan;
        recorders = new Recorders(host);
        keys = new Hotkeys(host);
        overlay = new Overlay(host);
    }

    @Override
    public void start() {
        host.view().attach(Saves.of(host.simulation()));
        Recording source = plan.replay() == null ? plan.load() : plan.replay();
        if (source == null) {
            return;
        }
        for (String change : source.header().changesIn(host.simulation())) {
            LoggerFactory.getLogger(ReplayPlugin.class).warn("{}: {}", source.name(), change);
        }
        fresh = source.start() == 0;
        if (source.kind() == FileKind.SAVE) {
            SaveFile.load(source, host.simulation());
            Simulation confirmed = host.driver().confirmed();
            if (confirmed != null) {
                SaveFile.load(source, confirmed);
            }
        } else if (host.driver().isNetworked()) {
            throw new TickworkException("--replay cannot be used in a networked match");
        } else {
            playback = new Playback(host, source, plan.seek(), !plan.unchecked());
        }
    }

    @Override
    public void started(Simulation simulation) {
        started = true;
        fresh &= recorders.confirmed().tick() == 0;
        if (playback == null) {
            beginLivePlay(fresh);
        }
        Path file = plan.record();
        if (file != null) {
            recorders.startRecording(file, fresh);
        }
    }

    private void beginLivePlay(boolean fromTheStart) {
        recorders.startLog(fromTheStart);
        Rewind rewind = host.definition().feature(Rewind.class);
        if (rewind != null && !host.driver().isNetworked()) {
            rewinder = new Rewinder(host, rewind, keys, recorders);
        }
    }

    public boolean isPlayingBack() {
        return playback != null && !playback.isTakenOver();
    }

    @Override
    public void frame(float realSeconds) {
        recorders.frame(realSeconds);
        if (rewinder != null && host.driver().isNetworked()) {
            rewinder = null;
        }
        keys.sendOn(Key.F5, Kind.QUICK_SAVE);
        keys.sendOn(Key.F9, Kind.QUICK_LOAD);
        keys.sendOn(Key.F8, recorders.isClipping() ? Kind.STOP_CLIP : Kind.START_CLIP);
        if (playback != null && isPlayingBack()) {
            playback.readControls();
        }
        if (rewinder != null) {
            rewinder.frame();
        }
        String slot = slotToLoad;
        if (slot != null) {
            slotToLoad = null;
            attempt(() -> load(slot));
        }
    }

    @Override
    public void event(ReplayEvent event) {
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
                } else if (rewinder != null && event.kind() == Kind.STEP_BACK) {
                    rewinder.stepBack();
                }
            }
        }
    }

    @Override
    public void cue(Playing cue) {
        // A replay holds the jumps that its loads made, and must leave the slots of whoever watches it alone.
        if (cue.effect() instanceof SlotEffect effect && !isPlayingBack()) {
            switch (effect.action()) {
                case SAVE -> attempt(() -> saves().write(effect.slot(), recorders.confirmed()));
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
        saves().write(Saves.QUICK, recorders.confirmed());
        host.announce("Saved");
    }

    private void load(String slot) {
        if (host.driver().isNetworked() || isPlayingBack()) {
            host.announce("Loading is off in a " + (isPlayingBack() ? "replay" : "networked match"));
        } else if (!Files.exists(saves().file(slot))) {
            host.announce("There is no " + slot + " save yet");
        } else {
            endRewind();
            recorders.keyframe();
            Recording save = SaveFile.read(saves().file(slot), host.definition());
            moved.follow(save, host.config());
            SaveFile.load(save, host.simulation());
            host.jumped();
            host.announce("Loaded");
        }
    }

    /** Replaces the state in a way that a recording can follow. */
    public void jumpTo(byte[] state) {
        endRewind();
        recorders.keyframe();
        host.simulation().load(state);
        host.jumped();
    }

    /** Carries on in reloaded classes. What the old ones recorded would not play under them, so recordings end here. */
    public void switchTo(Simulation reloaded) {
        stopClip();
        recorders.keyframe();
        recorders.close();
        host.setSimulation(reloaded);
        beginLivePlay(false);
        Path first = plan.record();
        if (first != null) {
            attempt(() -> recorders.startRecording(DataFiles.successorOf(first), false));
        }
    }

    /** A file that cannot be read or written must not end the player's game. */
    private void attempt(Runnable action) {
        try {
            action.run();
        } catch (TickworkException | StateException e) {
            host.announce(String.valueOf(e.getMessage()));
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
        if (rewinder != null && !host.driver().isNetworked()) {
            rewinder.stepped();
        }
    }

    @Override
    public void jumped(Simulation simulation) {
        if (!started) {
            fresh = false;
        } else if (rewinder == null || !rewinder.isRewinding()) {
            recorders.jumped(recorders.confirmed());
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
        Path file = recorders.crashed(simulation, tick, cause);
        if (file != null) {
            String note = "A replay of this crash at tick " + tick + " is in " + file.toAbsolutePath();
            // On the exception rather than in a log, so that it is in every stack trace that a player sends.
            cause.addSuppressed(new CrashReplay(note));
        }
    }

    @Override
    public Path writeReplay(String label) {
        return recorders.writeLog(label);
    }

    @Override
    public void drawOverlay(Canvas canvas) {
        if (host.isHeadless()) {
            return;
        }
        if (playback != null && isPlayingBack()) {
            playback.draw(canvas);
        }
        if (rewinder != null && rewinder.isRewinding()) {
            overlay.drawRewind(canvas, rewinder.secondsLeft());
        }
        if (recorders.isClipping()) {
            overlay.drawClipLight(canvas);
        }
    }

    @Override
    public void finish(Map<String, String> report) {
        if (playback != null) {
            report.put("played", Long.toString(playback.played()));
        }
        stopClip();
        recorders.keyframe();
        recorders.close();
        if (recorders.isIncomplete()) {
            report.put("recording", "incomplete");
        }
        Path file = plan.save();
        if (file != null) {
            SaveFile.write(file, recorders.confirmed());
        }
    }

    @Override
    public void close() {
        recorders.close();
        moved.close();
    }

    /** One line in a stack trace, which says where the replay is. */
    private static final class CrashReplay extends Exception {
        private static final long serialVersionUID = 1;

        CrashReplay(String note) {
            super(note, null, false, false);
        }
    }

    private Saves saves() {
        return Saves.of(host.view());
    }
}
