package dev.tickwork.replay.internal.playback;

import dev.tickwork.core.Config;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.replay.RunHistory;
import dev.tickwork.replay.internal.format.Recording;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A recording, with all that a game needs to play it away from the run. */
public record RecordedReel(Recording recording, Definition game, Config config, Assets assets, boolean checked)
        implements RunHistory.Reel {
    @Override
    public String name() {
        return recording.name();
    }

    @Override
    public int start() {
        return recording.start();
    }

    @Override
    public int end() {
        return recording.lastSound();
    }

    @Override
    public long tickAt(int position) {
        return recording.tickAt(position);
    }

    @Override
    public @Nullable String crash() {
        return recording.crash();
    }

    @Override
    public RunHistory.Reader open(Runnable beforeTick) {
        Assets outside = assets.makeCurrent();
        try {
            return new Reading(simulation -> {
                beforeTick.run();
                simulation.step();
            });
        } finally {
            outside.makeCurrent();
        }
    }

    private final class Reading implements RunHistory.Reader {
        private final Consumer<Simulation> step;
        private final Playhead playhead;
        private boolean scrubs;

        Reading(Consumer<Simulation> step) {
            this.step = step;
            playhead = new Playhead(recording, Simulation.start(game, config), step);
            if (!checked) playhead.stopChecking();
            playhead.verify();
        }

        @Override
        public int position() {
            return playhead.position();
        }

        @Override
        public Simulation goTo(int position) {
            Objects.checkIndex(position - start(), end() - start() + 1);
            Assets outside = assets.makeCurrent();
            try {
                if (position == position() + 1) {
                    playhead.advance(step);
                    playhead.verify();
                } else if (position != position()) {
                    // A reader that only ever steps forward need not pay for snapshots.
                    if (!scrubs) playhead.prepareForScrubbing();
                    scrubs = true;
                    playhead.seek(position);
                }
                return playhead.simulation();
            } finally {
                outside.makeCurrent();
            }
        }
    }
}
