package dev.tickwork.replay.internal.playback;

import dev.tickwork.core.Simulation;
import dev.tickwork.memory.Correction;
import dev.tickwork.replay.internal.format.Corrections;
import dev.tickwork.replay.internal.format.Recording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Finds the corrections that explain why a replay differs. */
final class LackedCorrections {
    private LackedCorrections() {}

    /** Returns the corrections that a recording lacks and that have changed a simulation, which stands at a position. */
    static List<Correction> behind(Recording recording, Simulation simulation, int position) {
        List<Correction> lacked = Corrections.ALL.stream()
                .filter(correction -> !recording.header().corrections().contains(correction.name()))
                .toList();
        if (lacked.isEmpty()) {
            return lacked;
        }
        List<Correction.Witness> witnesses = new ArrayList<>(witnessesIn(simulation));
        witnesses.addAll(witnessesOfStepInto(position, recording, simulation.copy()));
        return lacked.stream()
                .filter(correction -> witnesses.stream()
                        .anyMatch(witness -> witness.correctionsMet().contains(correction)))
                .toList();
    }

    /** Repeats the step, since one that ends a level takes the level's witnesses out of the state. */
    private static Collection<Correction.Witness> witnessesOfStepInto(
            int position, Recording recording, Simulation copy) {
        if (recording.blockInto(position) == null) {
            return List.of();
        }
        Playhead again = new Playhead(recording, copy, Simulation::step, position);
        again.stopChecking();
        again.seek(position - 1);
        Collection<Correction.Witness> witnesses = witnessesIn(copy);
        again.advance(Simulation::step);
        return witnesses;
    }

    private static Collection<Correction.Witness> witnessesIn(Simulation simulation) {
        return simulation
                .states()
                .find(simulation.root(), Correction.Witness.class, Integer.MAX_VALUE)
                .values();
    }
}
