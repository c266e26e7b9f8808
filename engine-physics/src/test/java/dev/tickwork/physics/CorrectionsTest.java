package dev.tickwork.physics;

import static dev.tickwork.physics.Scenes.DT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.memory.Correction;
import dev.tickwork.memory.StateTypes;
import dev.tickwork.memory.States;
import java.util.EnumSet;
import java.util.ServiceLoader;
import java.util.Set;
import org.junit.jupiter.api.Test;

class CorrectionsTest {
    private static final int TICKS = 120;

    private final States states = new States(StateTypes.of(CorrectionsTest.class));

    @Test
    void correctionsAreListedUnderTheNamesThatReplaysStore() {
        assertThat(ServiceLoader.load(Correction.Source.class))
                .flatExtracting(Correction.Source::corrections)
                .extracting(Correction::name)
                .containsExactly("physics-lips", "physics-sinking-lifts", "physics-stacks", "physics-jams");
    }

    /** The hashes are those that the first release gives. */
    @Test
    void worldThatLeavesACorrectionOutKeepsItsReleasedResults() {
        long[] released = {-2158302041309390953L, -1807744313045101243L, 7616846985573255678L, -6109334104335754584L};
        for (PhysicsCorrection correction : PhysicsCorrection.values()) {
            World world = FaultyWorlds.make(correction.name());
            Set<PhysicsCorrection> without = Set.of(correction);
            for (int tick = 0; tick < TICKS; tick++) {
                FaultyWorlds.act(correction.name(), world, tick);
                if (tick % 2 == 0) {
                    world.step(DT, without);
                } else {
                    world.detect(DT, without);
                    world.resolve();
                }
                assertThat(world.correctionsMet()).isEmpty();
                if (tick % 7 == 0) world = states.fromBytes(states.toBytes(world), World.class);
            }
            assertThat(states.hash(world)).as(correction.name()).isEqualTo(released[correction.ordinal()]);
        }
    }

    @Test
    void correctionIsMetOnTheVeryTickThatItChangesAResult() {
        for (PhysicsCorrection correction : PhysicsCorrection.values()) {
            World mended = FaultyWorlds.make(correction.name());
            World old = FaultyWorlds.make(correction.name());
            for (int tick = 0; tick < TICKS && states.hash(mended) == states.hash(old); tick++) {
                FaultyWorlds.act(correction.name(), mended, tick);
                FaultyWorlds.act(correction.name(), old, tick);
                mended.detect(DT);
                assertThat(mended.correctionsMet()).isEmpty();
                mended.resolve();
                old.step(DT, EnumSet.allOf(PhysicsCorrection.class));
            }
            assertThat(states.hash(mended)).isNotEqualTo(states.hash(old));
            assertThat(mended.correctionsMet()).containsExactly(correction.describe());
        }
    }
}
