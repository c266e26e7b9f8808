package dev.tickwork.match.internal.room;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class StateArchiveTest {
    static final class Churn implements Game {
        final int[] cells = new int[1 << 20];

        @Override
        public void step(Tick tick) {
            Arrays.fill(cells, (int) tick.number());
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    @Test
    void anArchiveThatIsShortOfRoomKeepsTheLatestTicksAndTakesNoMoreMemory() {
        Simulation game = Tickwork.game("Churn", Churn::new).simulate(1);
        StateArchive archive = new StateArchive(game, 90);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int tick = 0; tick < 20; tick++) {
            game.step();
            long before = threads.getCurrentThreadAllocatedBytes();
            archive.add();
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
        assertThat(archive.past(15, Simulation::tick)).isEqualTo(15);
        assertThat(archive.past(10, Simulation::tick)).isNull();
    }
}
