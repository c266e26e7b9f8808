package dev.tickwork.memory;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

class PoolWarmUpTest {
    static final class Arrow {
        final int[] part = new int[1];
        String target;
    }

    /** The JVM takes over 4 kB to specialise a method handle. Its compiler may take a few hundred bytes at any time. */
    @Test
    void resettingAFieldThatStartsAsNullAllocatesNothingInPlay() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Pool<Arrow> arrows = Pool.of(1, Arrow.class);
        arrows.release(arrows.acquire());
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 200; i++) {
            Arrow arrow = arrows.acquire();
            arrow.target = "ogre";
            arrows.release(arrow);
        }
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(3000);
    }
}
