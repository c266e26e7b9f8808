package dev.tickwork.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RandomStateTest {
    @Test
    void restoredAndLoadedGraphsBehaveLikeOneThatWasNeverTouched() {
        States states = Zoo.states();
        Snapshot snapshot = new Snapshot();
        for (int seed = 0; seed < Integer.getInteger("graphs", 300); seed++) {
            RandomState untouched = RandomState.of(seed);
            RandomState restored = RandomState.of(seed);
            RandomState loaded = RandomState.of(seed);
            for (int round = 0; round < 3; round++) {
                states.save(restored, snapshot);
                restored.play(new Random(-seed - round), 1 + 12 * round);
                states.restore(snapshot);
                loaded = states.fromBytes(states.toBytes(loaded), RandomState.class);

                String when = "seed " + seed + ", round " + round;
                long hash = states.hash(untouched);
                assertThat(List.of(states.hash(restored), states.hash(loaded)))
                        .as(when)
                        .containsOnly(hash);
                long check = Zoo.states().check(untouched);
                assertThat(List.of(states.check(loaded), states.check(restored)))
                        .as(when)
                        .containsOnly(check);
                List<String> behaviour = Behaviour.of(untouched);
                assertThat(Behaviour.of(restored)).as("restored, " + when).isEqualTo(behaviour);
                assertThat(Behaviour.of(loaded)).as("loaded, " + when).isEqualTo(behaviour);
                for (RandomState state : List.of(untouched, restored, loaded)) {

                    state.play(new Random(31L * seed + round), 8);
                }
            }
        }
    }
}
