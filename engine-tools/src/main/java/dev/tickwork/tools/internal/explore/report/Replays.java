package dev.tickwork.tools.internal.explore.report;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.TickListener;
import dev.tickwork.memory.StateException;
import dev.tickwork.replay.Replay;
import dev.tickwork.replay.ReplayOptions;
import dev.tickwork.tools.internal.explore.bench.Bench;
import dev.tickwork.tools.internal.explore.bench.Crew;
import dev.tickwork.tools.internal.explore.bench.Mishap;
import dev.tickwork.tools.internal.explore.bench.Sandbox;
import dev.tickwork.tools.internal.explore.bench.Symptom;
import dev.tickwork.tools.internal.explore.bench.Trail;
import dev.tickwork.tools.internal.explore.input.Move;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Records a trail as a replay, through the same recorder as {@code --record}. */
final class Replays {
    private Replays() {}

    /**
     * Writes a replay that ends where the trail does, and returns whether it could.
     *
     * @param fault what happens on the last tick, if that is a fault
     */
    static boolean write(Crew crew, Trail trail, @Nullable Symptom fault, Path file) {
        try {
            boolean isWritten = crew.run(bench -> {
                try (Sandbox recording =
                        new Sandbox(bench.subject(), Map.of(ReplayOptions.RECORD.name(), file.toString()))) {
                    record(bench, recording, trail.rows(), fault);
                } catch (StateException unsavableFromTheStart) {
                    return false;
                } finally {
                    bench.restart();
                }
                return Files.exists(file);
            });
            if (!isWritten || fault != null || Replay.read(file).lastTick() == trail.length()) return isWritten;
            // The recording stopped at a fault on the way, so it would not lead where its name says.
            Files.delete(file);
            return false;
        } catch (Mishap | IOException unfinished) {
            return false;
        }
    }

    private static void record(Bench bench, Sandbox recording, List<Move[]> rows, @Nullable Symptom fault) {
        Simulation simulation = recording.simulation();
        List<TickListener> listeners = recording.wiring().all(TickListener.class);
        bench.follow(simulation);
        for (int tick = 1; tick <= rows.size(); tick++) {
            Move[] row = rows.get(tick - 1);
            Symptom stopped = tick == rows.size() && fault != null && isRuinous(fault) ? fault : stepOrStop(bench, row);
            if (stopped != null) {
                for (int seat = 0; seat < row.length; seat++) {
                    row[seat].writeTo(simulation.input(seat));
                    simulation.input(seat).setTick(tick);
                }
                for (TickListener listener : listeners) listener.crashed(simulation, tick, new Told(stopped.summary()));
                return;
            }
            for (TickListener listener : listeners) listener.settled(simulation);
        }
    }

    /** Returns whether the tick of a fault would leave no thread, no memory or no state to record. */
    private static boolean isRuinous(Symptom fault) {
        return fault.kind() == Symptom.Kind.HANG
                || fault.kind() == Symptom.Kind.EXIT
                || fault.kind() == Symptom.Kind.UNSAVABLE
                || (fault.kind() == Symptom.Kind.STEP_THREW && fault.isOutOfMemory());
    }

    /** Returns what kept a tick from ending, or null if it ended. */
    private static @Nullable Symptom stepOrStop(Bench bench, Move[] row) {
        try {
            bench.step(row);
            return null;
        } catch (Mishap mishap) {
            return mishap.symptom.kind() == Symptom.Kind.BROKEN_RULE ? null : mishap.symptom;
        }
    }

    /** Gives the recorder a crash's text. */
    @SuppressWarnings("OverrideThrowableToString") // The text already names the game's own exception.
    private static final class Told extends Exception {
        private static final long serialVersionUID = 1;

        Told(String text) {
            super(text, null, false, false);
        }

        @Override
        public String toString() {
            return String.valueOf(getMessage());
        }
    }
}
