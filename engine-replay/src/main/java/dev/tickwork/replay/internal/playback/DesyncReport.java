package dev.tickwork.replay.internal.playback;

import dev.tickwork.core.DesyncException;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.memory.Correction;
import dev.tickwork.memory.Difference;
import dev.tickwork.replay.internal.format.Format;
import dev.tickwork.replay.internal.format.Packing;
import dev.tickwork.replay.internal.format.Recording;
import dev.tickwork.replay.internal.format.Recording.Keyframe;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Explains a failed check, by running a copy of the game on to the next keyframe and comparing the two states. */
public final class DesyncReport {
    private static final int FIELDS_SHOWN = 16;

    /** A recorder leaves a longer gap only as its room runs out. A file that does cannot keep the report waiting. */
    private static final int MAX_STEPS_AHEAD = 2 * Format.MAX_BLOCK_STEPS;

    private final Recording recording;
    private final Simulation simulation;
    private final int position;
    private final StringBuilder text = new StringBuilder();
    private @Nullable String field;

    public DesyncReport(Recording recording, Simulation simulation, int position) {
        this.recording = recording;
        this.simulation = simulation;
        this.position = position;
    }

    public DesyncException toException() {
        long tick = recording.tickAt(position);
        text.append(recording.name())
                .append(": the game differs from the recording at tick ")
                .append(tick)
                .append('.');
        nameCorrections();
        Keyframe next = recording.keyframeFrom(position);
        if (next == null
                || (next.isJump() && next.position() > position)
                || next.position() - position > MAX_STEPS_AHEAD) {
            line("No keyframe follows in this stretch of play, so the fields cannot be named.");
        } else {
            try {
                compareAt(next);
            } catch (OutOfMemoryError e) {
                // A state at the format's limits fits a small heap once, but not three times over.
                line("The states are too large to compare in this heap.");
            }
        }
        recording
                .header()
                .changesIn(Simulation.start(simulation.definition(), simulation.config()))
                .forEach(this::line);
        return new DesyncException(tick, field, text.toString());
    }

    private void nameCorrections() {
        try {
            for (Correction correction : LackedCorrections.behind(recording, simulation, position)) {
                line("It predates the correction " + correction.name() + ", which has changed this run: "
                        + correction.description());
            }
        } catch (RuntimeException | OutOfMemoryError e) {
            line("Whether it predates a correction that matters here cannot be told: "
                    + (e instanceof TickworkException ? e.getMessage() : e));
        }
    }

    private void compareAt(Keyframe keyframe) {
        Simulation recorded;
        Simulation actual;
        try {
            recorded = simulation.copy();
            actual = simulation.copy();
            recording.load(keyframe, recorded);
            Playhead ahead = new Playhead(recording, actual, Simulation::step, position);
            while (ahead.position() < keyframe.position()) {
                ahead.advance(Simulation::step);
            }
        } catch (RuntimeException e) {
            line("The fields at the next keyframe cannot be compared: "
                    + (e instanceof TickworkException ? e.getMessage() : e));
            return;
        }
        List<Difference> differences = recorded.diff(actual, FIELDS_SHOWN + 1);
        if (!differences.isEmpty()) {
            field = Packing.printable(differences.get(0).path());
            line("At the next keyframe, tick " + keyframe.tick() + " (recorded -> now):");
            differences.stream().limit(FIELDS_SHOWN).forEach(difference -> line("  " + difference));
            if (differences.size() > FIELDS_SHOWN) {
                line("  and more");
            }
        }
        if (recording.digestOf(recorded) != keyframe.digest()) {
            line("A field or a class of the state was added, removed or renamed, which changes every hash."
                    + " Record again, or play it with --unchecked.");
        } else if (differences.isEmpty()) {
            line("The two agree again by the next keyframe, at tick " + keyframe.tick() + ".");
        }
    }

    private void line(String line) {
        text.append('\n').append(Packing.printable(line));
    }
}
