package dev.tickwork.replay.internal;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Driver;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.Steering;
import dev.tickwork.replay.RunHistory;
import dev.tickwork.replay.internal.format.FileKind;
import dev.tickwork.replay.internal.format.Header;
import dev.tickwork.replay.internal.format.Recording;
import dev.tickwork.replay.internal.playback.Playback;
import dev.tickwork.replay.internal.playback.RecordedReel;
import dev.tickwork.replay.internal.recording.InputLog;
import dev.tickwork.replay.internal.recording.Recorders;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A run's history, from its playback if it has one and otherwise from its log. */
final class RunPast implements RunHistory {
    private final Run run;
    private final Steering steering;
    private final View view;
    private final Recorders recorders;
    private final Function<Path, Recording> files;
    private final Supplier<@Nullable Playback> playing;
    private @Nullable LookBack lookBack;

    RunPast(
            Run run,
            Steering steering,
            View view,
            Recorders recorders,
            Function<Path, Recording> files,
            Supplier<@Nullable Playback> playing) {
        this.run = run;
        this.steering = steering;
        this.view = view;
        this.recorders = recorders;
        this.files = files;
        this.playing = playing;
    }

    private InputLog log() {
        return Objects.requireNonNull(recorders.log(), "The run has not started");
    }

    @Override
    public Object edition() {
        Playback playback = playing.get();
        return playback == null ? log().edition() : playback;
    }

    @Override
    public int start() {
        Playback playback = playing.get();
        return playback == null ? log().start() : playback.recording().start();
    }

    @Override
    public int end() {
        Playback playback = playing.get();
        return playback == null ? log().end() : playback.recording().lastSound();
    }

    @Override
    public int position() {
        Playback playback = playing.get();
        if (playback != null) return playback.position();
        return lookBack == null ? log().end() : lookBack.position;
    }

    @Override
    public boolean isReplay() {
        return playing.get() != null;
    }

    @Override
    public Reel reel() {
        Playback playback = playing.get();
        Simulation present = run.confirmed();
        Recording recording = playback == null ? log().toRecording(Header.of(present, Map.of())) : playback.recording();
        return new RecordedReel(recording, present.definition(), present.config(), run.assets(), isChecking());
    }

    @Override
    public Reel read(Path file) {
        Definition game = run.confirmed().definition();
        Recording other = files.apply(file).require(FileKind.REPLAY, game);
        // The run's assets know of this machine's copy of a moved map, which the other replay may name too.
        return new RecordedReel(other, game, other.header().config(), run.assets(), isChecking());
    }

    private boolean isChecking() {
        Playback playback = playing.get();
        return playback == null || playback.isChecking();
    }

    @Override
    public void seek(int position) {
        Playback playback = playing.get();
        if (playback != null) playback.goTo(position);
    }

    @Override
    public void showPast(int position, byte[] state) {
        if (isReplay() || run.driver().isNetworked()) return;
        if (lookBack == null) {
            Simulation present = run.simulation();
            Simulation copy = Simulation.start(present.definition(), present.config());
            copy.load(state);
            lookBack = new LookBack(run.driver(), present);
            steering.setDriver(lookBack);
            steering.setSimulation(copy);
        } else {
            run.simulation().load(state);
        }
        lookBack.position = position;
        view.cut();
    }

    @Override
    public void showPresent() {
        if (lookBack == null) return;
        steering.setDriver(lookBack.live);
        steering.setSimulation(lookBack.present);
        lookBack = null;
        view.cut();
    }

    boolean isLookingBack() {
        return lookBack != null;
    }

    /** Keeps live play aside while a copy shows. Saves, recordings and the last line still speak of the present. */
    private final class LookBack implements Driver {
        final Driver live;
        final Simulation present;
        int position;

        LookBack(Driver live, Simulation present) {
            this.live = live;
            this.present = present;
        }

        @Override
        public void advance(int ticksDue) {
            if (ticksDue > 0) showPresent();
        }

        @Override
        public boolean isPlayback() {
            return true;
        }

        @Override
        public Simulation confirmed() {
            return present;
        }
    }
}
