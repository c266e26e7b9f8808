package dev.tickwork.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.tickwork.core.spi.History;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private final Simulation game = Walker.game().simulate(1);

    @Test
    void everyTickWithinReachRestoresToItsHash() {
        Random random = new Random(3);
        for (int gap : new int[] {1, 2, 7, 30}) {
            History history = new History(game, 20, gap, Simulation::step);
            Map<Long, Long> hashes = new HashMap<>(Map.of(game.tick(), game.hash()));
            long furthest = game.tick();
            long start = game.tick();
            for (int i = 0; i < 1000; i++) {
                game.pilot(0).axis(Walker.Act.LEFT, Walker.Act.RIGHT, random.nextFloat());
                game.step();
                history.record();
                hashes.put(game.tick(), game.hash());
                furthest = Math.max(furthest, game.tick());
                assertThat(history.oldest()).isLessThanOrEqualTo(Math.max(start, furthest - 20));
                if (random.nextInt(25) == 0) {
                    long tick = random.nextLong(history.oldest(), history.newest() + 1);
                    history.restore(tick);
                    assertThat(game.hash()).isEqualTo(hashes.get(tick));
                }
            }
            assertThatThrownBy(() -> history.restore(history.oldest() - 1)).hasMessageContaining("outside the history");
        }
    }

    @Test
    void aCorrectedPredictionEndsLikeARunThatNeverPredicted() {
        Simulation truth = Walker.game().simulate(1);
        History history = new History(game, 8, 1, Simulation::step);
        for (int tick = 1; tick <= 25; tick++) {
            game.input(0).set(Walker.Act.JUMP.ordinal(), tick == 20 ? 1 : 0);
            game.step();
            history.record();
            truth.step();
        }
        assertThat(game.hash()).isNotEqualTo(truth.hash());
        history.input(20, 0).clear();
        history.resimulateFrom(20);
        assertThat(game.hash()).isEqualTo(truth.hash());
    }

    @Test
    void aByteLimitShortensIt() {
        History history = new History(game, 1000, 1, Simulation::step);
        long limit = 10 * history.sizeInBytes();
        history.limitBytes(limit);
        roll(history, 200, false);
        assertThat(history.sizeInBytes()).isLessThanOrEqualTo(limit);
        assertThat(history.oldest()).isEqualTo(191);
    }

    static final class Mine implements Game {
        final int[] rock = new Random(1).ints(1_000_000).toArray();
        final Object[] carts = new Object[100];

        @Override
        public void step(Tick tick) {
            rock[tick.random().nextInt(rock.length)]++;
            carts[tick.random().nextInt(carts.length)] = new int[tick.random().nextInt(20)];
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    @Test
    void ninetyTicksOfABigStateThatHardlyChangesTakeLittleMoreThanOne() {
        Simulation mine = Tickwork.game("Mine", Mine::new).simulate(1);
        History history = new History(mine, 90, 1, Simulation::step).limitBytes(12 << 20);
        long then = 0;
        for (int tick = 1; tick <= 200; tick++) {
            mine.step();
            history.record();
            if (tick == 110) then = mine.hash();
        }
        assertThat(history.sizeInBytes()).isGreaterThan(4_000_000);
        history.restore(110);
        assertThat(mine.hash()).isEqualTo(then);
    }

    @Test
    void recordingAndRollingBackMakeNoGarbage() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        History history = new History(game, 8, 1, Simulation::step);
        roll(history, 3000, true);
        long before = threads.getCurrentThreadAllocatedBytes();
        roll(history, 5000, true);
        assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 5000).isZero();
    }

    private void roll(History history, int ticks, boolean back) {
        for (int i = 0; i < ticks; i++) {
            game.step();
            history.record();
            if (back) history.resimulateFrom(history.oldest() + 1);
        }
    }
}
