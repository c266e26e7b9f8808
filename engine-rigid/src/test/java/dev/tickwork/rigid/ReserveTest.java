package dev.tickwork.rigid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

class ReserveTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int BODIES = 150;

    private record Outcome(long garbage, double sumOfPlaces) {}

    /** Adds hinged pairs of boxes one by one, heaps them up, and blows the heap apart. */
    private static Outcome collapse(RigidWorld world) {
        world.setGravity(0, 10).add(RigidBody.fixed(0, 1, Shape.box(400, 2)));
        RigidBody[] boxes = new RigidBody[BODIES];
        Joint[] hinges = new Joint[BODIES / 2];
        for (int i = 0; i < BODIES; i++)
            boxes[i] = RigidBody.dynamic(i % 10 * 1.1f, -1 - i / 10 * 1.2f, Shape.box(1, 1));
        for (int i = 0; i < BODIES; i += 2)
            hinges[i / 2] = Joint.hinge(boxes[i], boxes[i + 1], boxes[i].x(), boxes[i].y());

        double sum = 0;
        long before = THREADS.getCurrentThreadAllocatedBytes();
        for (int step = 0; step < 300; step++) {
            if (step < BODIES) world.add(boxes[step]);
            if (step < BODIES && step % 2 == 1) world.add(hinges[step / 2]);
            if (step == 240) world.blast(5, 0, 20, 15, RigidWorld.ALL_LAYERS);
            world.step(1 / 60f);
            for (RigidContact contact = world.firstContact(); contact != null; contact = contact.next())
                sum += contact.x();
        }
        long garbage = THREADS.getCurrentThreadAllocatedBytes() - before;
        return new Outcome(garbage, sum);
    }

    @Test
    void aNewWorldThatReservedRoomMakesNoGarbageAndGivesTheSameResults() {
        Outcome growing = collapse(new RigidWorld());
        assertThat(growing.garbage()).isGreaterThan(50_000);

        // The JVM allocates a little when it decides to compile, so one clean run in a few is the proof.
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 5 && least > 0; i++) {
            Outcome reserved = collapse(new RigidWorld().reserve(BODIES + 1));
            assertThat(reserved.sumOfPlaces()).isEqualTo(growing.sumOfPlaces());
            least = Math.min(least, reserved.garbage());
        }
        assertThat(least).isZero();
    }

    @Test
    void roomForMoreThanAWorldHoldsIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> new RigidWorld().reserve(Integer.MAX_VALUE));
    }
}
