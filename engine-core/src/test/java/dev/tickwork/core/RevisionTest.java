package dev.tickwork.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.memory.Revised;
import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import org.junit.jupiter.api.Test;

class RevisionTest {
    /** Forgets its revision on the fifth tick. */
    static final class Clock implements Game, Revised {
        long shown;
        long revision;

        @Override
        public void step(Tick tick) {
            shown = tick.number();
            if (shown != 5) revision++;
        }

        @Override
        public void draw(Canvas canvas) {}

        @Override
        public long stateRevision() {
            return revision;
        }

        @Override
        public void writeState(StateWriter out) {
            out.writeLong("shown", shown);
        }

        @Override
        public void readState(StateReader in, int version) {
            shown = in.readLong();
            revision++;
        }
    }

    @Test
    void theSyncTestFindsAChangeThatRaisedNoRevision() {
        Simulation game = Tickwork.game("Clock", Clock::new).simulate(1).withSyncTest();
        assertThatThrownBy(() -> game.step(10)).hasMessageContaining("a snapshot missed a change");
        assertThat(game.tick()).isEqualTo(5);
    }
}
